import type { JsonObject } from '../util/json';
import type { ClusterPins, Colour, GroupKind, NodePin } from './lock';

/** When this names a file, synth appends every request to it, one JSON line each. */
export const REQUESTS_VARIABLE = 'EVENKEEL_PIN_REQUESTS';

/** What a construct needs pinned. Requests that name one cluster are merged. */
export interface PinRequest {
  readonly cloud: 'eks' | 'linode';
  /** The cluster's key in the lock file. */
  readonly cluster: string;
  /** The least version: the first pin takes it, and `upgrade` goes on from there. */
  readonly version?: string;
  /** For the resolver alone: a region, say. No tokens and no secrets. */
  readonly settings?: JsonObject;
  readonly addons?: readonly string[];
  /** Add-ons that earlier lock files lack. Such a file gets them at its next upgrade, so that `pin` restarts nothing. */
  readonly laterAddons?: readonly string[];
  /** The kind of group that each pool wants, where a cloud has more than one. */
  readonly groups?: Readonly<Record<string, GroupKind>>;
  /** The kind of image that each colour of each pool wants. */
  readonly pools?: Readonly<Record<string, Readonly<Record<Colour, string>>>>;
}

/** Looks up the versions and images that one cloud offers, and changes nothing. */
export interface PinResolver {
  /** `wanted` as this cloud spells it, or its default. Throws an `EvenkeelError` for a version that it lacks. */
  version(request: PinRequest, wanted: string | undefined): Promise<string>;
  /** The add-on's version for a cluster on `version`, coming from `current`. */
  addon(request: PinRequest, name: string, version: string, current: string | undefined): Promise<string>;
  /** The newest image of a kind. */
  image(request: PinRequest, kind: string, version: string): Promise<Pick<NodePin, 'image' | 'release'>>;
  /** For a cluster that something else made: its add-ons, each at the version to pin for a cluster on `version`. */
  installed?(request: PinRequest, version: string): Promise<Record<string, string>>;
  /** What the user should know about the pins, such as that support is ending. */
  warnings?(request: PinRequest, pins: ClusterPins): Promise<string[]>;
  /** Adds the pins that follow from the others, after any edit. */
  complete?(pins: ClusterPins): Promise<ClusterPins>;
}
