/** At most `longest` characters, with no half of a character at the cut. */
export function shortened(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

/** Shortened, with a mark in place of each line break. */
export function oneLine(text: string, longest: number): string {
  return shortened(text.slice(0, longest + 1).replaceAll("\n", " ⏎ "), longest);
}
