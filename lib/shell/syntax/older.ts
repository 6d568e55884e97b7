import { valueOf } from "../read";
import type { List, Part, Word } from "./ast";
import { parseAll } from "./lists";
import { type Scanner, ShellSyntaxError } from "./scanner";
import { addLiteral, readAnsiQuotes, readQuoted } from "./words";

const CLOSERS: Record<string, string> = { "(": ")", '"': '"', "`": "`" };
/** What counts inside brackets, double quotes and backticks. A single quote takes all up to the next. */
const TOKENS: Record<string, RegExp> = {
  ")": /\\.|\$'(?:\\.|[^'\\])*'|'[^']*'?|(?<=\s)#[^\n]*|[()"`]/gs,
  '"': /\\.|\$\(|["`]/gs,
  "`": /\\.|`/gs,
};

/** Where the bracket that is open here closes, judged by brackets and quotes alone. */
function countedEnd(scanner: Scanner): number {
  const awaited = [")"];
  let position = scanner.position;
  for (let closer = awaited.at(-1); closer; closer = awaited.at(-1)) {
    const tokens = TOKENS[closer] as RegExp;
    tokens.lastIndex = position;
    const token = tokens.exec(scanner.text)?.[0];
    if (token === undefined || /^'[^']*$/.test(token)) {
      scanner.release.meet("parsedSubstitution", scanner.line);
      scanner.unterminated(token ? "'" : closer, scanner.line);
    }
    position = tokens.lastIndex;
    const opened = CLOSERS[token.replace("$(", "(")];
    if (token === closer) awaited.pop();
    else if (opened) awaited.push(opened);
  }
  return position - 1;
}

/** After `$(`, as bash 3.2 reads it: a syntax error inside shows only when it runs, so its message is returned. */
export function readCountedSubstitution(scanner: Scanner): List | string {
  const { line, position: start } = scanner;
  const end = countedEnd(scanner);
  const inner = scanner.inner(scanner.text.slice(start, end), line, start);
  scanner.position = end + 1;
  try {
    const body = parseAll(inner);
    if (inner.warnings.length > 0) scanner.release.meet("parsedSubstitution", line);
    return body;
  } catch (error) {
    if (!(error instanceof ShellSyntaxError)) throw error;
    if (/\bcase\b|<</.test(inner.text)) scanner.release.meet("parsedSubstitution", line);
    return error.message;
  }
}

/** The replacement of `"${name/a/b}"` as bash 3.2 reads it, where quotes are characters like any other. */
export function rereadReplacement(scanner: Scanner, word: Word): Word {
  const inner = scanner.inner(word.text, scanner.line, scanner.position - word.text.length);
  const parts: Part[] = [];
  while (!inner.atEnd) {
    parts.push(...readQuoted(inner, () => inner.look(/\$'/y) !== undefined, '$`"\\'));
    if (!inner.atEnd) addLiteral(parts, readAnsiQuotes(inner), true);
  }
  const shape = (of: Part[]): string => valueOf(of, () => "$");
  if (shape(parts) !== shape(word.parts)) scanner.release.meet("quotedReplacement", scanner.line);
  return { ...word, parts: [{ type: "double", parts }] };
}
