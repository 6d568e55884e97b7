import EventEmitter from "events/events.js";
import { networkCaveat } from "@/lib/machine/guest/guest";
import { withCode, type Runtime } from "../runtime";

/** What Node reports on a machine that is offline. */
function refuse({ guest, stack }: Runtime): Error {
  guest.caveat(networkCaveat(stack.place()));
  return withCode(new Error("getaddrinfo EAI_AGAIN"), "EAI_AGAIN", { syscall: "getaddrinfo" });
}

export function createFetch(runtime: Runtime): () => Promise<never> {
  return async () => {
    throw new TypeError("fetch failed", { cause: refuse(runtime) });
  };
}

/** Serves as http, https and net: every connection fails. */
export function createNetwork(runtime: Runtime): object {
  function connect(): EventEmitter {
    const error = refuse(runtime);
    const connection = new EventEmitter();
    runtime.loop.defer(() => [connection.emit("error", error), connection.emit("close")]);
    const methods = ["write", "end", "destroy", "abort", "setTimeout", "setHeader", "setEncoding", "unref"];
    return Object.assign(connection, Object.fromEntries(methods.map((name) => [name, () => connection])));
  }
  return { request: connect, get: connect, connect, createConnection: connect };
}
