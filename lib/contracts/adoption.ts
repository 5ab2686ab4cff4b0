import { type Traffic } from './traffic';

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
  /** What its new pods will be fit for. Old pods whose hooks are too short for that are held too. */
  readonly traffic?: Traffic;
}
