import type { GatedWorkload } from '../../passes/rendered/rendered-chart';
import { diagnose } from '../gate/diagnose';
import { lastLogLines } from '../gate/logs';
import type { AnyWorkload } from '../gate/revision';
import type { Kube } from '../kube/client';
import { pathOf } from '../kube/paths';
import { say } from '../progress';

/** Why each workload is not ready, noted while its pods are still there to tell. */
export class Causes {
  private readonly known = new Map<string, { line: string; vague: boolean; logs?: string }>();
  private readonly unstuck = new Set<string>();

  constructor(private readonly kube: Kube) {}

  async look({ kind, name, namespace }: GatedWorkload): Promise<void> {
    const workload = await this.kube.get<AnyWorkload>(pathOf(kind, { namespace, name }));
    const fault = workload && (await diagnose(this.kube, kind, workload, this.unstuck));
    if (!fault) return;
    const title = `${kind} ${name}`;
    const line = `${title}: ${fault.message.replace(/\.$/, '')}.`;
    const earlier = this.known.get(title);
    // Any pod that is starting looks slow. That is worth telling only if it fails with no better cause.
    const vague = fault.type === 'slow';
    if (earlier?.line === line || (vague && earlier && !earlier.vague)) return;
    if (!vague) say(line);
    this.known.set(title, { line, vague, logs: fault.logs && (await lastLogLines(this.kube, fault.logs)) });
  }

  get lines(): string[] {
    return [...this.known.values()].flatMap(({ line, logs }) => (logs ? [line, logs] : [line]));
  }
}
