import type { Buffer } from "buffer/index.js";
import type { Runtime } from "../runtime";
import { bytesOf, CONSUMERS, type Chunk } from "./stream";

type Source = AsyncIterable<Chunk>;

/** The ways to read all of a body, which responses, Bun's files and Bun's streams share. */
export function readersOf(open: () => Source): Record<string, () => Promise<unknown>> {
  return {
    text: () => CONSUMERS.text(open()),
    json: () => CONSUMERS.json(open()),
    bytes: () => CONSUMERS.buffer(open()),
    arrayBuffer: async () => new Uint8Array(await CONSUMERS.buffer(open())).buffer,
  };
}

export async function* chunksOf(read: () => Buffer | Promise<Buffer>): AsyncGenerator<Buffer> {
  const bytes = await read();
  if (bytes.length > 0) yield bytes;
}

export function webStream(runtime: Runtime, chunks: AsyncGenerator<Chunk>): object {
  return runtime.partial("ReadableStream", {
    ...readersOf(() => chunks),
    [Symbol.asyncIterator]: () => chunks,
    getReader: () => ({ read: () => chunks.next(), releaseLock: () => undefined }),
  });
}

/** Hooks make a `Response` for one purpose: to read a stream to its end. */
export function createResponse(runtime: Runtime): object {
  return function Response(body: Source | string | Uint8Array | null): object {
    const isStream = typeof body === "object" && body !== null && Symbol.asyncIterator in body;
    const open = (): Source => (isStream ? body : chunksOf(() => bytesOf(body ?? "")));
    return runtime.partial("Response", readersOf(open));
  };
}
