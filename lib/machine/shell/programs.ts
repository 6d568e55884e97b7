import { baseName } from "../paths";
import type { Program, Programs } from "../process";
import { findBuiltin } from "./builtins";
import { ShellError } from "./control";
import { env, sleep, timeout } from "./launchers";
import { Shell } from "./shell";
import { runShell } from "./start";
import { BASH_3 } from "./release";

/** For when something other than a shell starts a builtin, as `xargs echo` does. */
const builtinAsProgram: Program = async (process) => {
  const [path = "", ...args] = process.argv;
  const name = baseName(path);
  const shell = new Shell(process, "bash", path);
  try {
    return (await findBuiltin(shell, name)?.(shell, args, { name, arrays: new Map() })) ?? 1;
  } catch (error) {
    if (!(error instanceof ShellError)) throw error;
    shell.complain(error.message);
    return error.status ?? 1;
  }
};

/** Programs that only some platforms lay out, under another name. */
export const OTHER_SHELLS: Programs = { "bash-3.2": (process) => runShell(process, "bash", BASH_3) };

export const SHELL_PROGRAMS: Programs = {
  bash: (process) => runShell(process, "bash"),
  dash: (process) => runShell(process, "dash"),
  sh: (process) => runShell(process, process.system.setup.environment.sh),
  true: () => 0,
  false: () => 1,
  ...{ env, sleep, timeout },
  ...Object.fromEntries(["echo", "printf", "test", "[", "pwd", "kill"].map((name) => [name, builtinAsProgram])),
};
