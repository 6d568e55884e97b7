import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { constants, homedir } from "node:os";
import { escapeRegExp } from "@/lib/shell/escape-regexp";
import type { FileSystem, RunResult } from "@/lib/machine/types";
import type { HookRequest } from "@/lib/claude/session/hosts";
import { HOME } from "@/lib/machine/paths";
import { withoutGitVariables } from "./stage";

/** Where Claude Code keeps its own state. Hooks get a scratch copy, so the real transcripts are never touched. */
const STATE_FOLDERS = ["projects", "session-env", "plugins/data"].map((name) => `${HOME}/.claude/${name}`);
const MOST_OUTPUT = 2 ** 26;

export interface Surroundings {
  /** The virtual machine's, which holds the transcripts. */
  fs: FileSystem;
  /** Folders on the virtual machine, each with the real one. */
  mounts: Pairs;
  scratch: string;
  path: string;
  shell: string;
}

type Pairs = [from: string, to: string][];

/** Replaces whole folder names, in one pass, the longest first. */
function translator(pairs: Pairs): (text: string) => string {
  const table = new Map(pairs);
  const folders = [...table.keys()].sort((a, b) => b.length - a.length).map(escapeRegExp);
  const pattern = new RegExp(`(?<![\\w/.-])(?:${folders.join("|")})(?![\\w.-])`, "g");
  return (text) => text.replace(pattern, (folder) => table.get(folder) ?? folder);
}

function copyOut(fs: FileSystem, path: string, toReal: (path: string) => string): void {
  const kind = fs.stat(path)?.kind;
  if (kind === "file") writeFileSync(toReal(path), fs.read(path));
  if (kind !== "directory") return;
  mkdirSync(toReal(path), { recursive: true });
  for (const name of fs.list(path)) copyOut(fs, `${path}/${name}`, toReal);
}

/** A shell that the hook names, such as PowerShell, is looked up by sh, which says so if there is none. */
function commandLine({ form, argv }: HookRequest, shell: string, toReal: (text: string) => string): string[] {
  if (form === "exec") return argv.map(toReal);
  return argv[0] === "/bin/sh" ? [shell, ...argv.slice(1)] : [shell, "-c", 'exec "$@"', "sh", ...argv];
}

/** Starts one hook as a real process. Paths are the virtual machine's on this side, and real on the hook's. */
export function startHook(request: HookRequest, { fs, mounts, scratch, path, shell }: Surroundings): RunResult {
  const { form, cwd, env, stdin, timeoutSeconds } = request;
  // Never by way of the mounts: a project that is placed among these folders would be written to.
  const inScratch = (path: string): string => scratch + path.slice(HOME.length);
  const pairs: Pairs = [
    [HOME, homedir()],
    ...mounts,
    ...STATE_FOLDERS.map((folder): Pairs[number] => [folder, inScratch(folder)]),
  ];
  const toReal = translator(pairs);
  const toPlayground = translator(pairs.map(([from, to]) => [to, from]));
  for (const folder of STATE_FOLDERS) copyOut(fs, folder, inScratch);

  const [program = "", ...args] = commandLine(request, shell, toReal);
  const started = Date.now();
  const { status, signal, stdout, stderr, error } = spawnSync(program, args, {
    argv0: form === "shell" ? "sh" : program,
    cwd: toReal(cwd),
    env: {
      ...withoutGitVariables(),
      PATH: path,
      PWD: toReal(cwd),
      ...Object.fromEntries(Object.entries(env).map(([name, value]) => [name, toReal(value)])),
    },
    input: `${JSON.stringify(JSON.parse(stdin), (_, value: unknown) => (typeof value === "string" ? toReal(value) : value))}\n`,
    encoding: "utf8",
    timeout: Math.ceil(timeoutSeconds * 1000),
    killSignal: "SIGKILL",
    maxBuffer: MOST_OUTPUT,
  });
  const errno = error && "code" in error ? String(error.code) : undefined;
  return {
    exitCode: status ?? 128 + (signal ? constants.signals[signal] : -1),
    stdout: toPlayground(stdout ?? ""),
    stderr: toPlayground(stderr ?? ""),
    seconds: (Date.now() - started) / 1000,
    timedOut: errno === "ETIMEDOUT",
    spawnError: status === null && signal === null ? errno : undefined,
    commands: [],
    programCalls: [],
    changedFiles: [],
    caveats: [],
  };
}
