import { Buffer } from "buffer/index.js";
import EventEmitter from "events/events.js";
import type { ChildResult } from "@/lib/machine/guest/children";
import type { ChildWatch } from "../event-loop";
import type { Callback, Runtime } from "../runtime";
import { createTimers } from "../timers";
import { commandFailed, createSyncChildren } from "./child-process";
import {
  endingOf,
  inShell,
  invocationOf,
  requestFor,
  signalNumber,
  startError,
  type Invocation,
} from "./child-request";
import { createStreams, decoded } from "./stream";
import { PROMISIFIED } from "./util";

export function createChildProcess(runtime: Runtime): object {
  const { guest, loop } = runtime;
  const { Readable, Writable } = createStreams(runtime);
  const timers = createTimers(runtime);

  function spawn(invocation: Invocation, onResult?: (result: ChildResult, error?: Error) => void): EventEmitter {
    const { timeout, killSignal } = invocation.options;
    const request = requestFor(runtime, invocation);
    const input: Buffer[] = [];
    let pid: number | undefined;

    /** A child starts once all of its input is known: when its stdin is ended, or else when the script next waits. */
    function start(): number {
      pid ??= guest.start(request.pipesInput ? { ...request, input: Buffer.concat(input) } : request);
      if (child.exitCode === null && child.signalCode === null) loop.children.set(pid, watch);
      return pid;
    }

    function receive(bytes: Buffer): void {
      if (pid !== undefined)
        runtime.caveat("The playground cannot hold a dialogue with a program, so this input was lost.");
      input.push(bytes);
    }

    const child = Object.assign(new EventEmitter(), {
      stdin: request.pipesInput ? new Writable({ sink: receive }) : null,
      stdout: request.stdout === "pipe" ? new Readable() : null,
      stderr: request.stderr === "pipe" ? new Readable() : null,
      exitCode: null as number | null,
      signalCode: null as string | null,
      killed: false,
      kill(signal = killSignal) {
        guest.kill(start(), signalNumber(signal));
        return (child.killed = true);
      },
      ref: () => void (watch.referenced = true),
      unref: () => void (watch.referenced = false),
    });
    Object.defineProperty(child, "pid", { get: () => (request.pipesInput ? (pid ?? guest.pid + 1) : pid) });

    const timer = timeout ? timers.setTimeout(() => child.kill(), timeout).unref() : undefined;
    const watch: ChildWatch = {
      referenced: true,
      ended(result) {
        timer?.close();
        const error = result.errno && startError("spawn", request, result.errno);
        [child.exitCode, child.signalCode] = error ? [-2, null] : endingOf(result);
        if (error && !onResult) child.emit("error", error);
        for (const name of ["stdout", "stderr"] as const) {
          child[name]?.push(result[name]);
          child[name]?.push(null);
        }
        // Two turns, in which the streams give their data and then end.
        loop.defer(() => {
          if (!error) child.emit("exit", child.exitCode, child.signalCode);
          loop.defer(() => [onResult?.(result, error), child.emit("close", child.exitCode, child.signalCode)]);
        });
      },
    };

    if (!request.pipesInput) start();
    loop.defer(() => guest.result(start())?.errno ?? child.emit("spawn"));
    loop.beforeExit.push(start);
    return child;
  }

  function collecting(prepare: (invocation: Invocation) => Invocation): Callback {
    const execute: Callback = (file, ...rest) => {
      const invocation = prepare(invocationOf(file, rest));
      const { encoding = "utf8" } = invocation.options;
      const done = rest.find((value): value is Callback => typeof value === "function");
      return spawn(invocation, (result, startFailure) => {
        const [stdout, stderr] = [decoded(result.stdout, encoding), decoded(result.stderr, encoding)];
        const [code, signal] = endingOf(result);
        const details = {
          code,
          killed: signal !== null,
          signal,
          cmd: [invocation.file, ...invocation.words].join(" "),
        };
        const failure = code === 0 ? null : Object.assign(commandFailed(invocation, stderr), details);
        if (failure && stderr.length === 0) failure.message += "\n";
        done?.(startFailure ?? failure, stdout, stderr);
      });
    };
    const promised: Callback = (...parameters) =>
      new Promise((resolve, reject) => {
        execute(...parameters, (error: Error | null, stdout: unknown, stderr: unknown) =>
          error ? reject(Object.assign(error, { stdout, stderr })) : resolve({ stdout, stderr }),
        );
      });
    return Object.assign(execute, { [PROMISIFIED]: promised });
  }

  return {
    ...createSyncChildren(runtime),
    spawn: (file: unknown, ...rest: unknown[]) => spawn(invocationOf(file, rest)),
    exec: collecting(inShell),
    execFile: collecting((invocation) => invocation),
  };
}
