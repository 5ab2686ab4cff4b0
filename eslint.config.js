const js = require('@eslint/js');
const globals = require('globals');
const typescript = require('typescript-eslint');
const layout = require('./scripts/layout-rule');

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
    files: ['lib/**/*.ts'],
    ignores: ['lib/**/templates/**'],
    plugins: { evenkeel: { rules: { layout } } },
    rules: { 'evenkeel/layout': 'error' },
  },
  {
    files: ['lib/**/*.ts'],
    ignores: ['lib/{runtime,steps,status,pins,cli}/**'],
    rules: { 'no-restricted-globals': ['error', { name: 'fetch', message: 'Synth and review work offline.' }] },
  },
];
