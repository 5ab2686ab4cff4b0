import { EksConnection, eksConnectionProps } from '../../constructs/eks/connection';
import { singleSection } from '../section';

export const section = singleSection(
  eksConnectionProps.describe("The EKS cluster that this stack's workloads run in."),
  (scope, props) => new EksConnection(scope, 'eks', props),
);
