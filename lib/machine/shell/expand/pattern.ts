import { Kept } from "../../kept";
import { LIMITS } from "../../limits";

type Element =
  | { type: "text"; text: string }
  | { type: "character"; accepts: RegExp; search?: RegExp }
  | { type: "star" }
  | { type: "group"; operator: string; choices: Element[][] };

interface PatternOptions {
  extglob?: boolean;
  ignoreCase?: boolean;
  /** Dash negates a bracket only with `!`. */
  literalCaret?: boolean;
}

const CLASSES = new Map(
  Object.entries({
    alnum: String.raw`\p{L}\p{Nd}`,
    alpha: String.raw`\p{L}`,
    ascii: String.raw`\0-\x7f`,
    blank: String.raw` \t`,
    cntrl: String.raw`\p{Cc}`,
    digit: "0-9",
    graph: String.raw`!-~\u{a1}-\u{10ffff}`,
    lower: String.raw`\p{Ll}`,
    print: String.raw` -~\u{a0}-\u{10ffff}`,
    punct: String.raw`\p{P}\p{S}`,
    space: String.raw` \t-\r`,
    upper: String.raw`\p{Lu}`,
    word: String.raw`\p{L}\p{Nd}_`,
    xdigit: "0-9a-fA-F",
  }),
);

const codeOf = (written: string): number => [...written].at(-1)?.codePointAt(0) ?? 0;
const escaped = (written: string): string => `\\u{${codeOf(written).toString(16)}}`;
const reverse = (text: string): string => [...text].reverse().join("");

function bracketSource(members: string): string {
  return members.replace(/\[:(\w+):\]|(\\?.)(?:-(\\?.))?/gsu, (_, name?: string, from: string = "", to?: string) => {
    if (name) return CLASSES.get(name) ?? "";
    if (to === undefined) return escaped(from);
    return codeOf(from) > codeOf(to) ? "" : `${escaped(from)}-${escaped(to)}`;
  });
}

function parse(source: string, { extglob, ignoreCase, literalCaret }: PatternOptions): Element[] {
  const negation = literalCaret ? "!" : "!^";
  const bracket = String.raw`\[(?=([${negation}]?))\1((?:\]|(?!\]))(?:\[:\w+:\]|\\.|\[(?!:\w+:\])|[^[\]\\])*)\]`;
  const tokens = [
    ...source.matchAll(new RegExp(String.raw`${bracket}|${extglob ? "[?*+@!]\\(|" : ""}\\?.`, "gsu")),
  ].reverse();

  function sequence(depth: number): Element[] {
    const elements: Element[] = [];
    for (let next = tokens.at(-1); next && !(depth > 0 && /^[|)]$/.test(next[0])); next = tokens.at(-1)) {
      const [token, negated, members] = next;
      const last = elements.at(-1);
      tokens.pop();
      if (members !== undefined) {
        const accepts = new RegExp(`[${negated ? "^" : ""}${bracketSource(members)}]`, ignoreCase ? "iuy" : "uy");
        elements.push({ type: "character", accepts });
      } else if (/^[?*+@!]\($/.test(token) && depth < LIMITS.syntaxDepth) {
        const choices = [sequence(depth + 1)];
        while (tokens.pop()?.[0] === "|") choices.push(sequence(depth + 1));
        elements.push({ type: "group", operator: token.charAt(0), choices });
      } else if (token === "*") elements.push({ type: "star" });
      else if (token === "?") elements.push({ type: "character", accepts: /./suy });
      else {
        const char = token.replace(/^\\(?=.)/s, "");
        const text = ignoreCase ? char.toLowerCase() : char;
        if (last?.type === "text") last.text += text;
        else elements.push({ type: "text", text });
      }
    }
    return elements;
  }
  return sequence(0);
}

function mirrored(elements: Element[]): Element[] {
  return elements.toReversed().map((element) => {
    if (element.type === "text") return { ...element, text: reverse(element.text) };
    return element.type === "group" ? { ...element, choices: element.choices.map(mirrored) } : element;
  });
}

function positionsFrom(text: string, start: number): number[] {
  const positions: number[] = [];
  for (let at = start; at <= text.length; at += (text.codePointAt(at) ?? 0) > 0xffff ? 2 : 1) positions.push(at);
  return positions;
}

