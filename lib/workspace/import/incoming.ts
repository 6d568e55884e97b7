import { InputError } from "@/lib/claude/input-error";
import { INPUT_LIMITS } from "@/lib/claude/input-limits";
import { normalisePath } from "@/lib/machine/paths";
import { STARTS_AS_WORKSPACE } from "@/lib/workspace/document";
import { gather } from "@/lib/workspace/repository/gather";
import { sourceOf, type IncomingFile, type Source } from "@/lib/workspace/repository/source";
import {
  checkTotals,
  describeSkipped,
  reasonToSkip,
  textOf,
  type Received,
  type Skipped,
  type TextFile,
} from "./text-files";
import { listZip } from "./zip";

/** A list of files, or dropped folders, which are listed only as far as needed. */
export type Incoming = IncomingFile[] | Source;

/** A workspace file is measured by what it holds, when it is opened. */
async function receiveLargeWorkspace({ path, size, alone, read }: IncomingFile): Promise<TextFile | undefined> {
  if (size() <= INPUT_LIMITS.bytes || size() > INPUT_LIMITS.workspaceFileBytes) return undefined;
  const blob = await read(size());
  const text = STARTS_AS_WORKSPACE.test(await blob.slice(0, 100).text()) ? await textOf(path, blob) : undefined;
  return typeof text === "string" ? { path, text, alone } : undefined;
}

/** Files that were chosen one by one are all wanted, so the limits are checked before any is read. */
async function receiveChosen(chosen: IncomingFile[]): Promise<Received> {
  const received: Received = { files: [], skipped: chosen.flatMap(({ path }) => reasonToSkip(path) ?? []) };
  const wanted = chosen.filter(({ path }) => !reasonToSkip(path));
  checkTotals(
    wanted.length,
    wanted.reduce((sum, { size }) => sum + size(), 0),
  );
  for (const { path, size, alone, read } of wanted) {
    const text = await textOf(path, await read(size()));
    if (typeof text === "string") received.files.push({ path: path.normalize("NFC"), text, alone });
    else received.skipped.push(text);
  }
  return received;
}

const leadsOutside = (path: string): boolean =>
  /^(\.\.(\/|$)|\/|~\/|[a-z]:|$)/i.test(path) || path.length > INPUT_LIMITS.pathCharacters;

/** Opens ZIPs, and reads of each folder what its hooks need and what else fits. */
export async function receive(given: Incoming): Promise<Received> {
  if (!Array.isArray(given)) return gather(given);
  const workspace = given[0] && given.length === 1 && (await receiveLargeWorkspace(given[0]));
  if (workspace) return { files: [workspace], skipped: [] };
  const zips = given.filter(({ path }) => /^[^/]*\.zip$/i.test(path));
  const unzipped = await Promise.all(zips.map(async ({ read, size }) => listZip(await read(size()))));
  const listed = [...given.filter((file) => !zips.includes(file)), ...unzipped.flat()];

  const inFolders = listed.filter(({ alone }) => !alone).map((file) => ({ ...file, path: normalisePath(file.path) }));
  const outside = inFolders
    .filter(({ path }) => leadsOutside(path))
    .map(({ path }): Skipped => ({ path, why: "its path leads outside the folder" }));
  const chosen = await receiveChosen(listed.filter(({ alone }) => alone));
  const { files, skipped } = await gather(sourceOf(inFolders.filter(({ path }) => !leadsOutside(path))));
  return { files: [...files, ...chosen.files], skipped: [...skipped, ...outside, ...chosen.skipped] };
}

/** For a place that takes exactly one file. */
export async function receiveOne(given: Incoming): Promise<TextFile> {
  const { files, skipped } = await receive(given);
  if (files[0] && files.length === 1) return files[0];
  throw new InputError(skipped[0] && !files[0] ? describeSkipped(skipped).join(" ") : "Choose a single file here.");
}
