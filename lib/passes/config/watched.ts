import { includes } from '../../contracts/settings';
import { configReads, hidesReads, type ConfigKind, type ConfigRead } from '../../kubernetes/config-reads';
import type { KubeObject } from '../../kubernetes/kube-object';
import { groupBy } from '../../util/group';
import type { Module } from '../module';

const RELOADER = /^((configmap|secret)\.)?reloader\.stakater\.com\/(auto|search|reload)$/;

export function isLeftToReloader(module: Module, workload: KubeObject): boolean {
  return Object.entries(module.annotationsOf(workload)).some(([key, value]) => RELOADER.test(key) && value !== 'false');
}

/** The reads that should restart a workload, grouped under names such as `ConfigMap/site`. */
export function watchedReads(module: Module, workload: KubeObject): Map<string, ConfigRead[]> {
  const { pod } = workload;
  if (!pod) return new Map();
  const { restartOn = 'all', alsoRestartOn = [] } = module.settingsOf(workload);
  const note = (level: 'info' | 'warning', message: string) =>
    module.note(level, workload.address, `${module.title(workload)} ${message}`);

  if (isLeftToReloader(module, workload)) {
    note('info', 'is left to Reloader, so it gets no checksum.');
    return new Map();
  }
  if (restartOn === 'all' && hidesReads(pod)) {
    note(
      'warning',
      'takes its containers, environment or volumes from an expression. Name what they read in evenkeel/also-restart-on.',
    );
  }

  const nameOf = ({ kind, name }: ConfigRead) => `${kind}/${module.show(name)}`;
  const written = configReads(pod);
  const added = alsoRestartOn.map((object): ConfigRead => {
    const [kind, name] = object.split('/');
    return { kind: kind as ConfigKind, name, as: 'files', loops: [] };
  });
  const chosen = written.filter((read) => includes(restartOn, nameOf(read)));
  const watched = groupBy([...chosen, ...added], (read) => [nameOf(read)]);

  const chosenForIt = restartOn !== module.options.settings?.restartOn;
  for (const name of chosenForIt && typeof restartOn !== 'string' ? restartOn : []) {
    if (!watched.has(name))
      note('warning', `does not read ${name}. To restart for it anyway, move it to evenkeel/also-restart-on.`);
  }
  return new Map([...watched].sort(([a], [b]) => (a < b ? -1 : 1)));
}
