import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { addressOf, plugIn, unplug } from './network';
import { daemon, run, scratch, shell, start, until } from './process';

const ENVIRONMENT = ['HOME=/root', 'PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin'];

/**
 * Boots a whole host at 10.200.0.OCTET: real systemd, over a throwaway copy of this machine's root file system.
 * It sees the machine's programs and LAB_TOOLS, has an empty /root and /tmp, and runs only the journal and D-Bus.
 */
export async function startHost({ name, octet }) {
  const at = scratch(`h${octet}`);
  await plugIn(name, octet);
  const pid = daemon(name, ['bash', join(__dirname, 'host-boot.sh'), name, at]);
  writeFileSync(join(at, 'pid'), String(pid));
  const host = hostAt({ name, octet, at });
  await until(`host ${name} to boot`, () => existsSync(`/proc/${host.pid()}/root/run/lab-host`), 60);
  await until(`systemd on ${name}`, async () => (await host.run(['systemctl', 'is-active', 'lab.target'])) !== '', 60);
  return host;
}

/** A running host, from its `record`, which is plain data that another process can be given. */
export function hostAt(record) {
  const { name, octet, at } = record;
  const outer = readFileSync(join(at, 'pid'), 'utf8');
  const pid = () => Number(readFileSync(`/proc/${outer}/task/${outer}/children`, 'utf8'));
  const enter = (argv) => [
    'nsenter',
    `--target=${pid()}`,
    '--all',
    '--root',
    '--wd',
    'env',
    '-i',
    ...ENVIRONMENT,
    ...argv,
  ];
  const host = {
    name,
    address: addressOf(octet),
    record,
    /** The process id of its systemd. */
    pid,
    /** Runs a command that must succeed, and gives its standard output. `input` is its standard input. */
    run: (argv, options = {}) => run(enter(argv), options),
    /** Runs a command that may fail: `{ code, stdout, output }`. */
    tryRun: (argv, options = {}) => start(enter(argv), options).done,
    shell: (script, options = {}) => host.run(['bash', '-euc', script], options),
    write: (path, content, mode = '644') =>
      host.run(['sh', '-ec', 'mkdir -p "${1%/*}"; cat >"$1"; chmod "$2" "$1"', '-', path, mode], { input: content }),
    /** Pulls the plug: nothing gets to shut down, and the host's files are gone. */
    async powerOff() {
      const first = pid();
      process.kill(first, 'SIGKILL');
      await until(`host ${name} to end`, () => !existsSync(`/proc/${first}`));
      await unplug(name, octet);
      const groups = readFileSync(join(at, 'cgroups'), 'utf8').trim().split('\n');
      await until(`the control groups of ${name} to empty`, async () => {
        for (const group of groups.filter(existsSync)) await run(['find', group, '-depth', '-type', 'd', '-delete']);
        return true;
      });
      await shell(`rm -rf ${at}`);
    },
  };
  return host;
}
