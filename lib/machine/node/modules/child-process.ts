import type { Runtime } from "../runtime";
import {
  endingOf,
  inShell,
  invocationOf,
  requestFor,
  signalNumber,
  startError,
  type Invocation,
} from "./child-request";
import { bytesOf, decoded, type Chunk } from "./stream";

const MAX_BUFFER = 1024 * 1024;

interface SyncResult {
  error?: Error;
  status: number | null;
  signal: string | null;
  output: (Chunk | null)[] | null;
  pid: number;
  stdout: Chunk | null;
  stderr: Chunk | null;
}

interface SyncChildren {
  spawnSync(file: unknown, ...rest: unknown[]): SyncResult;
  execSync(command: unknown, ...rest: unknown[]): Chunk | null;
  execFileSync(file: unknown, ...rest: unknown[]): Chunk | null;
}

export function commandFailed({ file, words }: Invocation, stderr: Chunk | null): Error {
  return new Error(`Command failed: ${[file, ...words].join(" ")}${stderr?.length ? `\n${stderr.toString()}` : ""}`);
}

export function createSyncChildren(runtime: Runtime): SyncChildren {
  const { guest } = runtime;

  function run(invocation: Invocation): SyncResult {
    const { input, timeout, killSignal, encoding, maxBuffer = MAX_BUFFER } = invocation.options;
    const request = requestFor(runtime, invocation);
    const pid = guest.start(input === undefined || input === null ? request : { ...request, input: bytesOf(input) });
    guest.wait([pid], timeout || Infinity);
    const timedOut = !guest.result(pid);
    const result = guest.kill(pid, signalNumber(killSignal));
    if (result.errno) {
      const error = startError("spawnSync", request, result.errno);
      return { error, status: null, signal: null, output: null, pid: 0, stdout: null, stderr: null };
    }

    const overflowed = result.stdout.length + result.stderr.length > maxBuffer;
    const [status, signal] = overflowed ? [null, "SIGTERM"] : endingOf(result);
    const stdout = request.stdout === "pipe" ? decoded(result.stdout, encoding) : null;
    const stderr = request.stderr === "pipe" ? decoded(result.stderr, encoding) : null;
    const failure = (timedOut || overflowed) && {
      error: startError("spawnSync", request, timedOut ? "ETIMEDOUT" : "ENOBUFS"),
    };
    return { ...failure, status, signal, output: [null, stdout, stderr], pid, stdout, stderr };
  }

  function runChecked(invocation: Invocation): Chunk | null {
    const { error, ...result } = run(invocation);
    if (!invocation.options.stdio && result.stderr) guest.write("stderr", result.stderr);
    if (!error && result.status === 0) return result.stdout;
    throw Object.assign(error ?? commandFailed(invocation, result.stderr), result);
  }

  return {
    spawnSync: (file, ...rest) => run(invocationOf(file, rest)),
    execSync: (command, ...rest) => runChecked(inShell(invocationOf(command, rest))),
    execFileSync: (file, ...rest) => runChecked(invocationOf(file, rest)),
  };
}
