const js = require('@eslint/js');
const globals = require('globals');
const typescript = require('typescript-eslint');

// Each is a pattern for the whole of a module's name.
const CDKTF = '(cdktf|constructs|@cdktf)(/.*)?|.*/[.]gen/.*';
const CLIENTS =
  '(@kubernetes|@aws-sdk|dockerode)(/.*)?|(node:)?(https?|http2|net|tls)|([.][.]/)+(steps|status|pins/resolvers)/.*';
/** `up` leads to lib/. It must be exact, because steps/ has a docker/ and a linode/ of its own. */
const constructsFrom = (up) => `${up}(/index|/(workloads|docker|eks|linode)(/.*)?)?`;
const STEPS = 'Steps run where cdktf is not installed.';

/** `no-restricted-imports` sees neither `require()` nor `import()`, which is how costly modules are loaded here. */
function forbid(files, patterns, message, { offline = true } = {}) {
  const name = `[value=/^(${patterns.join('|').replaceAll('/', String.raw`\u002F`)})$/]`;
  const selectors = [
    `:matches(ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration) > Literal.source${name}`,
    `CallExpression[callee.name='require'] > Literal${name}`,
    ...(offline ? ["CallExpression[callee.name='fetch']"] : []),
  ];
  return {
    files,
    rules: { 'no-restricted-syntax': ['error', ...selectors.map((selector) => ({ selector, message }))] },
  };
}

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
  forbid(['lib/core/**'], ['(?![.]/|node:(crypto|net)$).*'], 'core/ has no dependencies.'),
  forbid(
    ['lib/passes/**', 'lib/review/**'],
    [CDKTF, '([.][.]/)+(workloads|docker|eks|linode)(/.*)?', CLIENTS],
    'Passes and review are pure: no cdktf, no client.',
  ),
  forbid(['lib/steps/*'], [CDKTF, constructsFrom('[.][.]')], STEPS, { offline: false }),
  forbid(['lib/steps/*/**'], [CDKTF, constructsFrom('[.][.]/[.][.]')], STEPS, { offline: false }),
  forbid(
    ['lib/workloads/**', 'lib/docker/**', 'lib/eks/**', 'lib/linode/**'],
    [CLIENTS],
    'Synth is offline: constructs import no client.',
  ),
];
