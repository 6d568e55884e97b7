import type { Command, Condition, Expansion, List, Part, Span, Word } from "./syntax/ast";

/** The text of a word's parts without quotes, where `show` gives each expansion's. */
export function valueOf(parts: Part[], show: (expansion: Expansion & Span) => string): string {
  return flatParts(parts)
    .map((part) => (part.type === "literal" ? part.text : show(part)))
    .join("");
}

/** Double quotes are opened, and the text inside them is marked as quoted. */
export function flatParts(parts: Part[], quoted = false): Exclude<Part, { type: "double" }>[] {
  return parts.flatMap((part) => {
    if (part.type === "double") return flatParts(part.parts, true);
    return part.type === "literal" && quoted ? { ...part, quoted } : part;
  });
}

/** Undefined when something in it expands. */
export function literalOf(parts: Part[]): string | undefined {
  return flatParts(parts).every(({ type }) => type === "literal") ? valueOf(parts, () => "") : undefined;
}

/** Without its quotes, or as written when something in it expands. */
export const plainText = (word: Word): string => literalOf(word.parts) ?? word.text;

function wordsOfCondition(condition: Condition): Word[] {
  if (condition.type === "not") return wordsOfCondition(condition.operand);
  if (condition.type === "unary") return [condition.operand];
  if (condition.type === "binary") return [condition.left, condition.right];
  return [condition.left, condition.right].flatMap(wordsOfCondition);
}

/** A simple command's words, or those that `[[`, `for` and `case` look at. */
export function wordsOf(command: Command): Word[] {
  if (command.type === "conditional") return wordsOfCondition(command.condition);
  if (command.type === "case") return [command.subject];
  return command.type === "simple" || command.type === "for" ? (command.words ?? []) : [];
}

/** The values that are set in front of a command, or by `export` and its like. */
export function assignedWords(command: Command): Word[] {
  if (command.type !== "simple") return [];
  return [...command.assignments, ...command.words.flatMap(({ assignment }) => assignment ?? [])].flatMap(
    (assignment) => (assignment.items ?? [assignment]).map(({ value }) => value),
  );
}

export function innerLists(command: Command): List[] {
  if (command.type === "if") {
    return [...command.branches.flatMap(({ condition, body }) => [condition, body]), command.otherwise ?? []];
  }
  if (command.type === "case") return command.clauses.map(({ body }) => body);
  if (command.type === "while" || command.type === "until") return [command.condition, command.body];
  return "body" in command && Array.isArray(command.body) ? [command.body] : [];
}

function substitutionsIn(word: Word | undefined): List[] {
  return flatParts(word?.parts ?? []).flatMap((part) => {
    if (part.type === "parameter") return [part.index, part.operand, part.second].flatMap(substitutionsIn);
    if (part.type === "arithmetic") return substitutionsIn(part.expression);
    return "body" in part ? [part.body] : [];
  });
}

/** What the substitutions in a command's own words run. */
export function substitutionsOf(command: Command): List[] {
  const words = [
    ...assignedWords(command),
    ...wordsOf(command).filter(({ assignment }) => !assignment),
    ...command.redirects.map(({ target }) => target),
  ];
  return words.flatMap(substitutionsIn);
}

function withInner(command: Command): Command[] {
  if (command.type === "function") return [command, ...withInner(command.body)];
  return [command, ...[...substitutionsOf(command), ...innerLists(command)].flatMap(everyCommand)];
}

/** Each command, followed by those in its substitutions and its body. */
export function everyCommand(list: List): Command[] {
  return list
    .flatMap(({ first, rest }) => [first, ...rest.map(({ pipeline }) => pipeline)])
    .flatMap(({ commands }) => commands.flatMap(withInner));
}
