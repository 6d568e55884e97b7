import type { Difference } from "../platform/difference";
import { RegexError } from "./syntax";

export interface AppleSyntax {
  extended: boolean;
  /** REG_ENHANCED, which grep asks for, sed only with `-H`, and bash never. */
  enhanced: boolean;
  /** Escapes that the program decodes before the library sees them. */
  decoded?: RegExp;
}

/** A feature of Apple's enhanced syntax that is not reproduced. */
export class UnreproducedRegex extends Error {}

const TOKEN = /\[\[:[<>]:\]\]|\[\^?\]?(?:\[:\w+:\]|[^\]])*\]|\\x[\da-fA-F]{1,2}|\\[^]|\(\?[:i]?|[*+?}]\?|[^]/gu;
const MOST_REPEATS = 255;
const WORD_EDGES: Record<string, string> = { "[[:<:]]": "\\<", "[[:>:]]": "\\>" };
const ENHANCED: Record<string, string> = { "\\d": "[0-9]", "\\D": "[^0-9]", "\\t": "\t", "\\r": "\r", "\\n": "\n" };
const PORTABLE: Record<string, string> = {
  "\\s": "Write `[[:space:]]`.",
  "\\S": "Write `[^[:space:]]`.",
  "\\w": "Write `[[:alnum:]_]`.",
  "\\W": "Write `[^[:alnum:]_]`.",
  "\\d": "Write `[0-9]`.",
  "\\b": "Write `(^|[^[:alnum:]_])` before the word, and `([^[:alnum:]_]|$)` after it.",
  "\\+": "Use `-E`, and write `+`.",
  "\\?": "Use `-E`, and write `?`.",
  "\\|": "Use `-E`, and write `|`.",
};

type Differ = (difference: Difference) => void;

function refuse(differ: Differ, message: string, what: string, portable?: string): never {
  differ({ id: `regex:${message}`, reason: `The regular expressions of macOS refuse ${what}.`, portable });
  throw new RegexError(message);
}

function checkStructure(tokens: string[], { extended, enhanced }: AppleSyntax, differ: Differ): void {
  const [open, bar, close] = extended ? ["(", "|", ")"] : ["\\(", enhanced ? "\\|" : "", "\\)"];
  for (const [index, token] of tokens.entries()) {
    const [before = open, after = close] = [tokens[index - 1], tokens[index + 1]];
    if (token === bar && (before === open || before === bar || after === close))
      refuse(differ, "empty (sub)expression", "an empty alternative", "Write `(a)?` for `(a|)`.");
    if (extended && (token === "(?" || (/^[*+?]/.test(token) && (before === open || before === bar))))
      refuse(differ, "repetition-operator operand invalid", "a repetition of nothing, as in `(?!`");
  }
  const counts = tokens.join("").match(extended ? /(?<!\\)\{[\d,]+\}/g : /\\\{[\d,]+\\\}/g) ?? [];
  if (counts.some((count) => count.match(/\d+/g)?.some((digits) => Number(digits) > MOST_REPEATS)))
    refuse(differ, `maximum repetition exceeds ${MOST_REPEATS}`, `a count above ${MOST_REPEATS}`);
}

function translate(token: string, { extended, enhanced, decoded }: AppleSyntax, differ: Differ): string {
  const meet = (meaning: string): void =>
    differ({ id: `regex:${token}`, reason: `On macOS, \`${token}\` ${meaning}.`, portable: PORTABLE[token] });
  if (decoded?.test(token)) return token;
  const known = WORD_EDGES[token] ?? (enhanced ? ENHANCED[token] : undefined);
  if (known !== undefined) {
    meet("has a meaning in a regular expression that GNU's tools do not give it");
    return known;
  }
  if (enhanced) {
    if (/^\\[xQEaef]/.test(token) || (extended && /^(\(\?.|[*+?}]\?)$/.test(token))) throw new UnreproducedRegex(token);
    return token;
  }
  const special = extended ? /^\\[\w<>`']/ : /^\\[A-Za-z<>`'+?|]/;
  if (!special.test(token)) return token;
  if (/^\\[sSwWbB<>+?|\d]/.test(token)) meet(`is only the character \`${token.slice(1)}\` in this regular expression`);
  return token.slice(1);
}

/** A pattern for Apple's `regcomp`, rewritten to mean the same to GNU's. Throws a `RegexError` where Apple's refuses. */
export function fromAppleRegex(source: string, syntax: AppleSyntax, differ: Differ): string {
  const tokens = source.match(TOKEN) ?? [];
  checkStructure(tokens, syntax, differ);
  return tokens.map((token) => translate(token, syntax, differ)).join("");
}
