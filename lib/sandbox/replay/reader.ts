import type { BlobFile } from "@/lib/check/replay/find-transcripts";
import { sourcesOf, type Opened, type Opening, type Source } from "@/lib/check/replay/read/survey";
import type { Batch } from "@/lib/check/replay/recorded";
import type { Reading } from "../messages";
import { Pool } from "./pool";

const FILES_AT_A_TIME = 64;

/** No script ever runs in these, so their answers need no check. Like any sandbox, they have no network or storage. */
export const readers = new Pool();

export interface Survey {
  sources: Source<BlobFile>[];
  /** The files that hold no conversation. */
  skipped: string[];
}

export async function surveyInSandbox(
  files: BlobFile[],
  signal: AbortSignal,
  onProgress?: (share: number) => void,
): Promise<Survey> {
  const sandbox = readers.take();
  const opened: Opened<BlobFile>[] = [];
  const skipped: string[] = [];
  try {
    for (let start = 0; start < files.length; start += FILES_AT_A_TIME) {
      const some = files.slice(start, start + FILES_AT_A_TIME);
      const openings = (await sandbox.run({ kind: "survey", files: some }, () => signal.aborted)) as Opening[];
      signal.throwIfAborted();
      onProgress?.((start + some.length) / files.length);
      for (const [index, file] of some.entries()) {
        const opening = openings[index];
        if (opening) opened.push({ ...opening, file });
        else skipped.push(file.path);
      }
    }
  } finally {
    readers.giveBack(sandbox);
  }
  return { sources: sourcesOf(opened), skipped };
}

export async function* readInSandbox(reading: Reading, signal: AbortSignal): AsyncGenerator<Batch> {
  const sandbox = readers.take();
  try {
    for (let from: Reading | undefined = reading; !signal.aborted; from = undefined) {
      const batch = await sandbox.run({ kind: "read", from }, () => signal.aborted);
      if (!batch) return;
      yield batch as Batch;
    }
  } finally {
    readers.giveBack(sandbox);
  }
}
