import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { constants, homedir } from "node:os";
import { escapeRegExp } from "@/lib/shell/escape-regexp";
import { MemoryFileSystem } from "@/lib/machine/fs/memory";
import type { FileSystem, RunResult } from "@/lib/machine/types";
import type { HookHost, HookRequest } from "@/lib/claude/session/hosts";
import { HOME } from "@/lib/machine/paths";

/** Where Claude Code keeps its own state. Hooks get a scratch copy, so the real transcripts are never touched. */
const STATE_FOLDERS = ["projects", "session-env", "plugins/data"].map((name) => `${HOME}/.claude/${name}`);
const MOST_OUTPUT = 2 ** 26;

export interface Host {
  /** The project's folder in the playground, and here. */
  projectDir: string;
  root: string;
  scratch: string;
  path: string;
  shell: string;
}

export interface RealMachine extends HookHost {
  /** Keeps it from ever fitting `ToolHost`. */
  virtual: false;
  toReal(path: string): string;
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

/** Starts hooks as real processes. Whatever the engine itself writes stays in memory. */
export function realMachine({ projectDir, root, scratch, path, shell }: Host): RealMachine {
  const fs = new MemoryFileSystem(Date.now);
  const pairs: Pairs = [
    [HOME, homedir()],
    [projectDir, root],
    ...STATE_FOLDERS.map((folder): Pairs[number] => [folder, scratch + folder.slice(HOME.length)]),
  ];
  const toReal = translator(pairs);
  const toPlayground = translator(pairs.map(([from, to]) => [to, from]));

  async function startHook({ form, argv, cwd, env, stdin, timeoutSeconds }: HookRequest): Promise<RunResult> {
    for (const folder of STATE_FOLDERS) copyOut(fs, folder, toReal);
    const isShellForm = form === "shell";
    const [program = "", ...args] = isShellForm ? [shell, ...argv.slice(1)] : argv.map(toReal);
    const started = Date.now();
    const { status, signal, stdout, stderr, error } = spawnSync(program, args, {
      argv0: isShellForm ? "sh" : program,
      cwd: toReal(cwd),
      env: {
        ...process.env,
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
  return { virtual: false, fs, toReal, startHook };
}
