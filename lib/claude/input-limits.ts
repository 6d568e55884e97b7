/** What an import, a link or a saved workspace may hold. */
export const INPUT_LIMITS = {
  files: 2_000,
  /** Unpacked. */
  bytes: 20 * 1024 * 1024,
  /** JSON can spend six characters on one, so this holds any workspace whose files are within `bytes`. */
  workspaceFileBytes: 128 * 1024 * 1024,
  pathCharacters: 1024,
  /** Levels of JSON or YAML. */
  nesting: 100,
  /** Chromium's own limit on a URL. */
  linkCharacters: 2 * 1024 * 1024,
} as const;

export const SIZE_LIMIT_LABEL = `${INPUT_LIMITS.bytes / 1024 / 1024} MB`;
export const TOO_MANY_FILES = `It holds more than ${INPUT_LIMITS.files.toLocaleString("en")} files, which is the limit.`;
