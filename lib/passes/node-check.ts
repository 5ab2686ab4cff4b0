import { EvenkeelError } from '../util/errors';
import { blocksOf, type Json } from '../util/json';
import type { Module } from './module';

const SWITCH = 'EVENKEEL_CHECK_NODE';
const [MAJOR, MINOR] = [20, 12];

/** It is written so that any version of Node can run it. */
const PROGRAM = [
  'var v = process.versions.node.split(".");',
  `if (v[0] * 1000 + Number(v[1]) >= ${MAJOR * 1000 + MINOR}) console.log("{}"); else {`,
  `console.error("This stack needs Node ${MAJOR}.${MINOR} or later to be applied, and this machine has " + v.join(".") + ".");`,
  'process.exit(1); }',
].join(' ');

/**
 * Whether a root module's plan should check for Node. The check needs one more provider, so a stack with local state
 * goes without: it is applied where it was synthesized, and Node is there.
 */
export function wantsNodeCheck(terraformBlock: Json): boolean {
  const chosen = process.env[SWITCH]?.trim().toLowerCase();
  if (chosen && !/^(true|false)$/.test(chosen)) throw new EvenkeelError(`${SWITCH} must be true or false.`);
  const [{ cloud, backend } = {}] = blocksOf(terraformBlock);
  return chosen ? chosen === 'true' : Boolean(cloud) || blocksOf(backend).some(({ local }) => !local);
}

/** Steps run only during an apply, so without this a machine with no Node would fail after resources had changed. */
export function addNodeCheck(module: Module): void {
  if (module.programs.size === 0 || !(module.options.checkNode ?? wantsNodeCheck(module.configuration.terraform)))
    return;
  // Terraform shows this name when it cannot find the program.
  module.addData('external', `evenkeel_needs_node_${MAJOR}_${MINOR}_or_later`, { program: ['node', '-e', PROGRAM] });
}
