/** Not the page's own font, which a picture cannot load: text would be measured in one font and drawn in another. */
export const FONT = "-apple-system, 'Segoe UI', Helvetica, Arial, sans-serif";

export interface TextStyle {
  size: number;
  weight: number;
  colour: string;
}

/** The width of a text, in pixels. */
export type Measure = (text: string, style: TextStyle) => number;

const MOST_LINES = 5;
/** The reader's machine may have a wider font than the one that was measured. */
const SLACK = 0.94;

/** XML has no way to write most control characters, or half of a pair. */
export function escaped(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\p{Cc}\uFFFE\uFFFF]/gu, " ")
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Breaks after a space or a separator, and inside a word only if it fills a line by itself. */
export function wrapped(text: string, width: number, style: TextStyle, measure: Measure): string[] {
  const fits = (line: string): boolean => measure(line.trimEnd(), style) <= width * SLACK;
  const words = text.slice(0, 1000).split(/(?<=[\s|/_-])/);
  const lines = [""];
  for (const piece of words.flatMap((word) => (fits(word) ? [word] : [...word]))) {
    const longer = lines.at(-1) + piece;
    if (fits(longer)) lines[lines.length - 1] = longer;
    else lines.push(piece);
  }
  return lines.length > MOST_LINES ? [...lines.slice(0, MOST_LINES - 1), "…"] : lines;
}

export function textAt(x: number, y: number, text: string, { size, weight, colour }: TextStyle): string {
  return `<text x="${x}" y="${y}" font-size="${size}" font-weight="${weight}" fill="${colour}">${escaped(text.trimEnd())}</text>`;
}
