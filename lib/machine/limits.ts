import { SYNTAX_DEPTH } from "@/lib/shell/syntax/scanner";

const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  /** Real time for one simulation, after which the sandbox is killed. */
  realSeconds: 10,
  /** Work in one run of a hook, past which it is stopped. A shell command is one step. */
  steps: 100_000,
  stepsPerSubshell: 4,
  stepsPerProgram: 50,
  /** Shell functions, `source` and `eval` inside one another. */
  callDepth: 1000,
  /** Programs started by one another. */
  processDepth: 64,
  /** Background jobs at one time. */
  jobs: 100,
  syntaxDepth: SYNTAX_DEPTH,
  /** For each of a hook's stdout and stderr. */
  outputBytes: 4 * MEGABYTE,
  /** Output that is still coming after this much is taken to have no end. */
  endlessOutputBytes: 16 * MEGABYTE,
  /** Through one pipe, or in one shell variable. */
  pipeBytes: 8 * MEGABYTE,
  /** From one opening of /dev/urandom. */
  randomBytes: MEGABYTE,
  /** Words that one brace expansion makes. */
  expandedWords: 200_000,
  arrayIndex: 10_000_000,
  fileSystemBytes: 32 * MEGABYTE,
  files: 20_000,
  /** Later commands are listed only when their line is new. */
  tracedCommands: 2000,
} as const;

export function megabytes(bytes: number): string {
  return `${bytes / MEGABYTE} MB`;
}
