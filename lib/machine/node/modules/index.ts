import { Buffer } from "buffer/index.js";
import EventEmitter from "events/events.js";
import { createBun, type BunProcess } from "../bun";
import type { Require } from "../loader/loader";
import type { Runtime } from "../runtime";
import { createTimers } from "../timers";
import { createChildProcess } from "./child-process-async";
import { createConsole } from "./console";
import { createCrypto } from "./crypto";
import { createFs, createFsPromises } from "./fs-async";
import { createHttp } from "./http";
import { createNet } from "./network";
import { createOs } from "./os";
import { createPath } from "./path";
import { createProcess } from "./process";
import { createReadline } from "./readline";
import { CONSUMERS, createStreams, StringDecoder } from "./stream";
import { fileUrlOf, fileURLToPath } from "./url";
import { createAssert, createUtil } from "./util";

export interface Builtins {
  names: string[];
  /** Takes a name with or without `node:`. */
  get(specifier: string): object | undefined;
}

/** What scripts look for on `process` to learn where they are, and do not find in Node. */
const NOT_IN_NODE = ["browser", "pkg", "isBun", "send"];

/** Each module is made when it is first asked for, and anew for each run. */
export function createBuiltins(runtime: Runtime, requireFrom: (file: string) => Require): Builtins {
  const { guest } = runtime;
  const timers = createTimers(runtime);
  const startedAt = guest.now();
  const factories: Record<string, () => object> = {
    assert: createAssert,
    buffer: () => ({ Buffer, Blob }),
    child_process: () => createChildProcess(runtime),
    console: () => createConsole(runtime),
    crypto: () => createCrypto(runtime),
    events: () => EventEmitter,
    fs: () => ({ ...createFs(runtime), promises: get("fs/promises") }),
    "fs/promises": () => createFsPromises(runtime),
    http: () => createHttp(runtime, "http:"),
    https: () => createHttp(runtime, "https:"),
    module: () => ({
      createRequire: (from: string | URL) =>
        requireFrom(String(from).startsWith("file:") ? fileURLToPath(from) : String(from)),
    }),
    net: () => createNet(runtime),
    os: () => createOs(runtime),
    path: () => createPath(runtime),
    "path/posix": () => createPath(runtime, "posix"),
    "path/win32": () => createPath(runtime, "win32"),
    perf_hooks: () => ({ performance: { timeOrigin: startedAt, now: () => guest.now() - startedAt } }),
    process: () => createProcess(runtime),
    readline: () => createReadline(runtime),
    "readline/promises": () => createReadline(runtime),
    stream() {
      const { Readable, Writable } = createStreams(runtime);
      return { Readable: runtime.partial("stream.Readable", Readable), Writable };
    },
    "stream/consumers": () => ({ ...CONSUMERS }),
    string_decoder: () => ({ StringDecoder }),
    timers: () => timers,
    "timers/promises": () => ({
      setTimeout: (delay: number, value: unknown) => new Promise((resolve) => timers.setTimeout(resolve, delay, value)),
      setImmediate: (value: unknown) => new Promise((resolve) => timers.setImmediate(resolve, value)),
    }),
    tty: () => ({ isatty: () => false }),
    url: () => ({
      URL,
      URLSearchParams,
      fileURLToPath: (url: string | URL) => runtime.shown(fileURLToPath(url)),
      pathToFileURL: (path: string) => fileUrlOf(runtime, path),
    }),
    util: () => createUtil(runtime),
    ...(runtime.command.launcher === "bun" && { bun: () => createBun(runtime, get("process") as BunProcess) }),
  };
  const modules = new Map<string, object>();

  function get(specifier: string): object | undefined {
    const name = specifier.replace(/^node:/, "");
    const make = Object.hasOwn(factories, name) ? factories[name] : undefined;
    if (make && !modules.has(name)) modules.set(name, runtime.partial(name, make(), NOT_IN_NODE));
    return modules.get(name);
  }

  return { names: Object.keys(factories), get };
}
