const live = process.env.EVENKEEL_IN_LAB === '1';
const full = process.env.EVENKEEL_FULL_SUITE === '1';

process.env.CHECKPOINT_DISABLE = '1';
process.env.AWS_EC2_METADATA_DISABLED = 'true';

module.exports = {
  roots: ['<rootDir>/__tests__', '<rootDir>/lib'],
  testMatch: [live ? '<rootDir>/__tests__/live/**/*.test.ts' : '<rootDir>/__tests__/**/*.test.ts'],
  testPathIgnorePatterns: live ? (full ? [] : ['\\.full\\.test\\.ts$']) : ['/__tests__/live/'],
  modulePathIgnorePatterns: ['/templates/', '/fixtures/'],
  transform: { '\\.ts$': '<rootDir>/scripts/transpile.js' },
  moduleNameMapper: {
    '^(\\.{1,2}/.*)\\.js$': '$1',
    '^cdktf-evenkeel$': '<rootDir>/lib/index.ts',
    '^cdktf-evenkeel/(docker|eks|linode)$': '<rootDir>/lib/constructs/$1/index.ts',
  },
  testTimeout: live ? 600_000 : 60_000,
};
