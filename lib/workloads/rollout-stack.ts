import { join } from 'node:path';
import { TerraformStack, type ISynthesisSession } from 'cdktf';
import type { Construct } from 'constructs';
import { writeSteps } from './step-bundles';

export class RolloutStack extends TerraformStack {
  constructor(scope: Construct, id: string) {
    super(scope, id);
    const inner = this.synthesizer;
    this.synthesizer = {
      synthesize: (session: ISynthesisSession) => {
        inner.synthesize(session);
        const folder = join(session.outdir, session.manifest.forStack(this).workingDirectory);
        writeSteps(folder, JSON.stringify(this.toTerraform()));
      },
    };
  }
}
