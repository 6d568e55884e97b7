import { buildAutomaton } from "./automaton";
import { longestMatcher } from "./longest";
import { nativeRegex, nativeSource } from "./native";
import { PosixParser, type Dialect } from "./parse";
import type { Anchor, Match, Pattern, Regex } from "./syntax";

export { RegexError, type Match, type Regex } from "./syntax";

interface PosixOptions {
  extended?: boolean;
  ignoreCase?: boolean;
  multiline?: boolean;
  dialect?: Dialect;
  /** Whether `{2}` repeats, as it does everywhere but in mawk. */
  intervals?: boolean;
  /** What must hold just before and just after the match. */
  between?: [Anchor, Anchor];
  onWarning?: (message: string) => void;
}

/** A basic or extended regular expression with GNU's additions. Throws a `RegexError` where GNU's tools refuse it. */
export function compilePosixRegex(source: string, options: PosixOptions = {}): Regex {
  const parser = new PosixParser(source, options.extended ?? false, options.dialect ?? "libc", options.intervals);
  let pattern: Pattern = parser.choice();
  for (const warning of parser.warnings) options.onWarning?.(warning);
  if (options.between) {
    const [before, after] = options.between;
    pattern = {
      type: "sequence",
      items: [{ type: "anchor", anchor: before }, pattern, { type: "anchor", anchor: after }],
    };
  }
  const flags = `u${options.multiline ? "m" : "s"}${options.ignoreCase ? "i" : ""}`;
  if (parser.hasBackreference) return nativeRegex(nativeSource(pattern), flags, parser.groupCount);
  return longestMatcher(buildAutomaton(pattern, flags), parser.groupCount);
}

/** Successive matches. Only Perl counts an empty one that touches the match before it. */
export function* allMatches(regex: Pick<Regex, "exec">, text: string, countsTouching = false): Generator<Match> {
  let lastEnd = -1;
  for (let from = 0; from <= text.length;) {
    const match = regex.exec(text, from);
    if (!match) return;
    const end = match.index + match[0].length;
    if (end !== lastEnd || countsTouching) yield match;
    lastEnd = end;
    from = match[0] ? end : end + ((text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1);
  }
}
