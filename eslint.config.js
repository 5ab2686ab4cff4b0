const js = require('@eslint/js');
const globals = require('globals');
const typescript = require('typescript-eslint');

const CDKTF = ['cdktf', 'cdktf/*', 'constructs', '@cdktf/*', '**/workloads/*', '**/.gen/**'];
const CLIENTS = ['@kubernetes/*', '@aws-sdk/*', 'dockerode', 'node:http', 'node:https', 'node:net', '**/steps/**'];

const forbid = (files, group, message) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ group, message }] }] },
});

module.exports = [
  { ignores: ['dist/', '**/cdktf.out/', '.gen/'] },
  js.configs.recommended,
  ...typescript.configs.strict,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
      // Terraform JSON is maps keyed by names that users chose.
      '@typescript-eslint/no-dynamic-delete': 'off',
      // A constructor cannot await, so this is how a costly module is loaded only when used.
      '@typescript-eslint/no-require-imports': 'off',
    },
  },
  {
    files: ['__tests__/**', 'bench/**'],
    languageOptions: { globals: globals.jest },
    rules: { '@typescript-eslint/no-explicit-any': 'off' },
  },
  {
    files: ['lib/core/**'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(?!\\./|node:(crypto|net)$)', message: 'core/ has no dependencies.' }] },
      ],
    },
  },
  forbid(
    ['lib/passes/**', 'lib/review/**'],
    [...CDKTF, ...CLIENTS],
    'Passes and review are pure: no cdktf, no client.',
  ),
  forbid(['lib/steps/**'], CDKTF, 'Steps run where cdktf is not installed.'),
  forbid(
    ['lib/workloads/**', 'lib/docker/**', 'lib/eks/**', 'lib/linode/**'],
    CLIENTS,
    'Synth is offline: constructs import no client.',
  ),
];
