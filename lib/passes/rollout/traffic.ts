// What follows from `longestRequestSeconds` and `balancerSeconds`, besides the drain and `minReadySeconds`.
import { GATE_TIMEOUT_SECONDS } from '../../contracts/gate';
import { toAnnotations } from '../../contracts/settings';
import { servingSeconds, type Traffic, trafficIn, trafficOf } from '../../contracts/traffic';
import type { KubeObject } from '../../kubernetes/kube-object';
import { isRecreated, podCount } from '../../kubernetes/safety';
import type { Module } from '../module';
import { minReadySecondsFor } from './min-ready';

/** Stands for a count that only the cluster knows, such as a DaemonSet's. */
const UNKNOWN_PODS = 20;

/** Whether the workload itself describes its traffic, and does not only inherit that from its stack or chart. */
export function statesTraffic(module: Module, workload: KubeObject): boolean {
  const { 'evenkeel/proxy': proxy = 'false', ...own } = module.annotationsOf(workload);
  return !/^false$/i.test(proxy) || 'evenkeel/longest-request-seconds' in own || 'evenkeel/balancer-seconds' in own;
}

/** Writes the traffic on the pods, where a node cutover finds it, and refuses a `drainSeconds` that contradicts it. */
export function recordTraffic(module: Module, workload: KubeObject, proxied: boolean): void {
  const settings = module.settingsOf(workload);
  const traffic = trafficOf(settings);
  if (!traffic) return;
  workload.template?.at('metadata')?.merge('annotations', toAnnotations(traffic));

  // The proxy lets requests finish after the drain. With none, they must finish within it.
  const { balancerSeconds = 0, longestRequestSeconds = 0, drainSeconds = Infinity } = settings;
  const least = balancerSeconds + (proxied ? 0 : longestRequestSeconds);
  if (drainSeconds >= least) return;
  const needs = proxied ? 'balancerSeconds needs' : 'balancerSeconds and longestRequestSeconds need';
  const message = `${module.title(workload)} has a drainSeconds of ${drainSeconds}, but ${needs} ${least} s. Remove drainSeconds, or raise it.`;
  module.refuse(workload.address, message);
}

/** What `recordTraffic` has written. A worker that only inherits the settings has none. */
export function recordedTraffic(module: Module, { template }: KubeObject): Traffic | undefined {
  return trafficOf(trafficIn(module.entries(template?.at('metadata')?.get('annotations'))));
}

export function warnUnlessTrafficStated(module: Module, workload: KubeObject, services: readonly KubeObject[]): void {
  const balanced = services.find(({ spec }) => module.show(spec?.get('type')) === 'LoadBalancer');
  if (!balanced || trafficOf(module.settingsOf(workload))) return;
  const message = `${module.title(workload)} is behind the load balancer of ${module.title(balanced)}, which may send requests to pods that have stopped. Set rollout.balancerSeconds (evenkeel/balancer-seconds) to how long it takes to notice, and longestRequestSeconds if requests are slow.`;
  module.note('warning', workload.address, message);
}

/** How much longer than usual a rollout may take, for the waits that its settings ask for. */
export function extraGateSeconds(module: Module, workload: KubeObject): number {
  const { kind, spec, pod } = workload;
  const settings = module.settingsOf(workload);
  const stated = trafficOf(settings) ?? (settings.proxy || settings.minReadySeconds);
  const { most } = podCount(spec);
  const pods = Number.isNaN(most) || !spec?.has('replicas') ? UNKNOWN_PODS : most;
  // Only a rolling Deployment goes on while an old pod is still stopping.
  const stopsFirst = stated && (kind !== 'Deployment' || isRecreated(spec));
  const stop = stopsFirst ? Number(pod?.literal('terminationGracePeriodSeconds')) || servingSeconds(settings) : 0;
  const total = pods * ((minReadySecondsFor(module, workload) || 0) + stop);
  // The usual deadline has room for the default wait of a good many pods.
  return stated || total > GATE_TIMEOUT_SECONDS / 2 ? total : 0;
}
