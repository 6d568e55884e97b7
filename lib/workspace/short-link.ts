import { Zlib } from "fflate";
import { InputError } from "@/lib/claude/input-error";
import { INPUT_LIMITS, SIZE_LIMIT_LABEL } from "@/lib/claude/input-limits";
import { EDITIONS } from "./compose/helpers/editions";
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

/** Sets off a helper's id. JSON never holds this character bare. */
const MARK = "\0";

/** Puts an id in place of each unedited helper's text. */
export function foldHelpers(document: string): string {
  return EDITIONS.reduce((folded, { id, text }) => folded.replaceAll(JSON.stringify(text), MARK + id + MARK), document);
}

export function unfoldHelpers(folded: string): string {
  let length = folded.length;
  return folded.replace(new RegExp(`${MARK}(\\w+)${MARK}`, "g"), (_, id: string) => {
    const edition = EDITIONS.find((each) => each.id === id);
    if (!edition)
      throw new InputError("It was made by a newer Hookline. Reload the page, or update your copy of Hookline.");
    length += edition.text.length;
    if (length > INPUT_LIMITS.bytes)
      throw new InputError(`It holds more than ${SIZE_LIMIT_LABEL}, which is the limit.`);
    return JSON.stringify(edition.text);
  });
}
