import { noEffect, type Rule } from '../verdict';

/** Judges our own steps, where no rule has more to say of them. */
export const stepRule: Rule = (change, { subjects, resumes }) => {
  const { step, title, isConfirmation } = subjects.get(change.address) ?? {};
  if (!step) return undefined;
  const name = `Step ${step} of ${title}`;
  if (resumes(change)) return noEffect(`${name} runs again, because the state does not show that it finished.`);
  if (change.action === 'no-op') return undefined;
  const runs = change.action === 'create' || change.action === 'replace';
  const what = runs ? (isConfirmation ? 'is confirmed' : 'runs') : change.after ? 'is updated' : 'is removed';
  return { ...noEffect(`${name} ${what}.`), step };
};
