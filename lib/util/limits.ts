/** Limits on what we read. Each is far above real use, and input past it is refused before it costs much. */
export const LIMITS = {
  fileBytes: 16 * 1024 * 1024,
  planBytes: 256 * 1024 * 1024,
  envFileBytes: 2 * 1024 * 1024,
  envFileKeys: 10_000,
  hclBytes: 2 * 1024 * 1024,
  lockBytes: 1024 * 1024,
  /** Words, marks and spaces in a YAML file. These, not its bytes, are what reading it costs. */
  yamlTokens: 1_000_000,
  /** Levels of maps and lists inside one another. */
  nesting: 100,
  /** A plan wraps each value in its module, its change and its type. */
  planNesting: 500,
  /** Commas and opening brackets in a plan. Real plans reach `planBytes` first, but `[{},{},…]` costs far more a byte. */
  planValues: 25_000_000,
  /** Values that a file's aliases may expand to. */
  aliasedValues: 1_000_000,
  /** Mistakes that are described before the rest are left for the next run. */
  problems: 50,
} as const;
