// An apply plans anew, since a saved plan is of no use after a failure. This holds the new plan to the one approved.
import { readFileSync, writeFileSync } from 'node:fs';
import type { Finding } from '../../review';
import type { Action } from '../../review/plan';
import { EvenkeelError } from '../../util/errors';

/** For each stack, what happens to each address. It holds no value. `any` is for a stack that reads one which changes. */
export type Approval = Record<string, Record<string, Action> | 'any' | undefined>;

export function writeApproval(file: string, approval: Approval): void {
  writeFileSync(file, `${JSON.stringify(approval, null, 2)}\n`);
}

export function readApproval(file: string): Approval {
  try {
    return JSON.parse(readFileSync(file, 'utf8')) as Approval;
  } catch {
    throw new EvenkeelError(`Cannot read ${file}, which evenkeel ci plan --save writes. Run the whole pipeline again.`);
  }
}

/** A retry may do less than was approved, and may replace what the failed apply had half made. */
export function unapproved(approved: Approval[string] = {}, changes: readonly Finding[]): string[] {
  if (approved === 'any') return [];
  return changes
    .filter(({ step, address, action }) => {
      const seen = approved[address];
      return !step && action !== 'no-op' && (!seen || (seen === 'update' && action !== 'update'));
    })
    .map(({ action, address }) => `${action} ${address}`);
}
