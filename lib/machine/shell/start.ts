import { baseName } from "../paths";
import { asSystemError } from "../fs/errors";
import { findProgram } from "../lookup";
import type { Input, Process } from "../process";
import { toBytes } from "@/lib/shell/bytes";
import { readText } from "../streams";
import { applyOptions } from "./builtins/settings";
import { ShellError } from "./control";
import { BASH_DEFAULTS, setOption } from "./options";
import { parseShell } from "@/lib/shell/parse";
import { runScript } from "./run/script";
import { runSubshell } from "./run/subshell";
import { Shell } from "./shell";
import { importOptions, readStartUpFiles } from "./start-up";
import type { Dialect } from "@/lib/shell/syntax/ast";
import { isName } from "@/lib/shell/syntax/commands";
import { Scanner } from "@/lib/shell/syntax/scanner";
import { BASH_5, lacksWord } from "./release";

const USER_ID = "1000";
const FALLBACK_PATH = "/usr/local/bin:/usr/bin:/bin";

function importEnvironment(shell: Shell, env: Record<string, string>): void {
  for (const [name, value] of Object.entries(env)) {
    const functionName = shell.bash && /^BASH_FUNC_(.+)%%$/.exec(name)?.[1];
    const definition = functionName ? parseShell(functionName + value).statements[0]?.first.commands[0] : undefined;
    if (definition?.type === "function")
      shell.functions.set(definition.name, { body: definition.body, source: { name: "environment" }, exported: true });
    else if (isName(name)) Object.assign(shell.variables.edit(name), { value, flags: "x" });
  }
}

function defineVariables(shell: Shell, env: Record<string, string>): void {
  const define = (flags: string, values: Record<string, string | string[]>): void => {
    for (const [name, value] of Object.entries(values)) Object.assign(shell.variables.edit(name), { value, flags });
  };
  define("", { PATH: FALLBACK_PATH, PS4: "+ ", PPID: String(shell.system.scheduler.parentPid) });
  if (shell.bash) {
    const { version } = shell.release;
    const { osType, machineType, uname } = shell.platform.identity;
    const path = findProgram(shell.system.fs, shell.name, shell.cwd, env.PATH) ?? "/bin/bash";
    define("", { BASH: path, BASH_VERSION: version, HOSTNAME: "playground", TERM: "dumb", OPTERR: "1" });
    define("", { OSTYPE: osType, HOSTTYPE: uname.m, MACHTYPE: machineType });
    define("ir", { UID: USER_ID, EUID: USER_ID });
    define("r", { BASH_VERSINFO: [...version.split(/\W+/), machineType] });
  }
  importEnvironment(shell, env);
  define("", { IFS: " \t\n", OPTIND: "1" });
  define("x", { PWD: shell.cwd });
  if (shell.bash) define("x", { SHLVL: String((Number(env.SHLVL) || 0) + 1) });
  if (shell.bash) importOptions(shell, env);
}

function readScriptFile(shell: Shell, name: string): string {
  const { fs, cwd } = shell;
  const found =
    shell.bash && !fs.stat(shell.path(name))
      ? (findProgram(fs, name, cwd, shell.variables.exported().PATH) ?? name)
      : name;
  try {
    const text = fs.readText(shell.path(found));
    shell.name = name;
    shell.source = { name: found, file: fs.realPath(shell.path(found)) };
    return text;
  } catch (error) {
    const { code, message } = asSystemError(error);
    if (shell.bash) throw new ShellError(`${name}: ${message}`, "shell", code === "ENOENT" ? 127 : 126);
    throw new ShellError(`cannot open ${name}: ${code === "ENOENT" ? "No such file" : message}`);
  }
}

/** When bash reads its script from stdin, a command that reads stdin too eats the lines after it. */
function unreadScript(scanner: Scanner): Input {
  function take(end: number): Uint8Array {
    const start = scanner.position;
    scanner.position = Math.min(end, scanner.text.length);
    return toBytes(scanner.since(start));
  }
  return {
    kind: "pipe",
    read: (limit = Infinity) => take(scanner.position + limit),
    readUntil: (delimiter) =>
      take(scanner.text.indexOf(String.fromCharCode(delimiter), scanner.position) + 1 || Infinity),
  };
}

async function runInvocation(shell: Shell, args: string[]): Promise<number> {
  const longOptions: string[] = [];
  while (shell.bash && /^--./.test(args[0] ?? "")) {
    const option = args.shift() ?? "";
    if (option === "--version") {
      shell.print(`GNU bash, version ${shell.release.version} (${shell.platform.identity.machineType})\n`);
      return 0;
    }
    longOptions.push(option);
    if (option === "--posix") setOption(shell, "posix", true);
    else if (!["--norc", "--noprofile", "--login"].includes(option)) shell.unsupported(`bash ${option}`);
  }
  const modes = applyOptions(shell, args, "csli");
  if (args[0] === "--" || args[0] === "-") args.shift();

  const operand = modes.includes("s") && !modes.includes("c") ? undefined : args.shift();
  shell.positional = args;
  await readStartUpFiles(shell, { modes, longOptions });
  if (modes.includes("c")) {
    if (operand === undefined) throw new ShellError("-c: option requires an argument", "shell", 2);
    shell.family.origin = "c";
    shell.name = args.shift() ?? shell.name;
    // Given one command alone, bash becomes that program. Debian's dash stays on as its parent.
    if (shell.bash && !/[;&|<>\n]/.test(operand)) shell.system.scheduler.giveWay();
    return runScript(shell, operand, 1, "-c: ");
  }
  if (operand !== undefined) return runScript(shell, readScriptFile(shell, operand));
  shell.family.origin = "s";
  const scanner = new Scanner(readText(shell.stdin), shell.dialect);
  if (shell.bash) shell.descriptors.set(0, { input: unreadScript(scanner) });
  return runScript(shell, scanner);
}

export async function runShell(process: Process, dialect: Dialect, release = BASH_5): Promise<number> {
  const [name = dialect, ...args] = process.argv;
  const shell = new Shell(process, dialect, name);
  shell.release = release;
  if (shell.bash) shell.options = new Set(BASH_DEFAULTS.filter((option) => !lacksWord(shell, "shopt", option)));
  if (shell.bash && baseName(name) === "sh")
    for (const option of ["posix", ...shell.platform.shOptions]) setOption(shell, option, true);
  defineVariables(shell, process.env);

  const status = await runSubshell(shell, () => runInvocation(shell, args));
  const { file, line } = shell.place;
  if (file !== undefined) process.system.exitAt(file, line);
  return status;
}
