import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { STEPS } from '../../lib/contracts/steps';
import { ROOT } from '../support/cli';

test('each step has a program that runs under its own name, and there is no other step', () => {
  const folder = join(ROOT, 'lib', 'steps');
  const named = readdirSync(folder).flatMap((file) => {
    const name = /runStep\(\s*'([\w-]+)'/.exec(readFileSync(join(folder, file), 'utf8'))?.[1];
    return name ? [[file, name]] : [];
  });
  expect(Object.fromEntries(named)).toEqual(Object.fromEntries(Object.keys(STEPS).map((name) => [`${name}.ts`, name])));
});
