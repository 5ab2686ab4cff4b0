import { checkAccount, clientConfig, explainingAws } from '../runtime/aws/session';
import { raiseAddons, raiseControlPlane } from '../runtime/eks/raise';
import { runStep } from '../runtime/step';

runStep('eks-control-plane', ({ goal, secrets }) =>
  explainingAws(async () => {
    const config = clientConfig(secrets.aws ?? {});
    await checkAccount(config, goal.account);
    await raiseControlPlane(config, goal);
    await raiseAddons(config, goal);
  }),
);
