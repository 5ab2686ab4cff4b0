import type { V1Node, V1Pod } from '../kube/objects';

export interface Survey {
  /** The nodes to empty. */
  readonly from: readonly V1Node[];
  /** The nodes that take over, Ready or not. */
  readonly to: readonly V1Node[];
  /** How many of `to` must be Ready before a pod moves. */
  readonly wanted: number;
}

/** All that the cutover asks of a cloud. Any call may come again after a crash, so each must be safe to repeat. */
export interface NodePool {
  readonly name: string;
  /** Picks the pool's old and new nodes out of the cluster's. It changes nothing, and is called often. */
  survey(nodes: readonly V1Node[]): Survey | Promise<Survey>;
  /** Whether nodes are launched only for pods that wait for one, so that there are none to wait for beforehand. */
  readonly launchesOnDemand?: boolean;
  /** Those of the pods that a node would be launched for on demand. It is asked after `prepare`. */
  launchedFor?(pods: readonly V1Pod[]): Promise<V1Pod[]>;
  /** Readies the cloud for the cutover, once its checks have passed. */
  prepare?(): Promise<void>;
  /** Asks for `size` new nodes, and gives the number that there will be. Without it, something else makes them. */
  grow?(size: number): Promise<number>;
  /** The cloud's reason why new nodes are not there, if it has one. */
  whyShort?(): Promise<string | undefined>;
  /** Without this, the cutover labels the node and waits `deregisterSeconds` if any Service has a load balancer. */
  readonly balancers?: Balancers;
  /** Gets rid of emptied nodes. It is also called with none. Without it they stay, cordoned. */
  remove?(nodes: readonly V1Node[]): Promise<void>;
  /** After a failure, gives up what `grow` made. `idle` are the new nodes that run nothing but daemons. */
  undo?(idle: readonly V1Node[]): Promise<void>;
}

/** Each call gives a reason to keep waiting, or undefined. */
export interface Balancers {
  /** The zones in which a load balancer would be left with no target, if these nodes went and `coming` joined it. */
  zonesLeftBare?(going: readonly V1Node[], coming: readonly V1Node[]): Promise<string[]>;
  /** Waits for a healthy new node in every load balancer that sends traffic to this node. */
  awaitingCover(node: V1Node): Promise<string | undefined>;
  /** Waits for load balancers to stop sending new connections to the node, which is labelled as excluded. */
  awaitingExit(node: V1Node): Promise<string | undefined>;
}
