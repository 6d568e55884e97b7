import { harmless, paint, print, type Style } from "./print";

const WIDEST = 120;

const shown = (text: string): string => harmless(text.replaceAll("\t", "    "));

/** A line among its neighbours, with a mark under the word at `column`. A long line is cut around that word. */
export function printFrame(text: string, line: number, column: number, style: Style): void {
  const lines = text.replace(/^\uFEFF|\r?\n$/g, "").split(/\r?\n/);
  const from = column > WIDEST ? column - WIDEST / 4 : 0;
  const last = Math.min(line + 1, lines.length);
  const gutter = (label: string): string => `${label.padStart(String(last).length + 1)} |`;
  for (let number = Math.max(line - 1, 1); number <= last; number++) {
    const whole = lines[number - 1] ?? "";
    const visible = whole.slice(from, from + WIDEST);
    const [before, after] = [from > 0 ? "…" : "", whole.length > from + WIDEST ? "…" : ""];
    print(paint("dim", gutter(String(number))), ` ${before}${shown(visible)}${after}`.trimEnd());
    if (number !== line) continue;
    const lead = before + shown(visible.slice(0, column - 1 - from));
    const word = /^\S+/.exec(visible.slice(column - 1 - from))?.[0] ?? " ";
    print(paint("dim", gutter("")), " ".repeat(lead.length + 1), paint(style, "^".repeat(word.length)));
  }
}