function groupEnds({ operator, choices }: Element & { type: "group" }, text: string, starts: number[]): Set<number> {
  const once = (from: number[]): number[] => choices.flatMap((choice) => endsOf(choice, text, from));
  if (operator === "!") {
    return new Set(
      starts.flatMap((start) => {
        const matched = new Set(once([start]));
        return positionsFrom(text, start).filter((end) => !matched.has(end));
      }),
    );
  }
  const ends = new Set([...(operator === "?" || operator === "*" ? starts : []), ...once(starts)]);
  if (operator === "*" || operator === "+") for (const end of ends) for (const next of once([end])) ends.add(next);
  return ends;
}

type Single = Element & { type: "text" | "character" };

/** Where the element ends if it stands at `at`, or else -1. */
function endAt(element: Single, text: string, at: number): number {
  if (element.type === "text") return text.startsWith(element.text, at) ? at + element.text.length : -1;
  element.accepts.lastIndex = at;
  return element.accepts.test(text) ? element.accepts.lastIndex : -1;
}

/** The ends of an element that follows a star, found by searching and not by trying every position. */
function endsFrom(element: Single, text: string, start: number): number[] {
  const ends: number[] = [];
  if (element.type === "text") {
    for (let at = text.indexOf(element.text, start); at >= 0; at = text.indexOf(element.text, at + 1))
      ends.push(at + element.text.length);
  } else {
    const search = (element.search ??= new RegExp(element.accepts, element.accepts.flags.replace("y", "g")));
    for (search.lastIndex = start; search.test(text);) ends.push(search.lastIndex);
  }
  return ends;
}

/** Every position, ascending, that a match from one of `starts` can end at. Nothing backtracks. */
function endsOf(elements: Element[], text: string, starts: number[]): number[] {
  let positions = starts;
  for (let index = 0; index < elements.length && positions.length > 0; index++) {
    const element = elements[index] as Element;
    const first = positions[0] as number;
    const next = elements[index + 1];
    if (element.type === "group") positions = [...groupEnds(element, text, positions)].sort((a, b) => a - b);
    else if (element.type !== "star")
      positions = positions.map((at) => endAt(element, text, at)).filter((end) => end >= 0);
    else if (next?.type !== "text" && next?.type !== "character") positions = positionsFrom(text, first);
    else {
      positions = endsFrom(next, text, first);
      index++;
    }
  }
  return positions;
}

const KEPT_CHARACTERS = 100_000;

/** A loop tests the same patterns again and again. */
const parsed = new Kept<Element[]>(KEPT_CHARACTERS);

/** A shell wildcard pattern, in which a backslash makes the next character literal. */
export class Pattern {
  private readonly elements: Element[];

  constructor(
    source: string,
    private readonly options: PatternOptions,
  ) {
    const key = `${options.extglob} ${options.ignoreCase} ${options.literalCaret} ${source}`;
    this.elements = parsed.get(key) ?? parsed.set(key, parse(source, options), key.length);
  }

  /** Its text, when it has no wildcards. */
  get literal(): string | undefined {
    const [first = { type: "text", text: "" }, second] = this.elements;
    return first.type === "text" && !second ? first.text : undefined;
  }

  matches(text: string): boolean {
    if (this.elements.at(-1)?.type === "star")
      return endsOf(this.elements.slice(0, -1), this.folded(text), [0]).length > 0;
    return this.prefixLengths(text).at(-1) === text.length;
  }

  /** Ascending, like `suffixLengths`. */
  prefixLengths(text: string): number[] {
    return endsOf(this.elements, this.folded(text), [0]);
  }

  suffixLengths(text: string): number[] {
    return endsOf(mirrored(this.elements), reverse(this.folded(text)), [0]);
  }

  /** The longest matches that are not empty, from the left and without overlap. */
  *find(text: string): Generator<[start: number, end: number]> {
    const folded = this.folded(text);
    if (endsOf([{ type: "star" }, ...this.elements], folded, [0]).length === 0) return;
    for (let start = 0; start < text.length;) {
      const end = endsOf(this.elements, folded, [start]).at(-1) ?? start;
      if (end > start) yield [start, end];
      start = Math.max(end, start + 1);
    }
  }

  private folded(text: string): string {
    return this.options.ignoreCase ? text.toLowerCase() : text;
  }
}

export function escapePattern(text: string): string {
  return text.replace(/[\\*?[\]()|!@+^-]/g, "\\$&");
}
