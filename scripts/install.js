// Lets `npm start` and `npm test` work in a fresh clone.
const { execSync } = require('node:child_process');
const { existsSync } = require('node:fs');

if (!existsSync('node_modules/.package-lock.json')) {
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', { stdio: ['ignore', 2, 2] });
}
