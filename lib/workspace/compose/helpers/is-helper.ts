const HEADER = /^(?:# |\/\/ |""")Shared by Hookline's hooks:/;

/** Whether a file is one of the helpers that scripts share, in any edition, edited or not. */
export function isHelper(path: string, text: string): boolean {
  return /(^|\/)lib\/\w+\.(sh|py|mjs)$/.test(path) && HEADER.test(text);
}
