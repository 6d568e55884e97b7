import { toBytes, toText } from "@/lib/shell/bytes";
import { LIMITS, megabytes } from "./limits";
import { Halt, type Input, type Output } from "./process";
import type { Caveat } from "./types";

/** Bytes that can be appended to in constant time. Views handed out earlier stay valid. */
export class ByteBuffer {
  length: number;

  /** The first bytes are not copied, and never written to. */
  constructor(private store: Uint8Array = new Uint8Array(0)) {
    this.length = store.length;
  }

  append(bytes: Uint8Array): void {
    const length = this.length + bytes.length;
    if (length > this.store.length) {
      const grown = new Uint8Array(Math.max(length, this.store.length * 2));
      grown.set(this.bytes());
      this.store = grown;
    }
    this.store.set(bytes, this.length);
    this.length = length;
  }

  bytes(): Uint8Array {
    return this.store.subarray(0, this.length);
  }
}

/** Reads through bytes that `source` may add to between reads. */
export class Reader implements Input {
  position = 0;

  constructor(
    private readonly source: () => Uint8Array,
    readonly kind: Input["kind"],
  ) {}

  read(limit = Infinity): Uint8Array {
    const bytes = this.source().subarray(this.position, this.position + limit);
    this.position += bytes.length;
    return bytes;
  }

  readUntil(delimiter: number): Uint8Array {
    const index = this.source().indexOf(delimiter, this.position);
    return this.read(index < 0 ? Infinity : index + 1 - this.position);
  }
}

export function inputFrom(data: Uint8Array | string, kind: Input["kind"] = "pipe"): Input {
  const bytes = toBytes(data);
  return new Reader(() => bytes, kind);
}

export function readText(input: Input): string {
  return toText(input.read());
}

/** An Output that keeps what it is given, and halts the run past `limit`. */
export class Capture implements Output {
  private readonly buffer = new ByteBuffer();

  constructor(
    readonly kind: Output["kind"] = "pipe",
    private readonly limit: number = LIMITS.pipeBytes,
  ) {}

  write(data: Uint8Array | string): void {
    const bytes = toBytes(data);
    const room = this.limit - this.buffer.length;
    this.buffer.append(bytes.subarray(0, room));
    if (bytes.length > room) this.overflow(bytes.length - room);
  }

  bytes(): Uint8Array {
    return this.buffer.bytes();
  }

  text(): string {
    return toText(this.bytes());
  }

  protected overflow(_excess: number): void {
    throw this.halt("it printed");
  }

  protected halt(cause: string): Halt {
    const limit = `the playground's limit of ${megabytes(this.limit)}`;
    return new Halt("limit", `The hook was stopped: ${cause} more than ${limit}.`);
  }
}

/** A run's own stdout or stderr. Past the limit it only counts, since a script may yet come to its end. */
export class RunOutput extends Capture {
  private lost = 0;

  constructor(kind: Output["kind"]) {
    super(kind, LIMITS.outputBytes);
  }

  /** Set if some of the output was not kept. */
  get shortfall(): Caveat | undefined {
    return this.lost > 0 ? this.halt("it printed").caveat : undefined;
  }

  protected override overflow(excess: number): void {
    // One long text says nothing about whether more will follow.
    const keepsComing = LIMITS.outputBytes + this.lost > LIMITS.endlessOutputBytes;
    this.lost += excess;
    if (!keepsComing) return;
    const printed = `it printed more than ${megabytes(LIMITS.endlessOutputBytes)}`;
    throw new Halt("runaway", `The hook was stopped: ${printed}, and more kept coming. Look for endless output.`);
  }
}

export const DISCARD: Output = { kind: "file", write: () => undefined };
