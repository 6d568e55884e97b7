import type { Span } from "./outline";
import type { Source } from "./source";

/** A key of an object literal, in shell, jq, Python or JavaScript. */
export interface Key {
  source: Source;
  start: number;
  /** Just past the colon. */
  end: number;
  /** What the key stands in. Empty where it is bare. */
  keyMark: string;
  /** How the literal quotes its strings. */
  mark: string;
}

export interface Entry extends Span {
  /** Absent for a spread or a computed key. */
  name?: string;
  valueStart: number;
}

/** From its opening brace to just past its closing one. */
export interface Literal extends Span {
  entries: Entry[];
}

const MOST_KEYS = 50;
const LONGEST_LITERAL = 10_000;
const KEY = /^(\\?["']|)(\w+)\1\s*(?::\s*|$)/;

export function keysIn(source: Source, name: string): Key[] {
  if (!/^\w+$/.test(name)) return [];
  const pattern = new RegExp(String.raw`(?<![\w\\])(\\?["']|)${name}\1\s*:\s*`, "g");
  return Array.from(source.bare.matchAll(pattern), ({ index, 0: text, 1: keyMark = "" }) => ({
    source,
    start: index,
    end: index + text.length,
    keyMark,
    mark: keyMark || '"',
  })).slice(0, MOST_KEYS);
}

function stringsOf({ source, mark }: Key): string {
  if (mark === '\\"') return String.raw`\\"(?:\\\\\\"|(?!\\")[^])*\\"`;
  const marks = source.language === "shell" && mark === '"' ? [mark] : ['"', "'", "`"];
  return marks.map((each) => String.raw`${each}(?:\\[^]|[^${each}\\])*${each}`).join("|");
}

/** The literal that opens at `start`, and is quoted as `key` is. */
export function literalAt(key: Key, start: number): Literal | undefined {
  const text = key.source.bare.slice(start, start + LONGEST_LITERAL);
  if (!text.startsWith("{")) return undefined;
  const entries: Entry[] = [];
  let [depth, from] = [0, 1];
  for (const { 0: token, index } of text.matchAll(new RegExp(`${stringsOf(key)}|[,{}()[\\]]`, "g"))) {
    if (/^[{([]$/.test(token)) depth++;
    if (/^[})\]]$/.test(token)) depth--;
    if (depth > 1 || (depth === 1 && token !== ",")) continue;
    const piece = text.slice(from, index);
    const entryStart = start + from + piece.search(/\S|$/);
    const [head = "", , name] = KEY.exec(piece.trim()) ?? [];
    const end = entryStart + piece.trim().length;
    if (end > entryStart) entries.push({ start: entryStart, end, name, valueStart: entryStart + head.length });
    from = index + 1;
    if (depth === 0) return { start, end: start + from, entries };
  }
  return undefined;
}

/** The literal that `key` is a key of. */
export function literalAround(key: Key): Literal | undefined {
  const { bare } = key.source;
  let depth = 0;
  for (let at = key.start; at >= Math.max(key.start - LONGEST_LITERAL, 0); at--) {
    if (bare[at] === "}") depth++;
    if (bare[at] !== "{" || depth-- > 0) continue;
    const literal = literalAt(key, at);
    return literal?.entries.some(({ start }) => start === key.start) ? literal : undefined;
  }
  return undefined;
}
