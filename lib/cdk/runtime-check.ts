import type { Construct } from 'constructs';
import { refuse } from '../util/errors';

/** cdktf and its fork cdktn each crash, much later and with no hint, on the other's constructs. */
export function refuseMixedRuntimes(stack: Construct): void {
  const apps = stack.node.tryGetContext('cdktfVersion') as string | undefined;
  const { name, version } = require('cdktf/package.json') as { name: string; version: string };
  // cdktf's own test helpers put a word in place of the version.
  if (!apps || !/^\d/.test(apps) || apps === version) return;
  refuse(
    stack.node.path,
    `the App comes from version ${apps}, but evenkeel has loaded ${name} ${version}. Install one copy, as cdktf or as cdktf@npm:cdktn, and import it as "cdktf".`,
  );
}
