import { blocksOf, type JsonObject } from '../util/json';

/** Among a resource's attributes, this asks the passes to adopt its object if that is already running. */
export const ADOPT = { '//': { evenkeel: { adopt: true } } };

export function asksForAdoption(body: JsonObject): boolean {
  return blocksOf(blocksOf(body['//'])[0]?.evenkeel)[0]?.adopt === true;
}

export interface AdoptGoal {
  readonly objects: readonly {
    readonly apiVersion: string;
    readonly kind: string;
    readonly name: string;
    readonly namespace?: string | null;
  }[];
}

export interface HoldGoal {
  /** Of a Deployment that is about to have a preStop hook in every container. */
  readonly name: string;
  readonly namespace: string;
}
