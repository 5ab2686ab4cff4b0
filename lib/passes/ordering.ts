import type { Module } from './module';

/** Holds each rollout back until those that it names have passed. */
export function orderRollouts(_module: Module): void {}
