import { Endless, OutOfSteps } from "../../scheduler";
import { evaluate } from "../arithmetic";
import { Exit, LoopJump, report, ShellError } from "../control";
import { expandPattern, expandText, expandWords } from "../expand/words";
import { assign } from "../parameters";
import type { Shell } from "../shell";
import { after, type Soon } from "../soon";
import type { Command, CommandOf, List, Word } from "@/lib/shell/syntax/ast";
import { isName } from "@/lib/shell/syntax/commands";
import { testCondition } from "./conditional";
import { LoopWatch } from "./endless";
import { asCondition, CHECKED, passesOver, runList } from "./lists";
import { redirect, restore, type Saved } from "./redirects";
import { runSimple } from "./simple";
import { runExitTrap, runSubshell } from "./subshell";
import { closeSubstitutions } from "./substitutions";
import { echoCommand, record } from "./tracing";
import { handleFailure } from "./traps";

/** Reports a fault that ends only the current command, and lets any other through. */
export function failCommand(shell: Shell, error: unknown): number {
  if (!(error instanceof ShellError) || error.ends !== "command") throw error;
  report(shell, error);
  return error.status ?? (shell.bash ? 1 : 2);
}

async function runLoop(shell: Shell, loop: Command & { body: List }, next: () => Soon<boolean>): Promise<number> {
  const watch = new LoopWatch(shell, loop);
  let status = 0;
  shell.loopDepth++;
  try {
    for (;;) {
      try {
        watch.startRound();
        if (!(await next())) return status;
        status = await runList(shell, loop.body);
      } catch (error) {
        if (error instanceof OutOfSteps && watch.isEndless) throw new Endless();
        if (!(error instanceof LoopJump) || --error.levels > 0) throw error;
        status = shell.status = 0;
        if (error.kind === "break") return status;
      }
    }
  } finally {
    shell.loopDepth--;
  }
}

async function runFor(shell: Shell, loop: CommandOf<"for">): Promise<number> {
  const { name, words, line } = loop;
  if (!isName(name)) throw new ShellError(`\`${name}': not a valid identifier`);
  const values = (words ? await expandWords(shell, words) : shell.positional).values();
  const header = `for ${name} in ${words?.map(({ text }) => text).join(" ") ?? '"$@"'}`;
  record(shell, header, line);
  return runLoop(shell, loop, async () => {
    const { done, value } = values.next();
    if (done) return false;
    if (shell.bash && shell.options.has("xtrace")) await echoCommand(shell, header);
    assign(shell, name, value);
    return true;
  });
}

/** A fault in `(( ))` only fails the command, where one in `$(( ))` gives up the line. */
export function evaluateAs(shell: Shell, label: string, text: string): bigint {
  try {
    return evaluate(shell, text);
  } catch (error) {
    throw error instanceof ShellError && error.ends === "sum" ? new ShellError(`${label}: ${error.message}`) : error;
  }
}

async function isNonZero(shell: Shell, expression: Word): Promise<boolean> {
  const text = await expandText(shell, expression, "quoted");
  if (shell.options.has("xtrace")) await echoCommand(shell, `(( ${text} ))`);
  return evaluateAs(shell, "((", text) !== 0n;
}

async function runArithmeticFor(shell: Shell, loop: CommandOf<"arithmeticFor">): Promise<number> {
  const { setup, condition, step, line } = loop;
  record(shell, `for ((${setup.text};${condition.text};${step.text}))`, line);
  let next = setup;
  return runLoop(shell, loop, async () => {
    await isNonZero(shell, next);
    next = step;
    return condition.text.trim() === "" || isNonZero(shell, condition);
  });
}

