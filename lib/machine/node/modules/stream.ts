import { Buffer } from "buffer/index.js";
import type { StandardOutput } from "../output";
import EventEmitter from "events/events.js";
import { withCode, wrongType, type Callback, type Runtime } from "../runtime";

export const CHUNK_BYTES = 65_536;

export type Chunk = Buffer | string;

export interface ReadableStream extends EventEmitter, AsyncIterable<Chunk> {
  push(chunk: Uint8Array | string | null): void;
  setEncoding(encoding: BufferEncoding): this;
  resume(): this;
  pause(): this;
}

export interface WritableStream extends EventEmitter {
  write(chunk: unknown, ...rest: unknown[]): boolean;
  end(...rest: unknown[]): this;
}

interface WritableOptions {
  corkable?: Pick<StandardOutput, "cork" | "uncork">;
  /** Takes the bytes at once. */
  sink?(bytes: Buffer): void;
  /** In place of `sink`: says whether it took them at once, and otherwise calls `done` later. */
  send?(bytes: Buffer, done: () => void): boolean;
}

interface Streams {
  /** `read` is asked to `push` more whenever the stream runs dry. */
  Readable: new (options?: { read?(): void }) => ReadableStream;
  Writable: new (options: WritableOptions) => WritableStream;
}

export function bytesOf(data: unknown, encoding?: unknown, name = "data"): Buffer {
  if (typeof data === "string")
    return Buffer.from(data, typeof encoding === "string" ? (encoding as BufferEncoding) : "utf8");
  if (ArrayBuffer.isView(data)) return Buffer.from(new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
  throw wrongType(name, "string or an instance of Buffer, TypedArray, or DataView", data);
}

export function decoded(bytes: Uint8Array, encoding?: string | null): Chunk {
  const buffer = Buffer.from(bytes);
  return encoding && encoding !== "buffer" ? buffer.toString(encoding as BufferEncoding) : buffer;
}

export class StringDecoder {
  private readonly utf8 = new TextDecoder("utf-8", { ignoreBOM: true });

  constructor(private readonly encoding = "utf8") {}

  write(bytes: Uint8Array): string {
    return /^utf-?8$/i.test(this.encoding)
      ? this.utf8.decode(bytes, { stream: true })
      : String(decoded(bytes, this.encoding));
  }

  end(): string {
    return this.utf8.decode();
  }
}

async function buffer(stream: AsyncIterable<Chunk>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of stream) chunks.push(bytesOf(chunk));
  return Buffer.concat(chunks);
}

export const CONSUMERS = {
  buffer,
  text: async (stream: AsyncIterable<Chunk>) => (await buffer(stream)).toString(),
  json: async (stream: AsyncIterable<Chunk>) => JSON.parse((await buffer(stream)).toString()) as unknown,
};

/** Yields what `source` emits as `item`, until it emits `last`. */
export async function* emitted<Item>(source: EventEmitter, item: string, last: string): AsyncGenerator<Item> {
  const items: Item[] = [];
  let ending: { error?: unknown } | undefined;
  let wake = (): void => undefined;
  source.on(item, (value: Item) => void (items.push(value), wake()));
  source.on(last, () => void ((ending ??= {}), wake()));
  source.on("error", (error) => void ((ending = { error }), wake()));
  while (items.length > 0 || !ending) {
    if (items.length > 0) yield* items.splice(0);
    else await new Promise<void>((resolve) => (wake = resolve));
  }
  if (ending.error) throw ending.error;
}

