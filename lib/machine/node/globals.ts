import { Buffer } from "buffer/index.js";
import { SHARED_GLOBALS } from "@/lib/machine/guest/realm";
import { adaptSharedObjects } from "./adapt";
import { createDate } from "./clock";
import type { Builtins } from "./modules";
import { createFetch } from "./modules/fetch";
import { createResponse } from "./modules/web-stream";
import type { Callback, Runtime } from "./runtime";
import { createTimers } from "./timers";

/** Node has these too, and the playground does not. */
const NOT_PROVIDED = `Request FormData ReadableStream WritableStream TransformStream TextDecoderStream
  TextEncoderStream MessageChannel BroadcastChannel SharedArrayBuffer File WebSocket navigator`.split(/\s+/);

function createGlobalObject(runtime: Runtime, builtins: Builtins): Record<string, unknown> {
  const { guest, loop } = runtime;
  const timers = createTimers(runtime);
  const globals: Record<string, unknown> = {
    ...Object.fromEntries(SHARED_GLOBALS.map((name) => [name, Reflect.get(globalThis, name)])),
    ...timers,
    Buffer,
    Date: createDate(guest),
    process: builtins.get("process"),
    console: builtins.get("console"),
    crypto: builtins.get("crypto"),
    performance: Reflect.get(builtins.get("perf_hooks") ?? {}, "performance"),
    fetch: createFetch(runtime),
    Response: createResponse(runtime),
    atob: (text: string) => atob(text),
    btoa: (text: string) => btoa(text),
    structuredClone: (value: unknown) => structuredClone(value),
    queueMicrotask: (task: Callback) => void Promise.resolve().then(() => loop.guarded(task)),
    ...(runtime.command.launcher === "bun" && { Bun: builtins.get("bun") }),
  };

  adaptSharedObjects(guest, timers);
  return Object.assign(globals, { globalThis: globals, global: globals });
}

/** What a script's free names are looked up in. It hides the globals of the worker, which Node does not have. */
export function createScope(runtime: Runtime, builtins: Builtins): Record<string, unknown> {
  const hidden = new Set<PropertyKey>(NOT_PROVIDED);
  for (
    let object: object | null = globalThis;
    object && object !== Object.prototype;
    object = Reflect.getPrototypeOf(object)
  ) {
    for (const name of Reflect.ownKeys(object)) hidden.add(name);
  }

  return new Proxy(createGlobalObject(runtime, builtins), {
    has: (globals, name) => name in globals || hidden.has(name),
    get(globals, name) {
      if (typeof name === "symbol" || name in globals) return Reflect.get(globals, name);
      if (NOT_PROVIDED.includes(name)) runtime.caveat(`The playground has no \`${name}\`. Your Node may have it.`);
      throw new ReferenceError(`${name} is not defined`);
    },
  });
}
