import { findBuiltin, runBuiltin, SPECIAL_BUILTINS } from "../builtins";
import { Exit, report, Return, ShellError } from "../control";
import { quote } from "@/lib/shell/escapes";
import { addWord } from "../expand/words";
import { readonlyError, textOf } from "../parameters";
import type { Shell } from "../shell";
import { after, gather, type Soon } from "../soon";
import type { Assignment, CommandOf, Word } from "@/lib/shell/syntax/ast";
import { applyAssignment, expandAssignment, type ExpandedItem, targetText, tracedAssignment } from "./assignments";
import { runExternal } from "./external";
import { redirect, type Saved } from "./redirects";
import { callFunction } from "./script";
import { echoCommand, record } from "./tracing";

/** The `(...)` of a declaration's arguments, by the text up to each `=`. */
export type ArrayArguments = Map<string, ExpandedItem[]>;

function expandArguments(shell: Shell, words: Word[], arrays: ArrayArguments): Soon<string[]> {
  return gather(words, (word, argv: string[]) => {
    if (!word.assignment) return addWord(shell, word, argv);
    return after(expandAssignment(shell, word.assignment), (assignment) => {
      if (assignment.items) arrays.set(targetText(assignment), assignment.items);
      argv.push(targetText(assignment) + assignment.text);
    });
  });
}

async function runAssignments(shell: Shell, assignments: Assignment[], temporary: boolean): Promise<void> {
  for (const written of assignments) {
    const assignment = await expandAssignment(shell, written);
    const { name } = assignment;
    if (shell.options.has("xtrace")) await echoCommand(shell, tracedAssignment(shell, assignment));
    if (temporary && shell.variables.get(name)?.flags.includes("r")) {
      if (shell.posix) throw readonlyError(shell, name);
      report(shell, readonlyError(shell, name));
      continue;
    }
    if (temporary && assignment.items) shell.unsupported("an array assigned for one command");
    if (temporary) {
      const value = textOf(shell, name);
      Object.assign(shell.variables.edit(name, shell.variables.innermost), { value, flags: "x" });
    }
    applyAssignment(shell, assignment);
  }
}

/** A builtin or a program, passing over any function of that name. */
export function invokeCommand(shell: Shell, argv: string[], arrays: ArrayArguments = new Map()): Soon<number> {
  const builtin = findBuiltin(shell, argv[0] ?? "");
  return builtin ? runBuiltin(shell, builtin, argv, arrays) : runExternal(shell, argv);
}

export async function runSimple(shell: Shell, command: CommandOf<"simple">, saved: Saved): Promise<number> {
  const { assignments, redirects, text, line } = command;
  const arrays: ArrayArguments = new Map();
  let traced;
  let temporary = false;
  let special = false;
  shell.substitutionStatus = undefined;
  if (shell.runningTraps.length === 0) shell.commandText = text;
  try {
    const argv = await expandArguments(shell, command.words, arrays);
    const [name, ...args] = argv;
    special = shell.posix && (SPECIAL_BUILTINS.has(name ?? "") || (name === "local" && !shell.bash));
    const lasting = special
      ? name !== "exec"
      : name === "export" && assignments.every((each) => args.includes(each.name));
    temporary = name !== undefined && assignments.length > 0 && !lasting;
    if (temporary) shell.variables.push("temporary");
    if (!shell.bash) for (const request of redirects) await redirect(shell, request, saved);
    if (assignments.length > 0) await runAssignments(shell, assignments, temporary);
    if (name !== undefined && shell.options.has("xtrace")) {
      await echoCommand(shell, argv.map((word) => (shell.bash ? quote(word, "ifNeeded") : word)).join(" "));
    }
    if (shell.bash) for (const request of redirects) await redirect(shell, request, saved);
    if (name === "exec" && args.length === 0) saved.clear();

    traced = record(shell, text, line);
    const definition = shell.functions.get(name ?? "");
    if (name === undefined) traced.exitCode = shell.substitutionStatus ?? 0;
    else
      traced.exitCode = await (definition
        ? callFunction(shell, name, definition, args)
        : invokeCommand(shell, argv, arrays));
    shell.lastArgument = argv.at(-1) ?? "";
    return traced.exitCode;
  } catch (error) {
    traced ??= record(shell, text, line);
    if (error instanceof Exit || error instanceof Return) traced.exitCode = error.status;
    if (!(error instanceof ShellError)) throw error;
    traced.exitCode = error.status ?? (shell.bash ? 1 : 2);
    if (!special || error.ends !== "command") throw error;
    report(shell, error);
    throw new Exit(traced.exitCode);
  } finally {
    if (temporary) shell.variables.pop();
  }
}
