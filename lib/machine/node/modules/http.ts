import EventEmitter from "events/events.js";
import type { HttpResponse } from "@/lib/machine/network";
import { withCode, type Callback, type Runtime } from "../runtime";
import { createTimers, type Timeout } from "../timers";
import { exchange } from "./network";
import { bytesOf, createStreams } from "./stream";

type Protocol = "http:" | "https:";

interface RequestOptions {
  method?: string;
  host?: string;
  hostname?: string;
  port?: number | string;
  path?: string;
  headers?: Record<string, unknown>;
  timeout?: number;
}

const isAddress = (value: unknown): value is string | URL => typeof value === "string" || value instanceof URL;

function urlOf(protocol: Protocol, address: string | URL | undefined, options: RequestOptions): string {
  const base = new URL(address ?? `${protocol}//localhost`);
  if (base.protocol !== protocol) {
    const message = `Protocol "${base.protocol}" not supported. Expected "${protocol}"`;
    throw withCode(new TypeError(message), "ERR_INVALID_PROTOCOL");
  }
  const { hostname = options.host ?? base.hostname, port = base.port, path = base.pathname + base.search } = options;
  return new URL(`${protocol}//${hostname}${port ? `:${port}` : ""}${path}`).href;
}

function incomingMessage(runtime: Runtime, { status, statusText, headers, body }: HttpResponse): EventEmitter {
  const stream = new (createStreams(runtime).Readable)();
  stream.push(body);
  stream.push(null);
  const lowerCased = Object.fromEntries(new Headers(headers));
  return Object.assign(stream, { statusCode: status, statusMessage: statusText, headers: lowerCased });
}

class ClientRequest extends EventEmitter {
  private readonly headers: Record<string, string> = {};
  private body = "";
  private idleTimer?: Timeout;
  private cancel?: () => void;
  private closed = false;

  constructor(
    private readonly runtime: Runtime,
    private readonly url: string,
    private readonly options: RequestOptions,
  ) {
    super();
    for (const [name, value] of Object.entries(options.headers ?? {})) this.setHeader(name, value);
    if (options.timeout) this.setTimeout(options.timeout);
  }

  setHeader(name: string, value: unknown): this {
    this.headers[name] = String(value);
    return this;
  }

  /** As in Node, this only tells of the wait, and does not end it. */
  setTimeout(delay: number, listener?: Callback): this {
    if (listener) this.once("timeout", listener);
    this.idleTimer?.close();
    this.idleTimer = createTimers(this.runtime).setTimeout(() => this.emit("timeout"), delay);
    return this;
  }

  write(chunk: unknown): boolean {
    this.body += bytesOf(chunk, undefined, "chunk").toString();
    return true;
  }

  end(...parameters: unknown[]): this {
    if (typeof parameters.at(-1) === "function") this.once("finish", parameters.pop() as Callback);
    if (parameters[0]) this.write(parameters[0]);
    if (this.cancel || this.closed) return this;
    const { url, headers, body } = this;
    const method = this.options.method?.toUpperCase() ?? "GET";
    this.cancel = exchange(this.runtime, { method, url, headers, body }, (result) => this.close(result));
    return this;
  }

  destroy(error: Error = withCode(new Error("socket hang up"), "ECONNRESET")): this {
    this.cancel?.();
    this.runtime.loop.defer(() => this.close(error));
    return this;
  }

  abort(): void {
    this.destroy();
  }

  private close(result: HttpResponse | Error): void {
    if (this.closed) return;
    this.closed = true;
    this.idleTimer?.close();
    if (result instanceof Error) this.emit("error", result);
    else {
      this.emit("finish");
      this.emit("response", incomingMessage(this.runtime, result));
    }
    this.emit("close");
  }
}

export function createHttp(runtime: Runtime, protocol: Protocol): object {
  function request(...parameters: unknown[]): ClientRequest {
    const options: RequestOptions = parameters.find((each) => typeof each === "object" && !isAddress(each)) ?? {};
    const sending = new ClientRequest(runtime, urlOf(protocol, parameters.find(isAddress), options), options);
    const listener = parameters.at(-1);
    return typeof listener === "function" ? sending.once("response", listener as Callback) : sending;
  }
  return { request, get: (...parameters: unknown[]) => request(...parameters).end() };
}
