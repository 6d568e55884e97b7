import { allMatches, type Match, type Regex } from "../../regex";
import { unescapeText } from "../lines";
import type { Substitution } from "./parse";

const TOKEN = /\\x[\da-fA-F]{1,2}|\\o[0-7]{1,3}|\\d\d{1,3}|\\[^]|&|[^\\&]+/g;
const RADIXES: Record<string, number> = { x: 16, o: 8, d: 10 };

function tokenText(token: string, match: Match): string {
  if (token === "&") return match[0];
  if (!token.startsWith("\\")) return token;
  if (token.length > 2) return String.fromCharCode(parseInt(token.slice(2), RADIXES[token.charAt(1)]));
  if (/\d/.test(token)) return match[Number(token[1])] ?? "";
  return token === "\\b" ? "b" : unescapeText(token, (character) => character);
}

function changeCase(text: string, mode: string): string {
  return /u/i.test(mode) ? text.toUpperCase() : /l/i.test(mode) ? text.toLowerCase() : text;
}

function expand(tokens: string[], match: Match): string {
  let result = "";
  let lasting = "";
  let once = "";
  for (const token of tokens) {
    if (/^\\[ULE]$/.test(token)) lasting = token;
    else if (/^\\[ul]$/.test(token)) once = token;
    else {
      const text = changeCase(tokenText(token, match), lasting);
      result += changeCase(text.slice(0, 1), once) + text.slice(1);
      if (text) once = "";
    }
  }
  return result;
}

/** Undefined when nothing was replaced. */
export function substitute(
  text: string,
  regex: Regex,
  { replacement, occurrence, global }: Substitution,
): string | undefined {
  const tokens = replacement.match(TOKEN) ?? [];
  let result = "";
  let copied = 0;
  let count = 0;
  for (const match of allMatches(regex, text)) {
    if (++count < occurrence) continue;
    result += text.slice(copied, match.index) + expand(tokens, match);
    copied = match.index + match[0].length;
    if (!global) break;
  }
  return count < occurrence ? undefined : result + text.slice(copied);
}
