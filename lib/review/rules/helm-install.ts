import { runningStep } from '../plan';
import { type Rule, unknown } from '../verdict';

/** A release that a plan shows as new may be installed already. */
export const helmInstallRule: Rule = ({ type, action, address, after }, { plan }) => {
  if (type !== 'helm_release' || action !== 'create' || !after) return undefined;
  const title = `Helm release ${String(after.name)}`;
  if (plan.vanished?.includes(address)) {
    return unknown(
      `${title} was not found. The provider also says so when the API server does not answer, so it may still be installed.`,
      after.upgrade_install
        ? 'Plan again to be sure. If it is installed, this plan upgrades it in place.'
        : 'Plan again. If it is installed, this plan fails and leaves it out of the state.',
    );
  }
  const isCheckedFirst = plan.changes.some((change) => {
    const { release, adopt } = runningStep(change, 'release-claim')?.goal ?? {};
    return String(adopt) === 'false' && release?.name === after.name && release?.namespace === after.namespace;
  });
  return after.upgrade_install && !isCheckedFirst
    ? unknown(`${title} is not in the state. If it is installed, it is upgraded in place, which may restart its pods.`)
    : undefined;
};
