import { Zlib } from "fflate";
import passages from "./link-preamble.json" with { type: "json" };

/** Text that most one-hook workspaces repeat. Links point into it by offset, so not one byte of it may ever change. */
export const PREAMBLE = new TextEncoder().encode(passages.join(""));

/** One zlib stream of the preamble and then the document, cut between the two. A short link holds only the tail. */
export function packAfterPreamble(document: Uint8Array): Record<"head" | "tail", Blob> {
  const chunks: BlobPart[] = [];
  // Without a fixed `mem`, fflate resizes its hash table for the last push and finds nothing from before it.
  const stream = new Zlib({ level: 9, mem: 4 }, (chunk) => chunks.push(chunk.slice()));
  stream.push(PREAMBLE);
  stream.flush(true);
  const head = new Blob(chunks.splice(0));
  stream.push(document, true);
  return { head, tail: new Blob(chunks) };
}
