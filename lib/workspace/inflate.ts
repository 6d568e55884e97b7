import { InputError } from "@/lib/claude/input-error";
import { SIZE_LIMIT_LABEL } from "@/lib/claude/input-limits";

/** Deflate shrinks at most about a thousandfold, so one piece unpacks to a few megabytes at worst. */
const PIECE_BYTES = 4096;

const TOO_LARGE = `It unpacks to more than ${SIZE_LIMIT_LABEL}, which is the limit.`;

/** Unpacks piece by piece, and gives up with an InputError as soon as the output passes `mostBytes`. */
export async function inflate(bytes: Uint8Array, format: CompressionFormat, mostBytes: number): Promise<Blob> {
  let offset = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull: (controller) =>
      offset < bytes.length ? controller.enqueue(bytes.slice(offset, (offset += PIECE_BYTES))) : controller.close(),
  });
  const chunks: BlobPart[] = [];
  let size = 0;
  const collector = new WritableStream<Uint8Array<ArrayBuffer>>({
    write(chunk) {
      size += chunk.length;
      if (size > mostBytes) throw new InputError(TOO_LARGE);
      chunks.push(chunk);
    },
  });
  await pieces.pipeThrough(new DecompressionStream(format)).pipeTo(collector);
  return new Blob(chunks);
}
