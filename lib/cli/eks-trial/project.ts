import { POOL_LABEL } from '../../contracts/cutover';

/** The pools of the trial. Each runs one workload of its own name, behind a load balancer. */
export const POOLS = ['managed', 'karpenter'] as const;

export const COST =
  'It runs an EKS cluster, a NAT gateway, two load balancers and three to seven instances for about 90 minutes. ' +
  "At us-east-1's list prices that is about 2 US dollars, and 50 cents an hour more for a version in extended support.";

const BALANCER = 'service.beta.kubernetes.io/aws-load-balancer';

/** The content of the trial's evenkeel.yaml. */
export function trialProject(name: string, region: string, version: string) {
  const annotations = {
    [`${BALANCER}-type`]: 'external',
    [`${BALANCER}-nlb-target-type`]: 'ip',
    [`${BALANCER}-scheme`]: 'internet-facing',
    [`${BALANCER}-attributes`]: 'load_balancing.cross_zone.enabled=true',
  };
  const workload = (pool: string) => ({
    image: 'public.ecr.aws/nginx/nginx-unprivileged:1.27',
    port: 8080,
    pod: { nodeSelector: { [POOL_LABEL]: pool } },
    service: { type: 'LoadBalancer', port: 80, annotations },
  });
  const vpc = { zones: 2, natGateways: 'one' };
  return {
    version: 1,
    stacks: {
      cluster: {
        eksClusters: { trial: { name, region, version, vpc, karpenter: true, loadBalancerController: true } },
        blueGreenWorkers: { managed: { cluster: 'trial', managed: true, minSize: 2, maxSize: 3 } },
        karpenterWorkers: { karpenter: { cluster: 'trial', instanceTypes: ['m6i.large'], limits: { cpu: 4 } } },
      },
      web: {
        after: ['cluster'],
        eksConnection: { name, region },
        workloads: Object.fromEntries(POOLS.map((pool) => [pool, workload(pool)])),
      },
    },
  };
}
