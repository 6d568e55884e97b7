import { LIMITS } from "../../limits";
import { Halt } from "../../process";
import { Exit, report, Return, ShellError } from "../control";
import type { Shell, ShellFunction, Source } from "../shell";
import type { List } from "@/lib/shell/syntax/ast";
import { parseLine } from "@/lib/shell/syntax/lists";
import { type Scanner, ShellSyntaxError, TooDeep } from "@/lib/shell/syntax/scanner";
import { runCommand } from "./commands";
import { runList } from "./lists";
import { keptReader, type ScriptReader } from "./parsed-lines";
import { runTrap } from "./traps";
import { abortStatus, grammarOf, misses } from "../release";

const SYNTAX_ERROR = 2;

function reportSyntaxError(
  shell: Shell,
  { message, line, sourceLine, aftermath }: ShellSyntaxError,
  label: string,
): number {
  const { file, name = shell.name } = shell.source;
  const prefix = shell.bash
    ? `${name}: ${label}line ${line}`
    : `${shell.name}: ${line}${label === "eval: " ? ": eval" : ""}`;
  shell.printError(`${prefix}: ${message}\n${sourceLine === undefined ? "" : `${prefix}: \`${sourceLine}'\n`}`);
  shell.place = { file, line };
  if (aftermath === "stops quietly" && shell.callDepth === 0) return shell.status;
  const status =
    aftermath === "skips the line" || (shell.callDepth > 0 && misses(shell, "usageStatus")) ? 1 : SYNTAX_ERROR;
  if (shell.posix || shell.options.has("errexit")) throw new Exit(abortStatus(shell, status));
  return status;
}

function readLine(shell: Shell, { scanner, nextLine }: ScriptReader): List | undefined {
  scanner.release = grammarOf(shell);
  scanner.extglob = shell.options.has("extglob");
  try {
    return nextLine();
  } finally {
    for (const { message, line } of scanner.warnings.splice(0)) {
      shell.line = line;
      shell.complain(message);
    }
  }
}

/** Reads and runs a line at a time. `label` says in a syntax error where the text came from. */
export async function runScript(shell: Shell, script: string | Scanner, firstLine = 1, label = ""): Promise<number> {
  const reader: ScriptReader =
    typeof script === "string"
      ? keptReader(shell, shell.platform.dropsReturns ? script.replaceAll("\r", "") : script, firstLine)
      : { scanner: script, nextLine: () => parseLine(script) };
  let status = 0;
  for (;;) {
    try {
      const list = readLine(shell, reader);
      if (!list) return status;
      status = await runList(shell, list);
    } catch (error) {
      if (error instanceof TooDeep) throw new Halt("limit", error.message);
      if (error instanceof ShellSyntaxError) {
        status = shell.status = reportSyntaxError(shell, error, label);
        if (error.aftermath !== "skips the line") return status;
        reader.scanner.abandonLine();
        continue;
      }
      if (!(error instanceof ShellError) || error.ends === "shell" || !shell.bash) throw error;
      report(shell, error);
      if (shell.posix) throw new Exit(shell.family.origin === "c" ? 127 : 1);
      if (shell.options.has("errexit") && error.ends !== "sum") throw new Exit(abortStatus(shell, 1));
      status = shell.status = 1;
    }
  }
}

export async function deeper(shell: Shell, body: () => Promise<number>): Promise<number> {
  if (shell.callDepth >= LIMITS.callDepth) {
    throw new Halt(
      "runaway",
      `The hook was stopped: its calls nest more than ${LIMITS.callDepth} deep, as in a function that calls itself forever.`,
    );
  }
  shell.callDepth++;
  try {
    // Waiting empties the engine's own stack.
    await Promise.resolve();
    return await body();
  } finally {
    shell.callDepth--;
  }
}

/** Runs a function or sourced file, which `return` leaves. */
export async function inFrame(
  shell: Shell,
  name: string,
  source: Source,
  args: string[] | undefined,
  body: () => Promise<number>,
): Promise<number> {
  const { source: caller, positional, line } = shell;
  shell.frames.push({ name, caller, line: shell.reportedLine });
  shell.source = source;
  shell.positional = args ?? positional;
  try {
    shell.status = await deeper(shell, body).catch((error: unknown) => {
      if (error instanceof Return) return error.status;
      throw error;
    });
    await runTrap(shell, "RETURN");
    shell.line = line;
    return shell.status;
  } finally {
    shell.frames.pop();
    shell.source = caller;
    if (args) shell.positional = positional;
  }
}

export async function callFunction(
  shell: Shell,
  name: string,
  { body, source }: ShellFunction,
  args: string[],
): Promise<number> {
  // Debian's dash gives up at this depth by itself, and its exit code is 2.
  if (!shell.bash && shell.callDepth >= LIMITS.callDepth)
    throw new ShellError(`Maximum function recursion depth (${LIMITS.callDepth}) reached`, "shell");
  const { loopDepth, traps } = shell;
  const hidden = [...traps].filter(([trap]) => trap === "RETURN" || (trap === "ERR" && !shell.options.has("errtrace")));
  for (const [trap] of hidden) traps.delete(trap);
  shell.loopDepth = 0;
  shell.callersLoops += loopDepth;
  shell.variables.push("function");
  let keepsLocals = false;
  try {
    return await inFrame(shell, name, source, args, () => runCommand(shell, body));
  } catch (error) {
    // Dash's EXIT trap sees the locals of the function that exits.
    keepsLocals = error instanceof Exit && !shell.bash;
    throw error;
  } finally {
    if (!keepsLocals) shell.variables.pop();
    shell.loopDepth = loopDepth;
    shell.callersLoops -= loopDepth;
    for (const [trap, handler] of hidden) if (!traps.has(trap)) traps.set(trap, handler);
  }
}
