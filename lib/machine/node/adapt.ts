import { Buffer } from "buffer/index.js";
import type { Guest } from "@/lib/machine/guest/guest";
import type { Timers } from "./timers";

/** The buffer package lacks this one of Node's encodings. Its base64 reads both alphabets. */
function addBase64Url(): void {
  const { from } = Buffer;
  const { toString } = Buffer.prototype as Buffer;
  Buffer.from = ((value: unknown, encoding: unknown, length: unknown) =>
    Reflect.apply(from, Buffer, [value, encoding === "base64url" ? "base64" : encoding, length])) as typeof from;
  Buffer.prototype.toString = function (this: Buffer, encoding?: BufferEncoding, start?: number, end?: number) {
    if (encoding !== "base64url") return toString.call(this, encoding, start, end);
    return toString.call(this, "base64", start, end).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  };
}

/** Firefox leaves the message out of a stack, so a script that prints an error would not say what went wrong. */
function writeStacksAsNodeDoes(): void {
  const { get: nativeStack, set } = Object.getOwnPropertyDescriptor(Error.prototype, "stack") ?? {};
  if (!nativeStack) return;
  Object.defineProperty(Error.prototype, "stack", {
    set,
    get(this: Error) {
      const frames = String(nativeStack.call(this)).matchAll(/^([\w$.]*).*?@(script:.*)$/gm);
      const lines = Array.from(frames, ([, name, place]) => `    at ${name ? `${name} (${place})` : place}`);
      return [Error.prototype.toString.call(this), ...lines].join("\n");
    },
  });
}

/** Changes objects that scripts share with us. This is undone with the script's own changes. */
export function adaptSharedObjects(guest: Guest, timers: Timers): void {
  addBase64Url();
  writeStacksAsNodeDoes();
  Math.random = () => guest.random();
  AbortSignal.timeout = (delay) => {
    const controller = new AbortController();
    const reason = new DOMException("The operation was aborted due to timeout", "TimeoutError");
    timers.setTimeout(() => controller.abort(reason), delay).unref();
    return controller.signal;
  };
  Intl.DateTimeFormat = new Proxy(Intl.DateTimeFormat, {
    construct: (real, [locale = "en-US", options]) => new real(locale, { timeZone: "UTC", ...options }),
    apply: (_, __, parameters) => new Intl.DateTimeFormat(...parameters),
  });
}
