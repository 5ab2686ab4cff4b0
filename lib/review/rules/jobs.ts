import { restartOf } from '../restart';
import { noEffect, type Rule, unknown } from '../verdict';

/** What a job does is its own affair, so review says only whether it runs. */
export const jobRule: Rule = (change, context) => {
  const { before, after } = context;
  const [was, is] = [before.objectOf(change), after.objectOf(change)];
  const object = is ?? was;
  if (!object || !after.module.isJob(object) || change.action === 'forget') return undefined;
  const title = after.title(object);
  if (!is) return noEffect(`${title} is deleted, and stops if it is running.`);
  if (!context.stepsFor(change).some(({ step }) => step === 'job'))
    return change.action === 'no-op' ? undefined : noEffect(`${title} is updated, and does not run again.`);

  const edit = restartOf(change, context);
  const why = edit
    ? `because ${edit.because}`
    : change.action === 'create'
      ? 'for the first time'
      : 'unless it has already succeeded';
  const runs = `${title} ${edit?.certain === false ? 'may run' : 'runs'}, ${why}.`;
  const serving = after.podOwners().some((owner) => after.changeOf(owner)?.action !== 'create');
  return serving
    ? unknown(`${runs} Pods of the last release go on serving meanwhile, so what it does must suit them too.`)
    : noEffect(runs);
};
