import { join } from 'node:path';
import { PIPELINE_PATHS, pipelineFor } from '../../../lib/cli/ci';
import { LAB_TOOLS, scratch, start, write } from '../../lab/process';
import { releaseWithRetry } from './runner';

const LINTERS = {
  github: [join(LAB_TOOLS, 'actionlint/bin/actionlint')],
  gitlab: [join(LAB_TOOLS, 'check-jsonschema/bin/check-jsonschema'), '--builtin-schema', 'vendor.gitlab-ci'],
};

test.each(['github', 'gitlab'] as const)(
  'the pipeline for %s passes its linter, as a misspelled one does not',
  async (system) => {
    const lint = (text) => start([...LINTERS[system], write(join(scratch('lint'), PIPELINE_PATHS[system]), text)]).done;
    for (const runner of [undefined, 'self-hosted,linux'])
      expect(await lint(pipelineFor(system, runner))).toMatchObject({ code: 0 });
    expect(await lint(pipelineFor(system).replace('environment:', 'enviroment:'))).toMatchObject({ code: 1 });
  },
);

test("GitHub's scripts review with read-only credentials, apply staging first, and retry a failed apply", async () => {
  await releaseWithRetry('github');
});
