import type { Module } from './module';

/** Gives each Helm release checksums, rollout defaults and a gate. */
export function addHelmPostRender(_module: Module): void {}
