import type { Redirect, Word } from "./ast";
import { type PendingHeredoc, type Scanner, ShellSyntaxError } from "./scanner";
import { expectWord, literalWord, readQuoted } from "./words";

const DESCRIPTOR = { bash: /(?:\d+|\{[A-Za-z_]\w*\})(?=[<>](?!\())/y, dash: /\d(?=[<>])/y };

export function parseRedirect(scanner: Scanner): Redirect | undefined {
  scanner.skipBlanks();
  if (scanner.look(DESCRIPTOR[scanner.dialect])?.startsWith("{") && scanner.misses("namedDescriptor")) return undefined;
  const written = scanner.take(DESCRIPTOR[scanner.dialect]);
  const operator = scanner.nextOperator();
  if (!operator || !/[<>]/.test(operator)) return undefined;
  scanner.accept(operator);
  const descriptor = written?.startsWith("{") ? written.slice(1, -1) : written ? Number(written) : undefined;
  const redirect = { operator, descriptor, target: expectWord(scanner) };
  if (operator === "<<" || operator === "<<-") scanner.heredocs.push({ redirect, line: scanner.line });
  return redirect;
}

/** Text in which only `$`, backticks and backslashes are special. */
export function parseTemplate(scanner: Scanner): Word {
  const { text } = scanner;
  const span = scanner.span(0, text.length);
  try {
    return { parts: [{ type: "double", parts: readQuoted(scanner, () => false, "$`\\") }], text, ...span };
  } catch (error) {
    if (scanner.bash && error instanceof ShellSyntaxError)
      return { parts: [{ type: "badSubstitution", text, ...span }], text, ...span };
    throw error;
  }
}

function readHeredoc(scanner: Scanner, { redirect, line }: PendingHeredoc): void {
  const written = redirect.target.text;
  const delimiter = written.replace(/\\(.)|'([^']*)'|"([^"]*)"/g, "$1$2$3");
  const { line: firstLine, position: start } = scanner;
  let end = start;
  let body = "";
  for (;;) {
    if (redirect.operator === "<<-") scanner.take(/\t+/y);
    const atBracket =
      scanner.bash && scanner.inSubstitution && scanner.text.startsWith(`${delimiter})`, scanner.position);
    if (scanner.atEnd || atBracket) {
      const message = `warning: here-document at line ${line} delimited by end-of-file (wanted \`${delimiter}')`;
      if (scanner.bash)
        scanner.warnings.push({ message, line: scanner.line - Number(scanner.atEnd && scanner.text.endsWith("\n")) });
      scanner.accept(delimiter);
      break;
    }
    const text = scanner.take(/[^\n]*/y) ?? "";
    const ended = scanner.accept("\n");
    if (text === delimiter) break;
    end = scanner.position;
    body += ended || scanner.bash ? `${text}\n` : text;
  }
  redirect.target =
    delimiter === written
      ? parseTemplate(scanner.inner(body, firstLine, start))
      : literalWord(body, scanner.span(start, end));
}

/** Passes the end of a line, and the here-documents that follow it. */
export function acceptNewline(scanner: Scanner): boolean {
  scanner.skipBlanks();
  const found = scanner.accept("\n");
  if (found || scanner.atEnd) for (const heredoc of scanner.heredocs.splice(0)) readHeredoc(scanner, heredoc);
  return found;
}

export function skipNewlines(scanner: Scanner): void {
  while (acceptNewline(scanner));
}
