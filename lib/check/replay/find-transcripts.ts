import type { Incoming } from "@/lib/workspace/import/incoming";
import { sourceOf, type Source } from "@/lib/workspace/repository/source";
import { isTranscriptName } from "./read/survey";

/** A file that was chosen in a browser, and has not been read. */
export interface BlobFile {
  path: string;
  size: number;
  blob: Blob;
}

/** `projects`, a project's folder, and the files in that. */
const LEVELS_TO_LOOK = 3;
const START_BYTES = 64 * 1024;
const NEVER_HOLDS_ANY = /^(?:node_modules|\.git|plugins|file-history)$/;
const PART_OF_A_SETUP = /^(?:\.claude|\.claude-plugin|\.git|hooks|settings(?:\.local)?\.json|SKILL\.md)$/;

export const blobFile = (path: string, blob: Blob): BlobFile => ({ path, size: blob.size, blob });

/** By its first line. A hook's payload spells such names with underscores. */
export function startsAsTranscript(text: string): boolean {
  const [line = ""] = text.slice(0, START_BYTES).trimStart().split("\n", 1);
  const isRow = /"(?:sessionId|parentUuid|leafUuid)"\s*:|"type"\s*:\s*"(?:user|assistant|file-history-snapshot)"/;
  return line.startsWith("{") && isRow.test(line) && !line.includes('"hook_event_name"');
}

const isTranscript = async (blob: Blob): Promise<boolean> =>
  startsAsTranscript(await blob.slice(0, START_BYTES).text());

async function walk(source: Source, folder: string): Promise<BlobFile[]> {
  const found = (await source.list(folder)).map(async ({ name, kind }) => {
    const path = folder + name;
    if (kind === "folder") return NEVER_HOLDS_ANY.test(name) ? [] : walk(source, `${path}/`);
    return isTranscriptName(name) ? [blobFile(path, await source.read(path, Infinity))] : [];
  });
  return (await Promise.all(found)).flat();
}

/** Every file that was chosen by itself, and the `.jsonl` files in folders. */
export async function findTranscripts(given: Incoming): Promise<BlobFile[]> {
  if (!Array.isArray(given)) return walk(given, "");
  const wanted = given.filter(({ path, alone }) => alone || isTranscriptName(path));
  return Promise.all(wanted.map(async ({ path, size, read }) => blobFile(path, await read(size()))));
}

async function holdsOnlyHistory(source: Source): Promise<boolean> {
  let folders = [""];
  for (let level = 0; level < LEVELS_TO_LOOK; level++) {
    const inner: string[] = [];
    for (const folder of folders) {
      const entries = await source.list(folder);
      if (entries.some(({ name }) => PART_OF_A_SETUP.test(name))) return false;
      const first = entries.find(({ name, kind }) => kind === "file" && isTranscriptName(name));
      if (first && (await isTranscript(await source.read(folder + first.name, Infinity)))) return true;
      for (const { name, kind } of entries)
        if (kind === "folder" && !NEVER_HOLDS_ANY.test(name)) inner.push(`${folder}${name}/`);
    }
    folders = inner;
  }
  return false;
}

/** Parts what was given to Import. A folder with any part of a setup in it is left to Import whole. */
export async function partTranscripts(given: Incoming): Promise<{ transcripts: BlobFile[]; rest?: Incoming }> {
  if (!Array.isArray(given) || given.some(({ alone }) => !alone)) {
    const isHistory = await holdsOnlyHistory(Array.isArray(given) ? sourceOf(given) : given);
    return isHistory ? { transcripts: await findTranscripts(given) } : { transcripts: [], rest: given };
  }
  const transcripts: BlobFile[] = [];
  for (const file of await findTranscripts(given)) if (await isTranscript(file.blob)) transcripts.push(file);
  const rest = given.filter(({ path }) => !transcripts.some((transcript) => transcript.path === path));
  return { transcripts, rest: rest.length > 0 || transcripts.length === 0 ? rest : undefined };
}
