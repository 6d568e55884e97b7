import type { Errno } from "@/lib/machine/fs/errors";
import { resolvePath } from "../../paths";
import type { ChildRequest, ChildResult, Sink } from "@/lib/machine/guest/children";
import { withCode, wrongType, type Runtime } from "../runtime";
import { openFilesOf } from "./open-files";
import { errorNumber } from "./system-call";
import { fileURLToPath } from "./url";

const SIGNALS: Record<string, number> = { SIGHUP: 1, SIGINT: 2, SIGKILL: 9, SIGTERM: 15 };

type Stdio = string | number | { fd?: number } | null | undefined;

export interface ChildOptions {
  cwd?: string | URL;
  env?: Record<string, unknown>;
  shell?: boolean | string;
  stdio?: string | Stdio[];
  input?: unknown;
  encoding?: string;
  timeout?: number;
  killSignal?: string | number;
  maxBuffer?: number;
}

export interface Invocation {
  file: string;
  words: string[];
  options: ChildOptions;
}

/** Sorts out `(file, words?, options?)`. */
export function invocationOf(file: unknown, rest: unknown[]): Invocation {
  if (typeof file !== "string") throw wrongType("file", "string", file);
  const words = rest.find(Array.isArray)?.map(String) ?? [];
  const options = rest.find((value) => value && typeof value === "object" && !Array.isArray(value)) ?? {};
  return { file, words, options };
}

export function inShell(invocation: Invocation): Invocation {
  return { ...invocation, options: { ...invocation.options, shell: invocation.options.shell || true } };
}

export const signalNumber = (signal: string | number = "SIGTERM"): number =>
  typeof signal === "number" ? signal : (SIGNALS[signal] ?? 15);

/** The exit code and the signal's name, of which one is null. */
export function endingOf({ exitCode, signal }: ChildResult): [number | null, string | null] {
  return signal ? [null, Object.keys(SIGNALS).find((name) => SIGNALS[name] === signal) ?? "SIGTERM"] : [exitCode, null];
}

export function startError(
  call: string,
  { argv: [path, ...spawnargs] }: ChildRequest,
  code: Errno | "ETIMEDOUT" | "ENOBUFS",
): Error {
  const errno = code === "ETIMEDOUT" ? -110 : code === "ENOBUFS" ? -105 : errorNumber(code);
  return withCode(new Error(`${call} ${path} ${code}`), code, { errno, syscall: `${call} ${path}`, path, spawnargs });
}

/** `input` is empty when the child's stdin is a pipe, for the caller to fill. */
export function requestFor(
  runtime: Runtime,
  { file, words, options }: Invocation,
): ChildRequest & { pipesInput: boolean } {
  const { shell, stdio = "pipe", cwd = "", env = runtime.env } = options;
  const [stdin, stdout, stderr] = [0, 1, 2].map((number) => {
    const given = (typeof stdio === "string" ? stdio : stdio[number]) ?? "pipe";
    return given === "inherit" ? number : typeof given === "object" ? given.fd : given;
  });
  const files = openFilesOf(runtime);
  const sink = (target: Stdio): Sink => {
    if (typeof target !== "number") return target === "ignore" ? "null" : "pipe";
    return target === 1 ? "stdout" : target === 2 ? "stderr" : { path: files.get(target).path };
  };
  const variables = Object.entries(env).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, String(value)]],
  );

  return {
    argv: shell ? [shell === true ? "/bin/sh" : shell, "-c", [file, ...words].join(" ")] : [file, ...words],
    cwd: resolvePath(runtime.cwd, runtime.locate(cwd instanceof URL ? fileURLToPath(cwd) : (cwd ?? ""))),
    env: Object.fromEntries(variables) as Record<string, string>,
    input: stdin === 0 ? undefined : typeof stdin === "number" ? files.read(stdin) : new Uint8Array(0),
    pipesInput: stdin === "pipe",
    stdout: sink(stdout),
    stderr: sink(stderr),
  };
}
