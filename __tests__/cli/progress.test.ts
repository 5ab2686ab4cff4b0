// What deploy prints, from the events of an apply whose steps use the real waits.
import { PassThrough } from 'node:stream';
import { Progress } from '../../lib/cli/deploy/progress';
import { LIVE_VARIABLE, writeLiveLine } from '../../lib/contracts/live-line';
import { onOneLine, waitWhile } from '../../lib/runtime/progress';
import { outcomeOf, useFakeClock } from '../support/kube';

const said = useFakeClock();
afterEach(() => delete process.env[LIVE_VARIABLE]);

const [WEB, GATE] = ['kubernetes_deployment_v1.web', 'terraform_data.gate'];
const subjects = new Map<string, any>([
  [WEB, { title: 'Deployment web' }],
  [GATE, { title: 'Deployment web', step: 'gate' }],
]);

function watching(terminal = {}, withSteps = false) {
  process.env.TERM = 'xterm';
  let written = '';
  const out: any = Object.assign(new PassThrough(), terminal, { write: (text) => (written += text) });
  const progress = new Progress(out, subjects, withSteps);
  const send = (type, addr, hook = {}) =>
    progress.take(JSON.stringify({ type, hook: { resource: { addr }, ...hook } }));
  return {
    progress,
    send,
    hear: (...lines) => lines.forEach((output) => send('provision_progress', GATE, { output })),
    /** What is left on the screen, once each move of the cursor has erased its rows. */
    screen: () =>
      written.split('\u001b[').reduce((lines, part) => {
        const [, up, text] = /^(?:(\d+)A|0J)?([^]*)/.exec(part);
        return [...(up ? lines.slice(0, -up) : lines), ...text.split('\n').slice(0, -1)];
      }, []),
  };
}

const waiting = (...reasons) => waitWhile(async () => reasons.shift(), { timeoutSeconds: 9, onTimeout: String });

test('under a plain apply, a wait prints each new reason as a sentence', async () => {
  await outcomeOf(onOneLine('Node a', () => waiting('One.', 'One.', 'Two.')));
  expect(said).toEqual(['One.', 'Two.']);
});

test('a log gets plain lines about objects, with no step and no count of them', async () => {
  process.env[LIVE_VARIABLE] = '1';
  await outcomeOf(waiting('Waiting for Deployment web: 0 of 1 pods are new.', 'Waiting for Deployment web-admin.'));
  const { progress, send, hear, screen } = watching();
  progress.take(JSON.stringify({ type: 'change_summary', '@message': 'Plan: 4 to add' }));
  send('apply_start', WEB, { action: 'update' });
  send('apply_complete', WEB, { action: 'update' });
  send('apply_start', GATE, { action: 'create' });
  hear('local-exec: Executing: Suppressed by quiet=true', ...said, 'Deployment web has rolled out.');
  send('apply_complete', GATE, { action: 'create' });
  expect(screen()).toEqual([
    'Deployment web: updated.',
    'Waiting for Deployment web: 0 of 1 pods are new.',
    'Deployment web: Waiting for Deployment web-admin.',
    'Deployment web has rolled out.',
  ]);
});

test('steps are listed when they are asked for', () => {
  const { send, screen } = watching({}, true);
  send('apply_complete', GATE, { action: 'create' });
  expect(screen()).toEqual([`${GATE}: created.`]);
});

test('a terminal gets a row for each wait and each node, and keeps none of them', async () => {
  process.env[LIVE_VARIABLE] = '1';
  const node = onOneLine('Node a', () => Promise.all([waiting('Pod 1 starts.'), waiting('Pod 2 starts.')]));
  await outcomeOf(Promise.all([node, waiting('Waiting for Deployment web.')]));
  const { send, hear, screen } = watching({ isTTY: true });
  send('apply_start', GATE, { action: 'create' });
  hear(...said.slice(0, 3), 'Cordoned a.');
  expect(screen()).toEqual([
    'Deployment web: Cordoned a.',
    '   0s  Node a: Pod 2 starts.',
    '   0s  Waiting for Deployment web.',
  ]);
  hear(...said.slice(3), 'Done.');
  expect(screen().slice(1)).toEqual(['Deployment web: Done.', '   0s  Deployment web: running step gate']);
});

test('rows fit the terminal', () => {
  const { send, hear, screen } = watching({ isTTY: true, rows: 4, columns: 20 });
  send('apply_start', GATE, { action: 'create' });
  hear(...[1, 2, 3, 4, 5].map((row) => writeLiveLine({ row, text: 'a\nlong wait' })));
  expect(screen()).toEqual(['   0s  Deployment w', '   0s  Deployment w', '       and 3 more']);
});

test('a log is never silent for more than a minute', () => {
  const { progress, send, screen } = watching();
  send('apply_start', WEB, { action: 'update' });
  for (const milliseconds of [59_000, 1000, 1000]) {
    jest.advanceTimersByTime(milliseconds);
    progress.board.refresh();
  }
  expect(screen()).toEqual(['Still under way:', '  60s  Deployment web: updating']);
});

describe("Terraform's error for a failed command", () => {
  const failure = (output) =>
    JSON.stringify({
      type: 'diagnostic',
      '@message': 'Error: local-exec provisioner error',
      diagnostic: {
        summary: 'local-exec provisioner error',
        address: GATE,
        detail: `exit status 1. Output: ${output}`,
      },
    });

  test('does not repeat the log of a crash', () => {
    const { progress, hear, screen } = watching();
    const lines = ['Error: Deployment web did not roll out.', '  | panic\u001b[2J'];
    hear(...lines);
    progress.take(failure(lines.join('\n')));
    expect(screen()).toEqual([lines[0], '  | panic [2J']);
    expect([...progress.failures]).toEqual([[GATE, 'Deployment web did not roll out.']]);
  });

  test('is kept when the step gave no error of its own', () => {
    const { progress, hear, screen } = watching();
    hear('Out of memory');
    progress.take(failure('Out of memory'));
    expect(screen().slice(1)).toEqual(['Error: local-exec provisioner error', GATE, 'exit status 1.']);
  });
});
