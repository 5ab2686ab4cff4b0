import { execMayHoldCredential } from '../../lib/passes/exec-credential';

test.each([
  [undefined],
  [['eks', 'get-token', '--cluster-name', '${var.name}', '--region=${var.region}', '--output', 'json']],
  [['token', '-i', '${var.name}', '-r', 'arn:aws:iam::123456789012:role/ops']],
  [['get-token', '--login', 'azurecli', '--server-id', '${var.server}']],
])('the arguments %j only name things', (args) => {
  expect(execMayHoldCredential([{ command: 'login', args }])).toBe(false);
});

test.each([
  [['get-token', '--client-secret', '${var.x}']],
  [['kubernetes', '--access-token=${var.x}']],
  [['--api-key', 'abc']],
  [['-t', '${var.x}']],
  [['--region=eu', '${var.x}']],
  [['-c', 'login abc']],
  [['${var.x}']],
  ['${concat(["login"], var.more)}'],
])('the arguments %j may hold a credential', (args) => {
  expect(execMayHoldCredential([{ command: 'login', args }])).toBe(true);
});
