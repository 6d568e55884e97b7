import { Scanner } from "@/lib/shell/syntax/scanner";
import { readQuoted, wordOf } from "@/lib/shell/syntax/words";
import { source } from "./builtins/flow";
import { expandText } from "./expand/words";
import { SET_OPTIONS, setOption, SHOPT_OPTIONS } from "./options";
import { textOf } from "./parameters";
import type { Shell } from "./shell";

export interface Invocation {
  /** The letters among `c`, `s`, `l` and `i` that were given. */
  modes: string;
  /** Such as `--norc`. */
  longOptions: string[];
}

const LOGIN_FILES = ["~/.bash_profile", "~/.bash_login", "~/.profile"];

/** Bash takes options from its environment, whatever the script sets. */
export function importOptions(shell: Shell, env: Record<string, string>): void {
  const inherited = [
    ...(env.SHELLOPTS ?? "").split(":").filter((name) => SET_OPTIONS.bash.includes(name)),
    ...(env.BASHOPTS ?? "").split(":").filter((name) => SHOPT_OPTIONS.includes(name)),
    ...(env.POSIXLY_CORRECT === undefined ? [] : ["posix"]),
  ];
  for (const name of inherited) setOption(shell, name, true);
  for (const name of ["FUNCNEST", "BASH_XTRACEFD"]) if (env[name]) shell.unsupported(`setting ${name}`);
}

/** Sources the first of the files that exists. A missing one is no error. */
async function sourceFirst(shell: Shell, ...names: string[]): Promise<void> {
  const paths = names.map((name) => shell.path(name.replace(/^~(?=\/)/, () => textOf(shell, "HOME") ?? "")));
  const path = paths.find((each) => shell.fs.stat(each)?.kind === "file");
  if (path) await source(shell, [path], { name: "source", arrays: new Map() });
}

/** The variable's value is expanded as if it stood in double quotes. */
async function sourceNamedBy(shell: Shell, variable: string): Promise<void> {
  const text = textOf(shell, variable);
  if (!text) return;
  const scanner = new Scanner(text, shell.dialect);
  const word = wordOf(scanner, () => readQuoted(scanner, () => false, "$`\\"));
  await sourceFirst(shell, await expandText(shell, word, "quoted"));
}

/** A top-level `bash -c` whose stdin is a socket, as a hook's is, believes that a remote login started it. */
function seemsRemote(shell: Shell, { modes }: Invocation): boolean {
  const isConnected = shell.stdin.kind === "socket" || textOf(shell, "SSH_CLIENT") !== undefined;
  return modes.includes("c") && isConnected && Number(textOf(shell, "SHLVL")) < 2;
}

export async function readStartUpFiles(shell: Shell, invocation: Invocation): Promise<void> {
  const { modes, longOptions } = invocation;
  const isLogin = modes.includes("l") || longOptions.includes("--login");
  const isInteractive = modes.includes("i");
  if (isInteractive) shell.unsupported("the prompts, aliases and job control of an interactive shell");
  if (isLogin && !longOptions.includes("--noprofile")) {
    await sourceFirst(shell, "/etc/profile");
    await sourceFirst(shell, ...(shell.posix ? ["~/.profile"] : LOGIN_FILES));
  }
  if (shell.posix) return isInteractive ? sourceNamedBy(shell, "ENV") : undefined;
  if (!isLogin && !longOptions.includes("--norc") && (isInteractive || seemsRemote(shell, invocation))) {
    await sourceFirst(shell, "/etc/bash.bashrc");
    return sourceFirst(shell, "~/.bashrc");
  }
  if (!isInteractive) await sourceNamedBy(shell, "BASH_ENV");
}
