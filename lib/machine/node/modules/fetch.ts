import type { HttpResponse } from "@/lib/machine/network";
import type { Runtime } from "../runtime";
import { exchange } from "./network";
import { bytesOf } from "./stream";
import { chunksOf, readersOf, webStream } from "./web-stream";

interface FetchOptions {
  method?: string;
  headers?: HeadersInit;
  body?: unknown;
  signal?: AbortSignal;
}

function responseOf(runtime: Runtime, url: string, { status, statusText, headers, body }: HttpResponse): object {
  const chunks = (): ReturnType<typeof chunksOf> => chunksOf(() => bytesOf(body));
  return runtime.partial("Response", {
    ...{ url, status, statusText, ok: status >= 200 && status < 300, redirected: false },
    headers: new Headers(headers),
    body: webStream(runtime, chunks()),
    ...readersOf(chunks),
  });
}

function bodyText(body: unknown): string {
  return ArrayBuffer.isView(body) ? bytesOf(body).toString() : String(body ?? "");
}

export function createFetch(runtime: Runtime): (address: unknown, options?: FetchOptions) => Promise<object> {
  return async (address, { method = "GET", headers, body, signal } = {}) => {
    if (!URL.canParse(String(address))) throw new TypeError(`Failed to parse URL from ${address}`);
    if (body !== undefined && body !== null && /^(GET|HEAD)$/i.test(method))
      throw new TypeError("Request with GET/HEAD method cannot have body.");
    signal?.throwIfAborted();
    const request = {
      method: method.toUpperCase(),
      url: new URL(String(address)).href,
      headers: Object.fromEntries(new Headers(headers)),
      body: bodyText(body),
    };
    return new Promise((resolve, reject) => {
      const cancel = exchange(runtime, request, (result) => {
        if (result instanceof Error) reject(new TypeError("fetch failed", { cause: result }));
        else resolve(responseOf(runtime, request.url, result));
      });
      signal?.addEventListener("abort", () => {
        cancel();
        reject(signal.reason);
      });
    });
  };
}
