import { MissingInterpreter } from "../../exec";
import { asSystemError, type SystemError } from "../../fs/errors";
import { findProgram } from "../../lookup";
import { DISCARD } from "../../streams";
import { ShellError } from "../control";
import { quote } from "@/lib/shell/escapes";
import { textOf } from "../parameters";
import type { Shell } from "../shell";
import { callFunction } from "./script";
import { runSubshell } from "./subshell";
import { misses } from "../release";

const NOT_FOUND = 127;
const CANNOT_RUN = 126;

function environmentOf(shell: Shell): Record<string, string> {
  const environment = shell.variables.exported();
  for (const [name, { exported, body }] of shell.functions)
    if (exported) environment[`BASH_FUNC_${name}%%`] = `() ${body.text}`;
  return environment;
}

function startFailure(shell: Shell, name: string, error: SystemError): ShellError {
  const fail = (message: string): ShellError =>
    new ShellError(message, "command", error.code === "ENOENT" ? NOT_FOUND : CANNOT_RUN);
  if (!shell.bash) return fail(`${name}: ${error.code === "ENOENT" ? "not found" : error.message}`);
  if (error instanceof MissingInterpreter && misses(shell, "missingInterpreter"))
    return new ShellError(`${name}: ${error.path}: bad interpreter: ${error.message}`, "command", CANNOT_RUN);
  if (error instanceof MissingInterpreter) return fail(`${name}: cannot execute: required file not found`);
  if (error.code === "ENOENT" && !name.includes("/"))
    return fail(`${/\p{Cc}/u.test(name) ? quote(name, "single") : name}: command not found`);
  const path = error.code === "ENOENT" ? name : (error.path ?? name);
  return fail(`${path}: ${shell.fs.stat(shell.path(path))?.kind === "directory" ? "Is a directory" : error.message}`);
}

export async function runExternal(shell: Shell, argv: string[], env = environmentOf(shell)): Promise<number> {
  const [name = "", ...args] = argv;
  const { system, cwd, descriptors } = shell;
  // PATH need not be exported for the shell itself to search it.
  const path = env.PATH === undefined ? findProgram(system.fs, name, cwd, textOf(shell, "PATH")) : undefined;
  try {
    return await system.spawn({
      argv: [path ?? name, ...args],
      cwd,
      env,
      umask: shell.umask,
      stdin: shell.stdin,
      stdout: shell.stdout,
      stderr: descriptors.get(2)?.output ?? DISCARD,
      descriptors: new Map([...descriptors].filter(([number]) => number > 2)),
      fallbackShell: shell.bash ? "/bin/bash" : undefined,
    });
  } catch (error) {
    const failure = asSystemError(error);
    if (failure.code === "EBADF") throw new ShellError(`${name}: write error: ${failure.message}`, "command", 1);
    const handler = shell.bash && shell.functions.get("command_not_found_handle");
    if (!handler || failure.code !== "ENOENT" || name.includes("/") || misses(shell, "notFoundHandler"))
      throw startFailure(shell, name, failure);
    const child = shell.fork();
    return runSubshell(child, () => callFunction(child, "command_not_found_handle", handler, argv));
  }
}
