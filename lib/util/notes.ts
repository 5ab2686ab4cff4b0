import type { Note } from './errors';
import { groupBy } from './group';

/** Up to this many notes that say the same are each worth a line. */
const MOST_ALIKE = 3;
/** The object that a note starts by naming, as in "Deployment web". */
const TITLE = /^[A-Z]\w+ \S+ /;

/** The notes, with many that say the same of different objects folded into the first. */
export function folded(notes: readonly Note[]): Note[] {
  const alike = groupBy(notes, ({ level, message }) => [`${level} ${message.replace(TITLE, '')}`]);
  return [...alike.values()].flatMap((group) => {
    const [first, ...others] = group;
    if (!first || group.length <= MOST_ALIKE) return group;
    return { ...first, message: `${first.message} The same goes for ${others.length} more.` };
  });
}
