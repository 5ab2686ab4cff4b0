import { hasStatus } from './client';

/** Repeats `change`, which reads an object and then writes it, while another writer gets in between the two. */
export async function retryConflicts<T>(change: () => Promise<T>, attempts = 20): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await change();
    } catch (error) {
      if (!hasStatus(error, 409) || attempt === attempts) throw error;
    }
  }
}
