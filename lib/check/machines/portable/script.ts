import { asMeant } from "@/lib/check/problems/code/shell-outline";
import { groupBy } from "@/lib/claude/group-by";
import { baseName } from "@/lib/machine/paths";
import { parseShell, type Assignment, type Command, type List, type Pipeline, type Statement } from "@/lib/shell/parse";
import { everyCommand, plainText } from "@/lib/shell/read";

/** A shell script, with what the search for differences needs to know of it as a whole. */
export interface Script {
  text: string;
  statements: List;
  commands: Command[];
  stopsOnError: boolean;
  assignmentsTo(name: string): Assignment[];
  callsOf(program: string): Command[];
  /** An array that starts empty under `set -u`, need not be filled, and is never counted. */
  mayBeUnbound(array: string): boolean;
}

export function assignmentsIn(command: Command): Assignment[] {
  if (command.type !== "simple") return [];
  return [...command.assignments, ...command.words.flatMap(({ assignment }) => assignment ?? [])];
}

export const wordsAsText = (command: Command): string[] =>
  command.type === "simple" ? command.words.map(plainText) : [];

export function readScript(original: string): Script {
  const text = asMeant(original);
  const { statements } = parseShell(text);
  const commands = everyCommand(statements);
  const options = commands
    .map(wordsAsText)
    .flatMap(([program, ...args]) => (program === "set" && args[0] !== "--" ? args : []));
  const sets = (letter: string, name: string): boolean =>
    options.some((word) => word === name || (/^-[a-zA-Z]+$/.test(word) && word.includes(letter)));

  const byName = groupBy(commands.flatMap(assignmentsIn), ({ name }) => name);
  const assignmentsTo = (name: string): Assignment[] => byName.get(name) ?? [];
  const byProgram = groupBy(commands, programOf);
  const certain = statements.flatMap(({ first }) => first.commands.flatMap(assignmentsIn));
  const filled = new Set(certain.flatMap(({ name, items }) => (items?.length ? name : [])));
  const counted = new Set(
    Array.from(text.matchAll(/\$\{#(\w+)\[[@*]\]\}|\$\{(\w+)\[[@*]\]:?[-+]/g), ([, a, b]) => a ?? b),
  );
  const stopsOnUnset = sets("u", "nounset") && !options.some((word) => /^\+[a-z]*u/.test(word));

  return {
    text,
    statements,
    commands,
    stopsOnError: sets("e", "errexit"),
    assignmentsTo,
    callsOf: (program) => byProgram.get(program) ?? [],
    mayBeUnbound: (array) =>
      stopsOnUnset &&
      !filled.has(array) &&
      !counted.has(array) &&
      assignmentsTo(array).some(({ items, append }) => items?.length === 0 && !append),
  };
}

export const programOf = (command: Command): string => baseName(wordsAsText(command)[0] ?? "");

export const pipelinesOf = ({ first, rest }: Statement): Pipeline[] => [first, ...rest.map(({ pipeline }) => pipeline)];

/** With those inside them. */
export const commandsIn = (pipelines: Pipeline[]): Command[] =>
  everyCommand(pipelines.map((first) => ({ first, rest: [], background: false })));
