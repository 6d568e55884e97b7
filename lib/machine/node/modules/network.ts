import EventEmitter from "events/events.js";
import { networkCaveat } from "@/lib/machine/guest/guest";
import { portOf, responseTo, type HttpResponse } from "@/lib/machine/network";
import type { HttpReply } from "@/lib/machine/setup";
import type { HttpRequest } from "@/lib/machine/types";
import { withCode, type Runtime } from "../runtime";
import { createTimers } from "../timers";

function connectionError(failure: HttpReply["failure"], url: URL): Error {
  return failure === "refused"
    ? withCode(new Error(`connect ECONNREFUSED ${url.hostname}:${portOf(url)}`), "ECONNREFUSED", { syscall: "connect" })
    : withCode(new Error(`getaddrinfo ENOTFOUND ${url.hostname}`), "ENOTFOUND", { syscall: "getaddrinfo" });
}

/** The request leaves on a later turn of the loop, so a script that exits at once never sends it. Returns its cancel. */
export function exchange(
  runtime: Runtime,
  request: HttpRequest,
  done: (result: HttpResponse | Error) => void,
): () => void {
  const timers = createTimers(runtime);
  const place = runtime.stack.place();
  let timer = timers.setTimeout(() => {
    const reply = runtime.guest.request(request, place);
    const result = reply.failure ? connectionError(reply.failure, new URL(request.url)) : responseTo(request, reply);
    timer = timers.setTimeout(() => done(result), (reply.delaySeconds ?? 0) * 1000);
  });
  return () => void timer.close();
}

/** Only HTTP has scripted replies, so every plain connection fails as on a machine that is offline. */
export function createNet({ guest, stack, loop }: Runtime): object {
  function connect(): EventEmitter {
    guest.caveat(networkCaveat(stack.place()));
    const error = withCode(new Error("getaddrinfo EAI_AGAIN"), "EAI_AGAIN", { syscall: "getaddrinfo" });
    const connection = new EventEmitter();
    loop.defer(() => [connection.emit("error", error), connection.emit("close")]);
    const methods = ["write", "end", "destroy", "setTimeout", "setEncoding", "unref"];
    return Object.assign(connection, Object.fromEntries(methods.map((name) => [name, () => connection])));
  }
  return { connect, createConnection: connect };
}
