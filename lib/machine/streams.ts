import { toBytes, toText } from "@/lib/shell/bytes";
import { LIMITS, megabytes } from "./limits";
import { Halt, type Input, type Output } from "./process";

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

/** Output that passes a limit in more writes than this is taken to have no end. */
const WRITES_OF_ONE_TEXT = 16;

/** An Output that keeps what it is given, and halts the run past `limit`. */
export class Capture implements Output {
  private readonly buffer = new ByteBuffer();
  private writes = 0;

  constructor(
    readonly kind: Output["kind"] = "pipe",
    private readonly limit: number = LIMITS.pipeBytes,
  ) {}

  write(data: Uint8Array | string): void {
    const bytes = toBytes(data);
    this.writes++;
    const room = this.limit - this.buffer.length;
    this.buffer.append(bytes.subarray(0, room));
    if (bytes.length > room) this.overflow();
  }

  bytes(): Uint8Array {
    return this.buffer.bytes();
  }

  text(): string {
    return toText(this.bytes());
  }

  protected overflow(): never {
    throw this.halt("it printed");
  }

  protected halt(cause: string): Halt {
    const stopped = `The hook was stopped: ${cause} more than`;
    return this.writes > WRITES_OF_ONE_TEXT
      ? new Halt("runaway", `${stopped} ${megabytes(this.limit)}, and more kept coming. Look for endless output.`)
      : new Halt("limit", `${stopped} the playground's limit of ${megabytes(this.limit)}.`);
  }
}

export const DISCARD: Output = { kind: "file", write: () => undefined };
