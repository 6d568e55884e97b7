import type { Span } from "@/lib/shell/parse";

export type { Span };

export interface Word extends Span {
  /** Without its quotes. A variable reads `${NAME}`, and any other expansion `$(...)`. */
  value: string;
}

/** Where a command stands. */
export interface Context {
  /** Its stdin is not the script's own. */
  fed: boolean;
  /** Its stdout is not the script's own. */
  diverted: boolean;
  /** The loop or group that a pipe feeds, which runs in a subshell. */
  pipedBlock?: Span;
  inFunction: boolean;
  /** The branches taken to get here, outermost first. */
  branches: readonly object[];
  /** The command that holds this one in a `$(...)`. */
  owner?: Command;
}

/** A simple command. `[[`, `for` and `case` count as programs, with their words as arguments. */
export interface Command extends Span, Context {
  program: string;
  words: Word[];
  assignments: (Word & { name: string })[];
  /** An operator includes its descriptor, as in `2>&`. A here-document's target is its body. */
  redirects: { operator: string; target: Word }[];
  pipedFrom?: Command;
}

export interface Expansion extends Span {
  name: string;
  /** As in `:-` or `//`. */
  operator?: string;
  quoted: boolean;
  /** It is part of a word that the shell splits at spaces. */
  splits: boolean;
  command: Command;
}

/** A shell script's commands and variables in a flat list, placed to the character so that a fix can edit them. */
export interface Outline {
  commands: Command[];
  expansions: Expansion[];
  /** The names of those that it defines. */
  functions: string[];
  error?: { message: string; line: number };
}

export const NO_OUTLINE: Outline = { commands: [], expansions: [], functions: [] };

export const argumentsOf = (command: Command): string[] => command.words.slice(1).map(({ value }) => value);

export const prints = ({ program }: Command): boolean => program === "echo" || program === "printf";
