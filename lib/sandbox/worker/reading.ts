import type { BlobFile } from "@/lib/check/replay/find-transcripts";
import { readPasted } from "@/lib/check/replay/pasted";
import { readHistory } from "@/lib/check/replay/read/history";
import type { TranscriptFile } from "@/lib/check/replay/read/rows";
import { openingOf } from "@/lib/check/replay/read/survey";
import type { Batch } from "@/lib/check/replay/recorded";
import type { Reading, ReadingTask } from "../messages";

/** The first is small, since a survey reads no further than a file's first message. */
const CHUNK_BYTES = { first: 32 * 1024, most: 1024 * 1024 };

let batches: AsyncGenerator<Batch> | undefined;

function streamed({ path, size, blob }: BlobFile): TranscriptFile {
  async function* open(): AsyncGenerator<Uint8Array> {
    for (let start = 0; start < size;) {
      const end = start + Math.min(CHUNK_BYTES.first + 3 * start, CHUNK_BYTES.most);
      yield new Uint8Array(await blob.slice(start, end).arrayBuffer());
      start = end;
    }
  }
  return { path, size, open };
}

function begin(reading: Reading): AsyncGenerator<Batch> {
  if ("pasted" in reading) return readPasted(reading.pasted, reading.projectDir);
  const sources = reading.sources.map((source) => ({
    ...source,
    files: source.files.map((opened) => ({ ...opened, file: streamed(opened.file) })),
  }));
  return readHistory(sources, reading.options);
}

export async function read(task: ReadingTask): Promise<unknown> {
  if (task.kind === "survey") return Promise.all(task.files.map((file) => openingOf(streamed(file))));
  if (task.from) batches = begin(task.from);
  return (await batches?.next())?.value;
}
