const LONGEST_QUOTE = 60;
const MOST_LISTED = 3;

/** On one line, and cut at a word if it is too long. */
export function shortened(text: string, longest = LONGEST_QUOTE): string {
  const line = text
    .slice(0, 4 * longest)
    .replace(/\s+/g, " ")
    .trim();
  if (line.length <= longest) return line;
  const space = line.lastIndexOf(" ", longest - 1);
  return `${line.slice(0, space > longest / 2 ? space : longest - 1).toWellFormed()}…`;
}

export const code = (text: string): string => `\`${shortened(text.replaceAll("`", "'")) || "…"}\``;

export const saying = (text: string): string => `“${shortened(text).replace(/\.$/, "")}”`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** As in "a, b and c", or "a, b and 4 more". */
export function listed(items: string[]): string {
  const shown = items.length > MOST_LISTED ? [...items.slice(0, 2), `${items.length - 2} more`] : items;
  return [shown.slice(0, -1).join(", "), shown.at(-1)].filter(Boolean).join(" and ");
}

/** Up to the first full stop that ends a sentence, without it. */
export function firstSentence(text: string): string {
  return shortened(shortened(text, 400).split(/(?<!\be\.g|\bi\.e)\.(?= [A-Z]|$)/)[0] ?? "", 110);
}
