import { noEffect, type Rule } from '../verdict';

/** Judges our own steps, where no rule has more to say of them. */
export const stepRule: Rule = (change, { subjects, resumes }) => {
  const { step, title, isConfirmation, standsAlone } = subjects.get(change.address) ?? {};
  if (!step) return undefined;
  const name = standsAlone ? title : `Step ${step} of ${title}`;
  if (resumes(change)) return noEffect(`${name} runs again, because the state does not show that it finished.`);
  if (change.action === 'no-op') return undefined;
  if (step === 'record') return { ...noEffect('This record of a value touches nothing that runs.'), step };
  const runs = change.action === 'create' || change.action === 'replace';
  const what = runs ? (isConfirmation ? 'is confirmed' : 'runs') : change.after ? 'is updated' : 'is removed';
  return { ...noEffect(`${name} ${what}.`), step };
};
