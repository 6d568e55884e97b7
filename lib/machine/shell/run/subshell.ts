import { Signal } from "../../process";
import { Exit, LoopJump, report, Return, ShellError } from "../control";
import { abortStatus } from "../release";
import type { Shell } from "../shell";
import { closeSubstitutions } from "./substitutions";
import { runTrap, signalName } from "./traps";

const SIGKILL = 9;

function statusAfter(shell: Shell, error: unknown): number {
  if (error instanceof Exit || error instanceof Return) return error.status;
  if (error instanceof LoopJump) return 0;
  if (!(error instanceof ShellError)) throw error;
  report(shell, error);
  if (!shell.bash) return 2;
  const inline = shell.family.origin === "c" && shell.subshellDepth === 0;
  const status = error.status ?? (inline && error.ends === "shell" && !shell.options.has("errexit") ? 127 : 1);
  return shell.subshellDepth === 0 ? abortStatus(shell, status) : status;
}

/** Leaves the exit code in `shell.status`. */
export async function runExitTrap(shell: Shell): Promise<void> {
  const { status } = shell;
  try {
    await runTrap(shell, "EXIT");
  } catch (error) {
    const after = statusAfter(shell, error);
    shell.status = error instanceof ShellError && shell.bash && !shell.options.has("errexit") ? status : after;
  }
  shell.traps.delete("EXIT");
}

async function finish(shell: Shell): Promise<number> {
  await runExitTrap(shell);
  shell.descriptors.clear();
  await closeSubstitutions(shell, 0);
  return shell.status;
}

/** Runs a shell or subshell to its end, with its EXIT trap, and gives its exit code. */
export async function runSubshell(shell: Shell, body: () => Promise<number>): Promise<number> {
  try {
    shell.status = await body();
  } catch (error) {
    if (!(error instanceof Signal)) shell.status = statusAfter(shell, error);
    else {
      const name = signalName(error.number);
      if (shell.traps.has(name)) shell.unsupported(`a trap for ${name} when another process sends it`);
      if (shell.bash && error.number !== SIGKILL) await finish(shell);
      if (error.ends === "process") return error.exitCode;
      throw error;
    }
  }
  return finish(shell);
}
