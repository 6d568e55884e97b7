import { inputFrom } from "../../streams";
import { textOf } from "../parameters";
import type { Shell } from "../shell";
import type { Command, List, Pipeline, Statement } from "@/lib/shell/syntax/ast";
import { runCommand } from "./commands";
import { BROKEN_PIPE, Pipe } from "./pipe";
import { runSubshell } from "./subshell";
import { handleFailure, takeSignal } from "./traps";
import { misses } from "../release";

/** Other compound commands leave `set -e` and PIPESTATUS to the commands inside them. */
export const CHECKED = new Set(["simple", "subshell", "arithmetic", "conditional"]);

export async function asCondition(shell: Shell, body: () => Promise<number>): Promise<number> {
  const { tested } = shell;
  shell.tested = true;
  try {
    return await body();
  } finally {
    shell.tested = tested;
  }
}

async function runStage(shell: Shell, command: Command, from: Pipe | undefined, to: Pipe | undefined): Promise<number> {
  if (from && !to && shell.options.has("lastpipe")) {
    const { stdin } = shell;
    shell.descriptors.set(0, { input: from.input });
    return runCommand(shell, command).finally(() => shell.descriptors.set(0, { input: stdin }));
  }
  const child = shell.fork();
  if (from) child.descriptors.set(0, { input: from.input });
  if (to) child.descriptors.set(1, { output: to });
  if (command.type === "simple") child.traps.delete("ERR");
  const run = (): Promise<number> => runSubshell(child, () => runCommand(child, command));
  const status = await (to ? to.fill(run) : run());
  Object.assign(shell, { place: child.place, line: command.line, commandText: child.commandText });
  return status;
}

async function runStages(shell: Shell, commands: Command[]): Promise<number> {
  const { scheduler } = shell.system;
  const pipes = commands.slice(1).map(() => new Pipe(scheduler));
  const statuses: number[] = [];
  let slowStages = 0;
  for (const [index, command] of commands.entries()) {
    const { now } = scheduler;
    const [from, to] = [pipes[index - 1], pipes[index]];
    const status = await runStage(shell, command, from, to);
    statuses.push(from && to?.follows(from) ? BROKEN_PIPE : status);
    if (scheduler.now > now && ++slowStages === 2) shell.unsupported("parts of a pipeline waiting at the same time");
  }
  for (const [index, pipe] of [...pipes.entries()].reverse()) {
    if (pipe.broken) statuses[index] = BROKEN_PIPE;
    if (statuses[index + 1] !== BROKEN_PIPE) pipe.checkComplete();
  }
  shell.pipeStatus = statuses;
  return (shell.options.has("pipefail") ? statuses.findLast((status) => status !== 0) : statuses.at(-1)) ?? 0;
}

function reportTime(shell: Shell, milliseconds: number): void {
  if (textOf(shell, "TIMEFORMAT") !== undefined) shell.unsupported("TIMEFORMAT");
  const real = `${Math.floor(milliseconds / 60_000)}m${((milliseconds % 60_000) / 1000).toFixed(3)}s`;
  shell.printError(`\nreal\t${real}\nuser\t0m0.000s\nsys\t0m0.000s\n`);
}

/** An older bash heeds a failure only when the last command is a simple one. */
export function passesOver(shell: Shell, commands: Command[]): boolean {
  const type = commands.at(-1)?.type;
  if (type === "simple" || !(shell.options.has("errexit") || shell.traps.has("ERR"))) return false;
  return misses(shell, type === "arithmetic" || type === "conditional" ? "testErrexit" : "subshellErrexit");
}

async function runPipeline(shell: Shell, { commands, negated, timed }: Pipeline): Promise<number> {
  const startedAt = shell.system.now();
  const trapped = shell.traps.has("ERR");
  const only = commands.length === 1 ? commands[0] : undefined;
  const run = (): Promise<number> => (only ? runCommand(shell, only) : runStages(shell, commands));
  const status = await (negated ? asCondition(shell, run) : run());
  const checked = !only || CHECKED.has(only.type);

  if (only && checked) shell.pipeStatus = [status];
  if (timed) reportTime(shell, shell.system.now() - startedAt);
  shell.status = negated ? Number(status === 0) : status;
  if (shell.family.signal && shell.subshellDepth === 0) await takeSignal(shell, shell.family.signal);
  if (status !== 0 && checked && !negated && !shell.tested && !passesOver(shell, commands))
    await handleFailure(shell, trapped);
  return shell.status;
}

async function runChain(shell: Shell, { first, rest }: Statement): Promise<number> {
  let status = await asCondition(shell, () => runPipeline(shell, first));
  for (const link of rest) {
    if ((status === 0) !== (link.operator === "&&")) continue;
    const run = (): Promise<number> => runPipeline(shell, link.pipeline);
    status = await (link === rest.at(-1) ? run() : asCondition(shell, run));
  }
  return status;
}

function runStatement(shell: Shell, statement: Statement): Promise<number> {
  return statement.rest.length === 0 ? runPipeline(shell, statement.first) : runChain(shell, statement);
}

function startJob(shell: Shell, statement: Statement): number {
  const child = shell.fork(true);
  if (!shell.bash || !shell.stdinRedirected) child.descriptors.set(0, { input: inputFrom("", "file") });
  const [command, piped] = statement.first.commands;
  // One process is enough for `( ... ) &`, and then `exec >file` inside it lets go of the hook's output.
  const flattened = command?.type === "subshell" && !piped && statement.rest.length === 0;
  const body = (): Promise<number> =>
    flattened ? runCommand(child, { ...command, type: "group" }) : runStatement(child, statement);
  const job = shell.system.scheduler.start(
    () => runSubshell(child, body),
    (output) => child.holds(output),
  );
  shell.jobs.push(job);
  shell.lastJobPid = child.pid = job.pid;
  return 0;
}

export async function runList(shell: Shell, list: List): Promise<number> {
  let status = 0;
  for (const statement of list) {
    if (shell.options.has("noexec")) break;
    status = shell.status = statement.background ? startJob(shell, statement) : await runStatement(shell, statement);
  }
  return status;
}
