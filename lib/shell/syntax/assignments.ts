import type { ArrayItem, Assignment } from "./ast";
import { skipNewlines } from "./redirects";
import type { Scanner } from "./scanner";
import { literalWord, readIndex, readWord } from "./words";

const TARGET = { bash: /[A-Za-z_]\w*(?=\+?=|\[[^\n]*\]\+?=)/y, dash: /[A-Za-z_]\w*(?==)/y };

/** From the subscript, if there is one, through the `=`. */
function readEquals(scanner: Scanner): Omit<ArrayItem, "value"> | undefined {
  const index = readIndex(scanner);
  const append = scanner.accept("+=");
  return append || scanner.accept("=") ? { index, append } : undefined;
}

function parseItem(scanner: Scanner): ArrayItem {
  const start = scanner.position;
  const target = scanner.look(/\[[^\n]*\]\+?=/y) && readEquals(scanner);
  if (target) return { ...target, value: readWord(scanner) };
  scanner.position = start;
  if (scanner.nextOperator()) scanner.unexpected(undefined, "skips the line");
  return { append: false, value: readWord(scanner) };
}

/** After the opening bracket of `name=(...)`. */
export function parseItems(scanner: Scanner): ArrayItem[] {
  const { line } = scanner;
  const items: ArrayItem[] = [];
  for (skipNewlines(scanner); !scanner.accept(")"); skipNewlines(scanner)) {
    if (scanner.atEnd) scanner.unterminated(")", line);
    items.push(parseItem(scanner));
  }
  return items;
}

/** Undefined, with nothing read, when the next word is no assignment. */
export function parseAssignment(scanner: Scanner): Assignment | undefined {
  const start = scanner.position;
  const name = scanner.take(TARGET[scanner.dialect]);
  const target = name && readEquals(scanner);
  if (!target) {
    scanner.position = start;
    return undefined;
  }
  if (scanner.bash && scanner.accept("("))
    return { name, ...target, value: literalWord("", scanner.span(scanner.position)), items: parseItems(scanner) };
  return { name, ...target, value: readWord(scanner) };
}