export function createStreams(runtime: Runtime): Streams {
  const { loop } = runtime;

  class Readable extends EventEmitter implements ReadableStream {
    readable = true;
    readableEnded = false;
    private chunks: Buffer[] = [];
    private decoder: StringDecoder | undefined;
    private flowing: boolean | undefined;
    private exhausted = false;
    private scheduled = false;

    constructor(private readonly options: { read?(): void } = {}) {
      super();
      this.on("newListener", (event) => {
        if (event === "data" && this.flowing !== false) this.resume();
        if (event === "readable") this.schedule();
      });
    }

    push(chunk: Uint8Array | string | null): void {
      if (chunk === null) this.exhausted = true;
      else if (chunk.length > 0) this.chunks.push(bytesOf(chunk));
      this.schedule();
    }

    read(size = Infinity): Chunk | null {
      this.schedule();
      const all = Buffer.concat(this.chunks);
      if (all.length === 0) return null;
      this.chunks = size < all.length ? [Buffer.from(all.subarray(size))] : [];
      const bytes = Buffer.from(all.subarray(0, Math.min(size, all.length)));
      const chunk = this.decoder?.write(bytes) ?? bytes;
      this.emit("data", chunk);
      return chunk;
    }

    setEncoding(encoding: BufferEncoding): this {
      this.decoder = new StringDecoder(encoding);
      return this;
    }

    resume(): this {
      this.flowing = true;
      this.schedule();
      return this;
    }

    pause(): this {
      this.flowing = false;
      return this;
    }

    destroy(): this {
      this.readable = false;
      return this;
    }

    unref(): this {
      return this;
    }

    pipe(destination: WritableStream): WritableStream {
      this.on("data", (chunk) => destination.write(chunk)).on("end", () => "fd" in destination || destination.end());
      this.resume();
      return destination;
    }

    async toArray(): Promise<Chunk[]> {
      const chunks: Chunk[] = [];
      for await (const chunk of this) chunks.push(chunk);
      return chunks;
    }

    async *[Symbol.asyncIterator](): AsyncGenerator<Chunk> {
      if (this.readable) yield* emitted<Chunk>(this.resume(), "data", "end");
    }

    private schedule(): void {
      if (this.scheduled || !this.readable) return;
      this.scheduled = true;
      loop.defer(() => this.advance());
    }

    /** A stream that nobody reads never ends, as in Node. */
    private advance(): void {
      this.scheduled = false;
      const polled = this.listenerCount("readable") > 0;
      if (!this.readable || (!this.flowing && !polled)) return;
      if (this.chunks.length === 0 && !this.exhausted) return this.options.read?.call(this);
      const isLast = this.chunks.length === 0;
      if (polled) this.emit("readable");
      else this.read();
      if (!isLast) return;
      this.readable = false;
      this.readableEnded = true;
      this.emit("end");
      this.emit("close");
    }
  }

  class Writable extends EventEmitter implements WritableStream {
    writable = true;
    private unsent = 0;

    constructor(private readonly options: WritableOptions = {}) {
      super();
      if (!options.sink && !options.send) runtime.caveat("The playground cannot run a writable stream of your own.");
    }

    write(chunk: unknown, ...rest: unknown[]): boolean {
      const bytes = bytesOf(chunk, rest[0], "chunk");
      const done = typeof rest.at(-1) === "function" ? (rest.at(-1) as Callback) : undefined;
      const sent = (): void => {
        done?.();
        if (--this.unsent === 0) this.emit("drain");
      };
      if (!this.writable) {
        loop.nextTick(() => this.emit("error", withCode(new Error("write after end"), "ERR_STREAM_WRITE_AFTER_END")));
      } else if (this.options.send?.(bytes, sent) === false) {
        this.unsent++;
        return false;
      } else this.options.sink?.(bytes);
      if (done) loop.nextTick(done);
      return true;
    }

    cork(): void {
      this.options.corkable?.cork();
    }

    uncork(): void {
      this.options.corkable?.uncork();
    }

    // Writes are always bytes, so these have nothing to do.
    setEncoding(): void {}
    setDefaultEncoding(): void {}

    end(...rest: unknown[]): this {
      if (typeof rest.at(-1) === "function") this.once("finish", rest.pop() as Callback);
      if (rest[0] !== undefined && rest[0] !== null) this.write(rest[0], rest[1]);
      this.options.corkable?.uncork(true);
      this.writable = false;
      const finish = (): void => ["finish", "close"].forEach((event) => this.emit(event));
      if (this.unsent > 0) this.once("drain", finish);
      else loop.defer(finish);
      return this;
    }
  }

  return { Readable, Writable };
}
