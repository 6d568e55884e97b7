import type { Difference } from "../platform/difference";
import { RegexError } from "./syntax";

export interface AppleSyntax {
  extended: boolean;
  /** REG_ENHANCED, which grep asks for, sed only with `-H`, and bash never. */
  enhanced: boolean;
  /** Escapes that the program decodes before the library sees them. */
  decoded?: RegExp;
  /** The program asks only whether there is a match, not where. */
  onlyTests?: boolean;
}

/** A feature of Apple's enhanced syntax that is not reproduced. */
export class UnreproducedRegex extends Error {}

const COMMON = String.raw`\[\[:[<>]:\]\]|\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\x[\da-fA-F]{1,2}|\\[^]|[^]`;
const EXTENDED_TOKEN = new RegExp(String.raw`\(\?[:i]?|(?:[*+?]|\{\d+,?\d*\})\??|${COMMON}`, "gu");
const BASIC_TOKEN = new RegExp(String.raw`\\\{[\d,]*\\\}|${COMMON}`, "gu");
const LAZY = /^[*+?{].*\?$/;
const MOST_REPEATS = 255;
const WORD_EDGES: Record<string, string> = { "[[:<:]]": "\\<", "[[:>:]]": "\\>" };
/** GNU's grep would start another pattern at the character itself. */
const LINE_BREAK = "[^\x01-\t\v-\u{10ffff}]";
const ENHANCED: Record<string, string> = {
  "\\d": "[0-9]",
  "\\D": "[^0-9]",
  "\\t": "\t",
  "\\r": "\r",
  "\\n": LINE_BREAK,
  "\\a": "\x07",
  "\\e": "\x1b",
  "\\f": "\f",
};
const PORTABLE: Record<string, string> = {
  "\\s": "Write `[[:space:]]`.",
  "\\S": "Write `[^[:space:]]`.",
  "\\w": "Write `[[:alnum:]_]`.",
  "\\W": "Write `[^[:alnum:]_]`.",
  "\\d": "Write `[0-9]`.",
  "\\b": "Write `(^|[^[:alnum:]_])` before the word, and `([^[:alnum:]_]|$)` after it.",
  "\\+": "Use `-E`, and write `+`.",
  "\\?": "Use `-E`, and write `?`.",
  $: "Use `-E`, and write `|`.",
  "\\|": "Use `-E`, and write `|`.",
};

type Differ = (difference: Difference) => void;

function refuse(differ: Differ, message: string, what: string, portable?: string): never {
  differ({ id: `regex:${message}`, reason: `The regular expressions of macOS refuse ${what}.`, portable });
  throw new RegexError(message);
}

function checkStructure(tokens: string[], { extended, enhanced }: AppleSyntax, differ: Differ): void {
  const [open, bar, close] = extended ? ["(", "|", ")"] : ["\\(", enhanced ? "\\|" : "", "\\)"];
  const repeat = extended ? /^(?:[*+?]|\{\d)/ : enhanced ? /^(?:\*|\\[+{])/ : /^(?:\*|\\\{)/;
  const anchor = enhanced ? /^(?:[$^]|\\[bB<>]|\[\[:[<>]:\]\])$/ : /^(?:[$^]|\[\[:[<>]:\]\])$/;
  const opens = (token = open): boolean => token === open || token === bar || token === "(?:";
  const refuseRepeat = (what: string, portable?: string): never =>
    refuse(differ, "repetition-operator operand invalid", what, portable);
  for (const [index, token] of tokens.entries()) {
    const [before = open, after = close] = [tokens[index - 1], tokens[index + 1]];
    if (token === bar && (opens(before) || after === close))
      refuse(differ, "empty (sub)expression", "an empty alternative", "Write `(a)?` for `(a|)`.");
    if (token === "(?" || (token.startsWith("(?") && !enhanced)) refuseRepeat("a repetition of nothing, as in `(?!`");
    if (extended ? token === "{" && /^\d/.test(after) : /^\\\{(?!\d)/.test(token))
      refuse(differ, "invalid repetition count(s)", "a count that has no start or no end");
    if (!repeat.test(token)) continue;
    if (extended ? opens(before) || anchor.test(before) : opens(before) && token.startsWith("\\{"))
      refuseRepeat("a repetition of nothing, as in `^+`", "Write `[+]` or `[*]` for the character.");
    if (repeat.test(before) || (LAZY.test(token) && !enhanced))
      refuseRepeat("a repetition of a repetition, as in `.*?`");
    if (token.match(/\d+/g)?.some((digits) => Number(digits) > MOST_REPEATS))
      refuse(differ, `maximum repetition exceeds ${MOST_REPEATS}`, `a count above ${MOST_REPEATS}`);
  }
}

/** GNU's sed reads `\t` in brackets, and GNU's tools refuse `[:space:]` outside them. */
function translateBrackets(token: string, { decoded }: AppleSyntax, differ: Differ): string {
  const escape = decoded && /\\[nrtx]/.exec(token)?.[0];
  if (escape)
    differ({
      id: "regex:brackets",
      reason: `In the \`sed\` of macOS, \`${escape}\` in brackets is a backslash and a letter.`,
      portable: "Use a class such as `[[:blank:]]`, or the character itself.",
    });
  return (decoded ? token.replaceAll("\\", "\\\\") : token).replace(/^(\[\^?):/, "$1[.:.]");
}

/** What only the enhanced syntax has, in GNU's words. */
function enhancement(token: string, tokens: string[], { onlyTests, decoded }: AppleSyntax): string | undefined {
  if (LAZY.test(token) && onlyTests) return token.slice(0, -1);
  if (token === "(?:" && !decoded && !tokens.some((other) => /^\\\d/.test(other))) return "(";
  const coded = /^\\x./.test(token) ? String.fromCharCode(parseInt(token.slice(2), 16)) : "";
  if (/[ -~]/.test(coded)) return coded === "^" ? "\\^" : `[${coded}]`;
  if (LAZY.test(token) || /^(?:\\[xQE]|\(\?)/.test(token)) throw new UnreproducedRegex(token);
  return ENHANCED[token];
}

function depthAt(tokens: string[], index: number): number {
  const step = (token: string): number => (token.startsWith("(") ? 1 : token === ")" ? -1 : 0);
  return tokens.slice(0, index).reduce((depth, token) => Math.max(0, depth + step(token)), 0);
}

function translate(tokens: string[], index: number, syntax: AppleSyntax, differ: Differ): string {
  const { extended, enhanced, decoded } = syntax;
  const token = tokens[index] ?? "";
  const meet = (meaning: string): void =>
    differ({ id: `regex:${token}`, reason: `On macOS, \`${token}\` ${meaning}.`, portable: PORTABLE[token] });
  if (decoded?.test(token)) return token;
  const known = WORD_EDGES[token] ?? (enhanced ? enhancement(token, tokens, syntax) : undefined);
  if (known !== undefined) {
    meet("has a meaning in a regular expression that GNU's tools do not give it");
    return known;
  }
  if (token.startsWith("[")) return translateBrackets(token, syntax, differ);
  if (extended && (token === "{" || (token === ")" && depthAt(tokens, index) === 0))) return `[${token}]`;
  if (enhanced && !extended && token === "$" && tokens[index + 1] === "\\|") {
    meet("before `\\|` is only a dollar sign");
    return "[$]";
  }
  if (enhanced) return /^\\[`']/.test(token) ? token.slice(1) : token;
  const special = extended ? /^\\[\w<>`']/ : /^\\[A-Za-z<>`'+?|]/;
  if (!special.test(token)) return token;
  if (/^\\[sSwWbB<>+?|\d]/.test(token)) meet(`is only the character \`${token.slice(1)}\` in this regular expression`);
  return token.slice(1);
}

/** A pattern for Apple's `regcomp`, rewritten to mean the same to GNU's. Throws a `RegexError` where Apple's refuses. */
export function fromAppleRegex(source: string, syntax: AppleSyntax, differ: Differ): string {
  const tokens = source.match(syntax.extended ? EXTENDED_TOKEN : BASIC_TOKEN) ?? [];
  checkStructure(tokens, syntax, differ);
  return tokens.map((_, index) => translate(tokens, index, syntax, differ)).join("");
}
