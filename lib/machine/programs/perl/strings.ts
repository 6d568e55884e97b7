// Quoted text and patterns.
import { allMatches, type Match, type Regex } from "../../regex";
import { compilePerlPattern } from "../../regex/perl";
import { toByteString } from "../lines";
import { Unreproduced } from "../options";
import { Scanner } from "../scanner";
import type { State } from "./state";
import { assign, constant, fromBoolean, toNumber, toText, type Term } from "./values";

const CLOSERS: Record<string, string> = { "(": ")", "{": "}", "[": "]", "<": ">" };
const ESCAPES: Record<string, string> = { n: "\n", t: "\t", r: "\r", e: "\x1b", a: "\x07", f: "\f", 0: "\0" };

/** Reads up to the partner of `opener`, which has been read. Backslashes stay. */
export function delimited(scanner: Scanner, opener: string): string {
  const closer = CLOSERS[opener] ?? opener;
  let text = "";
  for (let depth = 1, piece; (piece = scanner.take(/\\[^]|[^]/y)); text += piece) {
    depth += piece === closer ? -1 : piece === opener ? 1 : 0;
    if (depth === 0) return text;
  }
  throw new Unreproduced("a quote that is not closed");
}

/** A variable, after its `$`. */
export function variable(scanner: Scanner, state: State, inPattern = false): Term {
  const name = scanner.match(/ENV\{["']?(\w+)["']?\}/y)?.[1];
  if (name) {
    const text = state.call.process.env[name];
    return constant(text === undefined ? undefined : toByteString(text));
  }
  const [, array, index] = scanner.match(/([a-z]\w*)\[(-?\d+)\]/iy) ?? [];
  if (array && !inPattern) return { value: () => state.array(array).at(toNumber(index)) };
  const [, bare, braced] = scanner.match(/(?:([a-z_]\w*|[^\s{])(?![[{]|->|::)|\{(\w+)\})/iy) ?? [];
  if (array || !(bare ?? braced) || scanner.peek(/(?<=\w)\w/y)) throw new Unreproduced("this kind of variable");
  return state.scalar(bare ?? braced ?? "");
}

function escaped(sequence: string): string {
  const [letter = ""] = sequence;
  if (/^(x\w\w|0\d+)$/.test(sequence)) return String.fromCharCode(parseInt(sequence.slice(1), letter === "x" ? 16 : 8));
  if (/\w/.test(letter) && !ESCAPES[letter]) throw new Unreproduced(`\\${letter} in a string`);
  return ESCAPES[letter] ?? letter;
}

/** Text in double quotes or, with `inPattern`, a pattern, whose backslashes are not ours to read. */
export function interpolated(text: string, state: State, inPattern = false): Term {
  const scanner = new Scanner(text);
  const parts: Term[] = [];
  while (!scanner.done) {
    const sequence = scanner.match(/\\(x[\da-fA-F]{2}|0[0-7]{1,2}|[^])/y)?.[1];
    if (sequence) parts.push(constant(inPattern ? `\\${sequence}` : escaped(sequence)));
    else if (scanner.take(inPattern ? /\$(?![)|\s]|$)/y : /\$/y)) parts.push(variable(scanner, state, inPattern));
    else if (scanner.peek(/@[\w${:]/y)) throw new Unreproduced("an array in a string");
    else parts.push(constant(scanner.take(/[^][^\\$@]*/y)));
  }
  return { value: () => parts.map((part) => toText(part.value())).join("") };
}

function readFlags(scanner: Scanner, known: RegExp): string {
  const flags = scanner.take(/[a-z]*/y) ?? "";
  if (!known.test(flags)) throw new Unreproduced(`the flags /${flags}`);
  return flags;
}

export function pattern(source: string, flags: string, state: State): () => Regex {
  if (source === "") throw new Unreproduced("an empty pattern");
  const text = interpolated(source, state, true);
  const compiled = new Map<string, Regex>();
  return () => {
    const now = toText(text.value());
    const regex = compiled.get(now) ?? compilePerlPattern(now, flags);
    compiled.set(now, regex);
    return regex;
  };
}

function matchesIn(regex: Regex, text: string, flags: string): Match[] {
  if (flags.includes("g")) return [...allMatches(regex, text, true)];
  const match = regex.exec(text);
  return match ? [match] : [];
}

const onTopic = (state: State, boundTo: (subject: Term) => Term): Term => ({ ...boundTo(state.scalar("_")), boundTo });

/** `m/…/`, after its opening delimiter. */
export function matching(scanner: Scanner, opener: string, state: State): Term {
  const source = delimited(scanner, opener);
  const flags = readFlags(scanner, /^[gims]*$/);
  const regex = pattern(source, flags, state);
  return onTopic(state, (subject) => {
    function find(): Match[] {
      const matches = matchesIn(regex(), toText(subject.value()), flags);
      state.lastMatch = matches.at(-1) ?? state.lastMatch;
      return matches;
    }
    const isGlobal = flags.includes("g");
    return {
      value() {
        if (isGlobal) throw new Unreproduced("/g outside a list");
        return fromBoolean(find().length > 0);
      },
      list: () => find().flatMap((match) => (match.length > 1 ? match.slice(1) : isGlobal ? match[0] : 1)),
    };
  });
}

/** `s/…/…/`, after its opening delimiter. */
export function substituting(scanner: Scanner, opener: string, state: State): Term {
  const source = delimited(scanner, opener);
  const second = delimited(scanner, CLOSERS[opener] ? (scanner.match(/\s*([^])/y)?.[1] ?? "") : opener);
  const flags = readFlags(scanner, /^[gims]*$/);
  const regex = pattern(source, flags, state);
  const replacement = interpolated(
    second.replace(/\\([1-9])|\\[^]/g, (all, group?: string) => (group ? `\${${group}}` : all)),
    state,
  );
  return onTopic(state, (subject) => ({
    value() {
      const text = toText(subject.value());
      const matches = matchesIn(regex(), text, flags);
      let [result, end] = ["", 0];
      for (const match of matches) {
        state.lastMatch = match;
        result += text.slice(end, match.index) + toText(replacement.value());
        end = match.index + match[0].length;
      }
      if (matches.length > 0) assign(subject, result + text.slice(end));
      return matches.length || "";
    },
  }));
}