async function runCase(shell: Shell, { subject, clauses, line }: CommandOf<"case">): Promise<number> {
  const text = await expandText(shell, subject);
  record(shell, `case ${subject.text} in`, line);
  if (shell.bash && shell.options.has("xtrace")) await echoCommand(shell, `case ${subject.text} in`);
  let status = 0;
  let matched = false;
  for (const { patterns, body, terminator } of clauses) {
    for (const pattern of patterns) matched ||= (await expandPattern(shell, pattern)).matches(text);
    if (!matched) continue;
    status = await runList(shell, body);
    if (terminator === ";;") break;
    matched = terminator === ";&";
  }
  return status;
}

function runTest(shell: Shell, { text, line }: Command, test: () => Soon<number>): Soon<number> {
  const traced = record(shell, text, line);
  return after(test(), (status) => (traced.exitCode = status));
}

function holds(shell: Shell, condition: List): Soon<boolean> {
  return after(
    asCondition(shell, () => runList(shell, condition)),
    (status) => status === 0,
  );
}

async function runIf(shell: Shell, { branches, otherwise = [], line }: CommandOf<"if">): Promise<number> {
  for (const { condition, body } of branches) if (await holds(shell, condition)) return runList(shell, body);
  // A condition may have ended in another file's function, but this status is the `if`'s own.
  if (shell.place.file !== shell.source.file) shell.place = { file: shell.source.file, line };
  return runList(shell, otherwise);
}

async function runInSubshell(shell: Shell, { body, text }: Command & { body: List }): Promise<number> {
  const child = shell.fork();
  child.loopDepth = 0;
  const status = await runSubshell(child, () => runList(child, body));
  Object.assign(shell, { place: child.place, commandText: text.replace(/^\(\s*(.*?)\s*\)$/s, "( $1 )") });
  return status;
}

function runCompound(shell: Shell, command: Exclude<Command, { type: "simple" }>): Soon<number> {
  switch (command.type) {
    case "group":
      return runList(shell, command.body);
    case "subshell":
      return runInSubshell(shell, command);
    case "if":
      return runIf(shell, command);
    case "while":
    case "until":
      return runLoop(shell, command, () =>
        after(holds(shell, command.condition), (isTrue) => isTrue === (command.type === "while")),
      );
    case "for":
      return runFor(shell, command);
    case "arithmeticFor":
      return runArithmeticFor(shell, command);
    case "case":
      return runCase(shell, command);
    case "function":
      if (shell.posix && !isName(command.name))
        throw new ShellError(`\`${command.name}': not a valid identifier`, "shell", 2);
      shell.functions.set(command.name, { body: command.body, source: { name: "environment", ...shell.source } });
      return 0;
    case "arithmetic":
      return runTest(shell, command, () => after(isNonZero(shell, command.expression), (isTrue) => Number(!isTrue)));
    case "conditional":
      return runTest(shell, command, () => testCondition(shell, command.condition));
    case "unsupported":
      shell.unsupported(command.keyword);
      return 1;
  }
}

export async function runCommand(shell: Shell, command: Command): Promise<number> {
  shell.line = command.line;
  shell.system.scheduler.step();
  const substitutions = shell.substitutions.length;
  const saved: Saved = new Map();
  try {
    if (command.type === "simple") return await runSimple(shell, command, saved);
    for (const request of command.redirects) await redirect(shell, request, saved);
    return await runCompound(shell, command);
  } catch (error) {
    // Bash runs its EXIT trap inside the redirections of a block that fails.
    if (
      error instanceof Exit &&
      shell.bash &&
      saved.size > 0 &&
      command.type !== "simple" &&
      shell.frames.length === 0
    ) {
      shell.status = error.status;
      await runExitTrap(shell);
      throw new Exit(shell.status);
    }
    // Reported here, while the redirections still hold.
    if (error instanceof ShellError) report(shell, error);
    shell.status = failCommand(shell, error);
    if (!CHECKED.has(command.type) && !shell.tested && !passesOver(shell, [command])) await handleFailure(shell, true);
    return shell.status;
  } finally {
    restore(shell, saved);
    if (shell.substitutions.length > substitutions) await closeSubstitutions(shell, substitutions);
  }
}
