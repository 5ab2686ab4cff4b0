/** Limits on what we read. Each is far above real use, and input past it is refused before it costs much. */
export const LIMITS = {
  fileBytes: 16 * 1024 * 1024,
  planBytes: 256 * 1024 * 1024,
  /** Levels of maps and lists inside one another. */
  nesting: 100,
  /** Values that a file's aliases may expand to. */
  aliasedValues: 1_000_000,
} as const;
