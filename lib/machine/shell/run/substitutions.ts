import { Capture, inputFrom, readText } from "../../streams";
import type { Shell } from "../shell";
import type { List, Word } from "@/lib/shell/syntax/ast";
import { runList } from "./lists";
import { Pipe } from "./pipe";
import { expandTarget, open } from "./redirects";
import { runSubshell } from "./subshell";
import { misses } from "../release";

const FIRST_SUBSTITUTION_DESCRIPTOR = 63;

/** The file in `$(< file)`. */
function loneInput([statement, ...others]: List): Word | undefined {
  const [command, ...piped] = statement?.first.commands ?? [];
  if (command?.type !== "simple" || command.words.length + command.assignments.length > 0) return undefined;
  const [redirect, ...more] = command.redirects;
  const alone = [others, piped, more, statement?.rest ?? []].every(({ length }) => length === 0);
  return alone && redirect?.operator === "<" ? redirect.target : undefined;
}

function withoutFinalNewlines({ platform }: Shell, text: string): string {
  let end = text.length;
  while (text[end - 1] === "\n") end -= platform.dropsReturns && text[end - 2] === "\r" ? 2 : 1;
  return text.slice(0, end);
}

export async function substituteCommand(shell: Shell, body: List): Promise<string> {
  const output = Object.assign(new Capture(), { isSubstituted: true as const });
  const child = shell.fork();
  child.descriptors.set(1, { output });
  child.traceDepth++;
  if (!shell.bash) child.tested = false;
  else if (!shell.options.has("inherit_errexit")) child.options.delete("errexit");

  const file = shell.bash ? loneInput(body) : undefined;
  shell.substitutionStatus = await runSubshell(child, async () => {
    if (!file) return runList(child, body);
    output.write(readText(open(child, "<", await expandTarget(child, file)).input ?? inputFrom("")));
    return 0;
  });
  if (shell.bash) shell.status = shell.substitutionStatus;
  await shell.system.scheduler.untilClosed(output);

  const text = output.text();
  if (shell.bash && text.includes("\0") && !misses(shell, "nullWarning"))
    shell.complain("warning: command substitution: ignored null byte in input");
  return withoutFinalNewlines(shell, text.replaceAll("\0", ""));
}

/** The command in `<(...)` runs now, and the one in `>(...)` once its input is complete. */
export async function substituteProcess(shell: Shell, direction: "<" | ">", body: List): Promise<string> {
  if (shell.posix) shell.caveat("Process substitution works here, but the /bin/sh of macOS refuses it.");
  let number = FIRST_SUBSTITUTION_DESCRIPTOR;
  while (shell.descriptors.has(number)) number--;
  const pipe = new Pipe(shell.system.scheduler);
  const child = shell.fork(direction === ">");
  const run = (): Promise<number> => runSubshell(child, () => runList(child, body));
  shell.lastJobPid = child.pid;

  if (direction === "<") {
    child.descriptors.set(1, { output: pipe });
    const exitCode = await pipe.fill(run);
    shell.descriptors.set(number, { input: pipe.input });
    shell.jobs.push({ pid: child.pid, exitCode, holds: () => false, deadline: Infinity });
    shell.substitutions.push({ number, finish: async () => pipe.checkComplete() });
  } else {
    child.descriptors.set(0, { input: pipe.input });
    shell.descriptors.set(number, { output: pipe });
    shell.substitutions.push({ number, output: pipe, finish: async () => void (await run()) });
  }
  return `/dev/fd/${number}`;
}

/** Closes those from `first` on, except any that `exec` has kept open. */
export async function closeSubstitutions(shell: Shell, first: number): Promise<void> {
  for (const substitution of shell.substitutions.splice(first)) {
    shell.descriptors.delete(substitution.number);
    if (substitution.output && shell.holds(substitution.output)) shell.substitutions.push(substitution);
    else await substitution.finish();
  }
}
