// What happens where Git Bash ends and a Windows program begins.
import { toBytes, toText } from "@/lib/shell/bytes";
import { fromNative, isDrivePath, toMixed } from "../../drives";
import { platformOf } from "../../platform/platforms";
import { WINDOWS_DIFFERENCES } from "../../platform/windows-differences";
import type { Output, Process, Program, SpawnRequest } from "../../process";
import { withoutShellFolders } from "./rooted";
import { checkStartable } from "./startable";

/** What Node's `exec` and Python's `shell=True` start. */
const COMMAND_SHELL = "/c/Windows/System32/cmd";

type Crossing = (process: Process) => Process;

/** Git Bash rewrites what looks like one of its paths, even if it was meant as something else. */
const converted = (word: string): string => (/^\/(?!dev\/)[\w.][^\n:;]*$/.test(word) ? toMixed(word) : word);
const restored = (word: string): string => (isDrivePath(word) ? fromNative(word) : word);

function rewriting(output: Output, rewrite: (text: string) => string): Output {
  return { kind: output.kind, write: (data) => output.write(rewrite(toText(toBytes(data)))) };
}

function withConvertedArguments(process: Process): Process {
  const [name = "", ...args] = process.argv;
  return { ...process, argv: [name, ...args.map(converted)] };
}

/** The machine itself needs PATH as it is, and its own programs need HOME so. */
function interpreter(process: Process): Process {
  const { system, env } = process;
  const variables = Object.entries(env).map(([name, value]) => [name, name === "PATH" ? value : converted(value)]);
  async function spawn(given: SpawnRequest): Promise<number> {
    const [shell, option, ...line] = given.argv;
    const child = shell === "/bin/sh" && option === "-c" ? { ...given, argv: [COMMAND_SHELL, "/c", ...line] } : given;
    checkStartable(system, child);
    const { HOME } = child.env;
    return system.spawn(HOME ? { ...child, env: { ...child.env, HOME: restored(HOME) } } : child);
  }
  return {
    ...withConvertedArguments(process),
    env: Object.fromEntries(variables),
    system: { ...system, spawn, fs: withoutShellFolders(system) },
  };
}

/** Git takes a path in any spelling, and prints `C:/…`. */
function git(process: Process): Process {
  const namesFolders = process.argv.includes("rev-parse") || process.argv.includes("worktree");
  const stdout = rewriting(process.stdout, (text) => text.replace(/(?<=^|^worktree )\/[a-z]\//gm, toMixed));
  return { ...process, argv: process.argv.map(restored), stdout: namesFolders ? stdout : process.stdout };
}

function jq(process: Process): Process {
  const { argv, stdout, system } = process;
  const isBinary = argv.some((word) => /^(-[a-zA-Z]*b[a-zA-Z]*|--binary)$/.test(word));
  if (isBinary || !platformOf(system.setup.environment).writesReturns?.includes("jq"))
    return withConvertedArguments(process);
  let lines = 0;
  const withReturns = rewriting(stdout, (text) => {
    lines += text.split("\n").length - 1;
    if (lines > (stdout.isSubstituted ? 1 : 0) && argv.some((word) => /^(-[a-zA-Z]*r|--raw-output)/.test(word)))
      system.differ(WINDOWS_DIFFERENCES.jqReturns);
    return text.replaceAll("\n", "\r\n");
  });
  return { ...withConvertedArguments(process), stdout: withReturns };
}

const CROSSINGS = new Map<string, Crossing>(
  Object.entries({
    git,
    jq,
    node: interpreter,
    bun: interpreter,
    tsx: interpreter,
    python: interpreter,
    python3: interpreter,
  }),
);

/** Git Bash's own programs are left as they are. */
export function asWindowsProgram(name: string, program: Program): Program {
  const cross = CROSSINGS.get(name);
  return cross ? (process) => program(cross(process)) : program;
}
