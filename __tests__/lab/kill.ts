import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { sleep } from './process';

/**
 * Sends SIGKILL to an apply with its steps, or `alone` to Terraform only. Terraform empties a local state file before
 * each write, and no step can resume from that. So the apply is frozen at once, and inches on to the end of a write.
 */
export async function killApply({ child: { pid }, done }, { alone = false } = {}) {
  const target = alone ? pid : -pid;
  for (;;) {
    process.kill(target, 'SIGSTOP');
    await sleep(50);
    if (isFrozen(pid) && stateIsWhole(pid)) break;
    process.kill(target, 'SIGCONT');
    await sleep(1);
  }
  process.kill(target, 'SIGKILL');
  return done;
}

function isFrozen(pid) {
  const threads = `/proc/${pid}/task`;
  return readdirSync(threads).every((id) => /^State:\tT/m.test(readFileSync(`${threads}/${id}/status`, 'utf8')));
}

function stateIsWhole(pid) {
  const open = readdirSync(`/proc/${pid}/fd`).map((fd) => `/proc/${pid}/fd/${fd}`);
  const state = open.find((file) => readlinkSync(file).endsWith('.tfstate'));
  if (!state) throw new Error('Terraform has no state file open, so it is not applying.');
  return readFileSync(state, 'utf8').endsWith('\n}\n');
}
