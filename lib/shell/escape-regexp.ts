/** A pattern that matches exactly this text, in JavaScript and in POSIX's extended syntax. */
export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
