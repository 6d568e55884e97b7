import { decodeEscapes } from "../escapes";
import type { Expansion, Part, Span, Word } from "./ast";
import type { Scanner } from "./scanner";
import { badCommand, readBackticks, readDollar, readSubstitutionBody } from "./substitutions";

/** Asked once for each unquoted character, so it may count brackets. */
export type Ends = (char: string) => boolean;

const isMetacharacter: Ends = (char) => " \t\n;&|()<>".includes(char);

/** Ends at the first of `enders` that is outside any pair of `open` and `close`. */
export function outside(open: string, close: string, enders: string): Ends {
  let depth = 0;
  return (char) => {
    if (depth === 0 && enders.includes(char)) return true;
    if (char === open) depth++;
    if (char === close) depth--;
    return false;
  };
}

export function addLiteral(parts: Part[], text: string, quoted: boolean): void {
  const last = parts.at(-1);
  if (last?.type === "literal" && last.quoted === quoted) last.text += text;
  else parts.push({ type: "literal", text, quoted });
}

export function literalWord(text: string, span: Span = { start: 0, end: 0 }): Word {
  return { parts: [{ type: "literal", text, quoted: true }], text, ...span };
}

export function wordOf(scanner: Scanner, read: () => Part[]): Word {
  const start = scanner.position;
  return { parts: read(), text: scanner.since(start), ...scanner.span(start) };
}

function readDoubleQuotes(scanner: Scanner): Part {
  const { line } = scanner;
  const parts = scanner.nested(() => readQuoted(scanner, (char) => char === '"', '$`"\\'));
  if (!scanner.accept('"')) scanner.unterminated('"', line);
  return { type: "double", parts };
}

function readSingleQuotes(scanner: Scanner, pattern: RegExp): string {
  return (scanner.take(pattern) ?? scanner.unterminated("'", scanner.line)).slice(1, -1);
}

export function readAnsiQuotes(scanner: Scanner): string {
  scanner.position++;
  const written = readSingleQuotes(scanner, /'[^'\\]*(?:\\[^][^'\\]*)*'/y);
  const { text } = decodeEscapes(written, "ansi", () => !scanner.misses("unicodeEscapes"));
  return text.replace(/\0[^]*/, "");
}

function readExpansionOrCharacter(scanner: Scanner, parts: Part[], quoted: boolean): void {
  const start = scanner.position;
  const char = scanner.peek();
  const part = char === "`" ? readBackticks(scanner, quoted) : char === "$" && readDollar(scanner, quoted);
  if (part) parts.push({ ...part, ...scanner.span(start) });
  else addLiteral(parts, scanner.text.charAt(scanner.position++), false);
}

/** Text as inside double quotes, where a backslash protects only `escapable`. With `nesting`, quotes may open again. */
export function readQuoted(scanner: Scanner, ends: Ends, escapable: string, nesting = false): Part[] {
  const parts: Part[] = [];
  while (!scanner.atEnd && !ends(scanner.peek())) {
    if (scanner.accept("\\\n")) continue;
    if (scanner.peek() === "\\" && scanner.peek(1) && escapable.includes(scanner.peek(1))) {
      const staysEscaped = scanner.peek(1) === "}" && scanner.misses("escapedBrace");
      addLiteral(parts, staysEscaped ? "\\}" : scanner.peek(1), true);
      scanner.position += 2;
    } else if (nesting && scanner.accept('"')) parts.push(readDoubleQuotes(scanner));
    else if (nesting && scanner.bash && scanner.look(/\$'/y)) addLiteral(parts, readAnsiQuotes(scanner), true);
    else readExpansionOrCharacter(scanner, parts, true);
  }
  return parts;
}

export function readUnquoted(scanner: Scanner, ends: Ends, parts: Part[] = []): Part[] {
  while (!scanner.atEnd && !ends(scanner.peek())) {
    const char = scanner.peek();
    if (char === "\\" && scanner.peek(1)) {
      if (scanner.peek(1) !== "\n") addLiteral(parts, scanner.peek(1), true);
      scanner.position += 2;
    } else if (char === "'") addLiteral(parts, readSingleQuotes(scanner, /'[^']*'/y), true);
    else if (scanner.accept('"') || (scanner.bash && scanner.accept('$"'))) parts.push(readDoubleQuotes(scanner));
    else if (char === "$" && scanner.bash && scanner.peek(1) === "'") addLiteral(parts, readAnsiQuotes(scanner), true);
    else readExpansionOrCharacter(scanner, parts, false);
  }
  return parts;
}

function readPatternGroup(scanner: Scanner, parts: Part[]): void {
  const { line } = scanner;
  scanner.position++;
  addLiteral(parts, "(", false);
  readUnquoted(scanner, outside("(", ")", ")"), parts);
  if (!scanner.accept(")")) scanner.unterminated(")", line);
  addLiteral(parts, ")", false);
}

/** The word that starts right here, which may be empty. */
export function readWord(scanner: Scanner, extglob = scanner.extglob): Word {
  return wordOf(scanner, () => {
    const parts: Part[] = [];
    for (;;) {
      readUnquoted(scanner, isMetacharacter, parts);
      const last = parts.at(-1);
      const start = scanner.position;
      const direction = scanner.peek();
      if (scanner.bash && (direction === "<" || direction === ">") && scanner.accept(`${direction}(`)) {
        if (scanner.misses("posixProcessSubstitution")) scanner.fail("syntax error near unexpected token `('");
        const body = readSubstitutionBody(scanner);
        const part: Expansion = typeof body === "string" ? badCommand(body) : { type: "process", direction, body };
        parts.push({ ...part, ...scanner.span(start) });
      } else if (extglob && direction === "(" && last?.type === "literal" && /[?*+@!]$/.test(last.text)) {
        readPatternGroup(scanner, parts);
      } else return parts;
    }
  });
}

export function expectWord(scanner: Scanner, expecting?: string): Word {
  if (scanner.nextOperator() || scanner.atEnd) scanner.unexpected(expecting);
  return readWord(scanner);
}

export function readArithmetic(scanner: Scanner, ends: Ends): Word {
  return wordOf(scanner, () => readQuoted(scanner, ends, '$`"\\', true));
}

/** The subscript in `[...]`, when one starts here. */
export function readIndex(scanner: Scanner): Word | undefined {
  if (!scanner.bash || !scanner.accept("[")) return undefined;
  const { line } = scanner;
  const index = wordOf(scanner, () => readUnquoted(scanner, outside("[", "]", "]")));
  if (!scanner.accept("]")) scanner.unterminated("]", line);
  return index;
}
