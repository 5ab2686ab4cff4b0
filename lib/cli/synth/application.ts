import type { App } from 'cdktf';
import { refuse } from '../../core/errors';

export function addApplication(_app: App, file: string): void {
  refuse(file, 'is an application file, which this version cannot read.');
}
