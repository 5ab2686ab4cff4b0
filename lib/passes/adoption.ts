import type { Module } from './module';

/** Takes objects that are already running into state. */
export function adoptRunning(_module: Module): void {}
