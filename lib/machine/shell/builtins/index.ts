import { SystemError } from "../../fs/errors";
import { BuiltinError, ShellError } from "../control";
import type { ArrayArguments } from "../run/simple";
import type { Shell } from "../shell";
import { isPending, type Soon } from "../soon";
import { type Builtin } from "./builtin";
import { compgen } from "./compgen";
import { declare, unset } from "./declarations";
import { echo } from "./echo";
import { caller, evaluateArguments, evaluateText, exec, exit, jump, returnFrom, shift, source } from "./flow";
import { cd, dirs, popd, pushd, pwd, umask } from "./folders";
import { getopts } from "./getopts";
import { disown, jobs, kill, trap, wait } from "./jobs";
import { alias, builtin, command, hash, type } from "./lookup";
import { printf } from "./printf";
import { mapfile, read } from "./read";
import { set, shopt } from "./settings";
import { test } from "./test";
import { missesWord } from "../release";

export const SPECIAL_BUILTINS = new Set(
  ": . break continue eval exec exit export readonly return set shift times trap unset".split(" "),
);

const unsupported: Builtin = (shell, _args, { name }) => {
  shell.unsupported(`the builtin ${name}`);
  return 0;
};

function createTables(): Record<Shell["dialect"], Map<string, Builtin>> {
  const named = (names: string, run: Builtin): [string, Builtin][] => names.split(" ").map((name) => [name, run]);
  const common: [string, Builtin][] = [
    ...Object.entries({ alias, cd, command, echo, exec, exit, getopts, hash, jobs, kill, printf, pwd, read, set }),
    ...Object.entries({ shift, trap, type, umask, unset, wait, eval: evaluateText, return: returnFrom, ".": source }),
    ...named(": true unalias", () => 0),
    ...named("false", () => 1),
    ...named("test [", test),
    ...named("break continue", jump),
    ...named("export readonly local", declare),
    ...named("ulimit times fg bg", unsupported),
  ];
  const bashOnly: [string, Builtin][] = [
    ...Object.entries({ builtin, caller, compgen, dirs, disown, popd, pushd, shopt, source, let: evaluateArguments }),
    ...named("declare typeset", declare),
    ...named("mapfile readarray", mapfile),
    ...named("bind complete compopt enable fc help history logout suspend", unsupported),
  ];
  return { dash: new Map(common), bash: new Map([...common, ...bashOnly]) };
}

// Builtins and the executor import each other, so the tables wait until every module has loaded.
let tables: ReturnType<typeof createTables> | undefined;

export function findBuiltin(shell: Shell, name: string): Builtin | undefined {
  if (missesWord(shell, "builtins", name)) return undefined;
  return (tables ??= createTables())[shell.dialect].get(name);
}

/** Words a fault as the builtin's own. */
function fail(shell: Shell, name: string, error: unknown): never {
  if (error instanceof SystemError) throw new ShellError(`${name}: write error: ${error.message}`, "command", 1);
  if (!(error instanceof ShellError) || error.reported) throw error;
  if (error instanceof BuiltinError) throw new ShellError(`${name}: ${error.message}`, error.ends, error.status);
  if (!shell.bash) throw new ShellError(`${name}: ${error.message}`, "command", error.status);
  throw error.ends === "line" ? new ShellError(error.message) : error;
}

export function runBuiltin(shell: Shell, run: Builtin, argv: string[], arrays: ArrayArguments): Soon<number> {
  const name = argv[0] ?? "";
  try {
    const status = run(shell, argv.slice(1), { name, arrays });
    return isPending(status) ? status.catch((error: unknown) => fail(shell, name, error)) : status;
  } catch (error) {
    return fail(shell, name, error);
  }
}
