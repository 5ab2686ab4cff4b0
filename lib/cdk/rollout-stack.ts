import { AnnotationMetadataEntryType, App, type ISynthesisSession, TerraformBackend, TerraformStack } from 'cdktf';
import type { Construct } from 'constructs';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { REPORT_FILE, type StackReport } from '../contracts/report';
import type { Program } from '../contracts/steps';
import { type PassOptions, runPasses } from '../passes';
import { KUBECTL_SOURCE } from '../passes/objects/kubectl-provider';
import { type Note, refuse } from '../util/errors';
import type { JsonObject } from '../util/json';
import { folded } from '../util/notes';
import { PlainBackend } from './backend';
import { withLine } from './call-sites';
import type { ConfigSource } from './config-source';
import { Declarations } from './declarations';
import { bypassingLiterals, withoutLiterals } from './literal-resources';
import { localBackend } from './local-backend';
import { parseProps } from './props';
import { addKubernetesProvider, isLocked, lacksKubernetesProvider, widenPinnedVersions } from './providers';
import { refuseMixedRuntimes } from './runtime-check';
import { refuseSharedState } from './shared-state';
import { type ConnectionProps, rolloutStackProps, type RolloutStackProps } from './stack-props';
import { writePrograms } from './step-bundles';

export { rolloutStackProps, type RolloutStackProps };

const NO_HCL = 'cannot be written as HCL, which would skip the passes. Run synth without --hcl.';

/** A stack whose every workload, however it was declared, rolls with no failed request. */
export class RolloutStack extends TerraformStack {
  /** For objects that name none. */
  readonly namespace: string;
  private givenConnection?: ConnectionProps;
  private readonly passOptions: PassOptions;
  private readonly localState: Readonly<Record<string, unknown>>;
  private readonly notes: Note[] = [];
  private readonly sources = new Map<string, ConfigSource[]>();
  private overridesResources = false;
  private latest?: { readonly report: StackReport; readonly programs: readonly Program[] };

  constructor(scope: Construct, id: string, props: RolloutStackProps = {}) {
    super(scope, id);
    refuseMixedRuntimes(this);
    const { namespace, kubernetes, rollout, alreadyRunning, backend = {} } = parseProps(this, rolloutStackProps, props);
    this.namespace = namespace;
    this.passOptions = { settings: rollout, alreadyRunning };
    if (kubernetes) this.connect(kubernetes);
    refuseSharedState(this, backend);
    const { local = {}, ...remote } = backend;
    this.localState = local;
    for (const [type, settings] of Object.entries(remote)) new PlainBackend(this, type, settings);

    const plain = this.synthesizer;
    this.synthesizer = {
      synthesize: (session) => {
        if (App.of(this).hclOutput) refuse(this.node.path, NO_HCL);
        plain.synthesize(session);
        this.writeBesideConfiguration(session);
      },
    };
  }

  /** The stack of a construct that is safe only inside a RolloutStack. */
  static around(construct: Construct): RolloutStack {
    const stack = TerraformStack.of(construct);
    if (stack instanceof RolloutStack) return stack;
    return refuse(
      construct.node.path,
      `its stack must be a RolloutStack, or nothing would make it roll. Change the class of "${stack.node.id}".`,
    );
  }

  /** The cluster, if the stack was given one. */
  get connection(): ConnectionProps | undefined {
    return this.givenConnection;
  }

  /** Gives the stack its cluster, for a connection that needs the stack to exist first. */
  connect(connection: ConnectionProps): void {
    if (this.givenConnection) refuse(this.node.path, 'is given two clusters. Keep one connection.');
    this.givenConnection = connection;
    addKubernetesProvider(this, connection);
  }

  /** Adds a line to what synth reports. */
  addNote(note: Note): void {
    this.notes.push(note);
  }

  /** Lets props name a Config or Secret by its id or name. Those constructs call this themselves. */
  addSource(source: ConfigSource): void {
    for (const name of new Set([source.node.id, source.name]))
      this.sources.set(name, [...this.sourcesCalled(name), source]);
  }

  /** The Configs and Secrets with this id or name. */
  sourcesCalled(name: string): readonly ConfigSource[] {
    return this.sources.get(name) ?? [];
  }

  /** The ids and names of the stack's Configs and Secrets. */
  sourceIds(): Iterable<string> {
    return this.sources.keys();
  }

  override ensureBackendExists(): TerraformBackend {
    const warn = (message: string) => this.addNote({ level: 'warning', where: this.node.path, message });
    return this.node.findAll().find(TerraformBackend.isBackend) ?? localBackend(this, this.localState, warn);
  }

  override runAllValidations(): void {
    this.ensureProvider();
    super.runAllValidations();
  }

  override addOverride(path: string, value: unknown): void {
    this.overridesResources ||= /^resource(\.|$)/.test(path);
    super.addOverride(path, value);
  }

  override prepareStack(): void {
    withoutLiterals(() => super.prepareStack());
  }

  override toTerraform(): JsonObject {
    this.ensureProvider();
    const resolve = () => super.toTerraform() as JsonObject;
    // An override must find the resource that it changes.
    const declared = this.overridesResources ? resolve() : bypassingLiterals(resolve);
    const declarations = Declarations.of(this);
    const options = { ...this.passOptions, ...declarations.forPasses(), hadKubectl: isLocked(this, KUBECTL_SOURCE) };
    const { configuration, workloads, notes, programs } = runPasses(declared, options);
    widenPinnedVersions(configuration);
    const report = { workloads, notes: [...this.notes, ...notes].map(withLine) };
    this.latest = { report, programs: [...programs, ...declarations.programs] };
    return configuration;
  }

  override toHclTerraform(): never {
    return refuse(this.node.path, NO_HCL);
  }

  private ensureProvider(): void {
    if (lacksKubernetesProvider(this)) addKubernetesProvider(this);
  }

  private writeBesideConfiguration({ manifest, outdir }: ISynthesisSession): void {
    if (!this.latest) return;
    const { programs, report } = this.latest;
    const entry = manifest.forStack(this);
    const folder = join(outdir, entry.workingDirectory);
    writePrograms(folder, programs);
    writeFileSync(join(folder, REPORT_FILE), `${JSON.stringify(report, null, 2)}\n`);
    // cdktf collects annotations before it calls toTerraform, so these go straight into its manifest.
    for (const { level, where, message } of folded(report.notes)) {
      const type = level === 'warning' ? AnnotationMetadataEntryType.WARN : AnnotationMetadataEntryType.INFO;
      entry.annotations.push({ constructPath: where, level: type, message });
    }
  }
}
