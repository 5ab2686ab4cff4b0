import { HealthCheck } from '../../constructs/health/health-check';
import { healthCheckProps } from '../../constructs/health/health-check-props';
import { Config, Secret } from '../../constructs/kubernetes/config';
import { configProps, secretProps } from '../../constructs/kubernetes/config-props';
import { Job } from '../../constructs/kubernetes/job';
import { jobProps } from '../../constructs/kubernetes/job-props';
import { Workload, workloadProps } from '../../constructs/kubernetes/workload';
import { constructSection, namedSection } from '../section';

export const configs = constructSection('ConfigMaps, by name.', configProps, Config);

export const secrets = constructSection('Secrets, by name.', secretProps, Secret);

export const workloads = namedSection(
  'Deployments, each with its Service, disruption budget and autoscaler, by name.',
  workloadProps,
  (scope, name, props, context) => {
    context.needs('configs', 'secrets');
    return new Workload(scope, name, props);
  },
);

export const jobs = namedSection(
  'Jobs that run once for each change, or on a schedule, by name.',
  jobProps,
  (scope, name, props, context) => {
    context.needs('configs', 'secrets');
    return new Job(scope, name, props);
  },
);

export const healthChecks = constructSection(
  'Checks that hold an apply until something is healthy, and run again when it changes, by name.',
  healthCheckProps,
  HealthCheck,
);
