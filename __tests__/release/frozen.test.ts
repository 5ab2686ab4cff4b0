// The frozen outputs came from the build of commit e4359e3, and show what users have in their state. One that is
// rewritten from later code proves nothing. If this test fails, restore the file and leave its hash as it is.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, FIXTURES, sha256 } from './outputs';

function hashesIn(name) {
  const folder = join(FIXTURES, name);
  return Object.fromEntries(
    filesIn(folder).map((file) => [file, sha256(readFileSync(join(folder, file))).slice(0, 32)]),
  );
}

test('the frozen outputs are as the release made them', () => {
  expect(hashesIn('frozen')).toEqual({
    'api.txt': '58a724e132dae9df8b12058886efbc0d',
    'application.json': '7c4b091892d7dd6ee4e4cdefba4d445d',
    'eks.json': 'e3dc99d0e6696f90de1bbf4030643dbb',
    'examples.json': '20bb67992ad68474d5e6bf29de1300e5',
    'hcl-no-gates.json': '586ed85d2690b6b108b8531d7325482b',
    'hcl.json': 'c4a6938e9b01961bbaa05a7177513e87',
    'kubernetes-adopted.json': 'aa2e6a028b29e26c64b972f3283cf958',
    'kubernetes.json': '2ed11c849739ff43bc1e7324c03ec0dd',
    'linode.json': '54f13c81978583b53565ffb5582a0a5c',
    'post-render.json': '9a05ec4fbfd9f5e28d5a3c5ab74bf9cb',
    'typescript.json': 'c4cafd1c4d39b4a1777bd664dfa70859',
  });
});

test('the inputs are those that the release was given', () => {
  expect(sha256(JSON.stringify(hashesIn('inputs')))).toBe(
    'ff1ab82b3b0a4b32ac061ee0cc608cbdebadca8b1b9c4fbce4276b5d9a56efd0',
  );
});
