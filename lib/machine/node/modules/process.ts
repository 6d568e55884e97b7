import EventEmitter from "events/events.js";
import { SystemError } from "@/lib/machine/fs/errors";
import { findProgram } from "../../lookup";
import { resolvePath } from "../../paths";
import { USER_ID } from "@/lib/machine/guest/files";
import type { Place } from "@/lib/machine/guest/guest";
import { tidyStacks } from "../call-stack";
import { NODE_VERSION } from "../command-line";
import { withCode, wrongType, type Callback, type Runtime } from "../runtime";
import { systemCall } from "./system-call";
import { CHUNK_BYTES, createStreams } from "./stream";

export interface NodeProcess extends EventEmitter {
  exitCode: unknown;
  /** Tells the exit listeners, then exits with `exitCode`. */
  end(place?: Place): never;
}

function checkExitCode(code: unknown): void {
  if (
    code === undefined ||
    code === null ||
    (typeof code === "string" && code !== "" && Number.isInteger(Number(code)))
  )
    return;
  if (typeof code !== "number") throw wrongType("code", "number", code);
  if (Number.isInteger(code)) return;
  throw withCode(
    new RangeError(`The value of "code" is out of range. It must be an integer. Received ${code}`),
    "ERR_OUT_OF_RANGE",
  );
}

function addStandardStreams(process: object, runtime: Runtime): void {
  const { guest } = runtime;
  const { Readable, Writable } = createStreams(runtime);
  const stdin = new Readable({
    read() {
      const bytes = guest.read(CHUNK_BYTES);
      stdin.push(bytes.length > 0 ? bytes : null);
    },
  });
  Object.assign(process, { stdin: Object.assign(stdin, { fd: 0 }) });
  for (const [index, name] of (["stdout", "stderr"] as const).entries()) {
    const output = runtime.output[name];
    const send = (bytes: Buffer, done: () => void): boolean =>
      output.write(bytes.includes("script:/") ? tidyStacks(bytes.toString()) : bytes, done);
    const stream = Object.assign(new Writable({ send, corkable: output }), { fd: index + 1 });
    const get = (): object => {
      output.isOpen = true;
      return stream;
    };
    Object.defineProperty(process, name, { get, enumerable: true, configurable: true });
  }
}

export function createProcess(runtime: Runtime): NodeProcess {
  const { identity } = runtime.platform;
  const { guest, loop, stack, command } = runtime;
  const process = new EventEmitter() as NodeProcess;
  const program = command.launcher === "bun" ? "bun" : "node";
  const execPath = runtime.shown(
    findProgram(guest.process.system.fs, program, "/", runtime.platform.variables.PATH) ?? program,
  );
  const script = command.script === undefined ? [] : [runtime.shown(resolvePath("/", runtime.locate(command.script)))];
  const startedAt = guest.now();
  const nanoseconds = (): bigint => BigInt(Math.round((guest.now() - startedAt) * 1e6));
  let exitCode: unknown;
  let exitCodeSetAt: Place | undefined;
  let exiting = false;

  function end(cause?: Place): never {
    const place = cause ?? exitCodeSetAt ?? stack.latest;
    if (!exiting) {
      exiting = true;
      process.emit("exit", exitCode ?? 0);
    }
    for (const start of loop.beforeExit) start();
    for (const output of Object.values(runtime.output)) output.abandon(place, cause !== undefined);
    return guest.exit(Number(exitCode ?? 0), place);
  }

  function hrtime([seconds, rest] = [0, 0]): number[] {
    const elapsed = Number(nanoseconds()) - seconds * 1e9 - rest;
    return [Math.floor(elapsed / 1e9), elapsed % 1e9];
  }

  Object.defineProperty(process, "end", { value: end });
  Object.defineProperty(process, "exitCode", {
    get: () => exitCode,
    set(code: unknown) {
      checkExitCode(code);
      exitCode = code;
      exitCodeSetAt = stack.place();
    },
  });
  addStandardStreams(process, runtime);
  return Object.assign(process, {
    argv: [execPath, ...script, ...command.parameters],
    argv0: command.launcher,
    execArgv: [],
    execPath,
    env: runtime.env,
    pid: guest.pid,
    ppid: guest.parentPid,
    title: "node",
    platform: identity.system,
    arch: identity.processor,
    version: `v${NODE_VERSION}`,
    versions: { node: NODE_VERSION },
    release: { name: "node" },
    cwd: () => runtime.shown(runtime.cwd),
    chdir: (folder: string) =>
      systemCall("chdir", [runtime.cwd, folder], () => {
        const path = guest.fs.realPath(resolvePath(runtime.cwd, folder));
        if (guest.fs.stat(path)?.kind !== "directory") throw new SystemError("ENOTDIR");
        runtime.cwd = path;
      }),
    exit(code?: unknown) {
      if (code !== undefined) process.exitCode = code;
      end(stack.place());
    },
    nextTick: (callback: Callback, ...parameters: unknown[]) => loop.nextTick(() => callback(...parameters)),
    hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
    uptime: () => Number(nanoseconds()) / 1e9,
    emitWarning: (warning: string) => guest.write("stderr", `(node:${guest.pid}) Warning: ${warning}\n`),
    umask: (mask?: number | string) => guest.umask(typeof mask === "string" ? parseInt(mask, 8) : mask),
    getuid: () => USER_ID,
    getgid: () => USER_ID,
  });
}
