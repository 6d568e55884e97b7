import { groupBy } from "@/lib/claude/group-by";
import { isJsonObject, textOf } from "@/lib/claude/protocol/json";
import { newNotes, rowsOf, type TranscriptFile } from "./rows";

/** What the first message of a transcript says about it. */
export interface Opening {
  sessionId: string;
  /** The folder in which Claude Code was started. */
  project: string;
  startedAt: number;
  isSubagent: boolean;
}

export type Opened<File = TranscriptFile> = Opening & { file: File };

/** The files of one session: its own, any copies of that, and its subagents'. */
export interface Source<File = TranscriptFile> {
  project: string;
  startedAt: number;
  size: number;
  files: Opened<File>[];
}

export const isTranscriptName = (path: string): boolean => /\.jsonl$/i.test(path);

/** Claude Code names a transcript's folder after the project, which tells it from a subfolder that Claude was in. */
function projectOf(cwd: string, path: string): string {
  const folders = new Set(path.split(/[\\/]/));
  const slug = cwd.replace(/[^a-zA-Z0-9]/g, "-");
  const above = [...cwd.matchAll(/(?<=.)[\\/]|$/g)].map(({ index }) => index);
  return cwd.slice(
    0,
    above.findLast((end) => folders.has(slug.slice(0, end))),
  );
}

/** Undefined for a file that holds no conversation. Reads no further than the first message. */
export async function openingOf(file: TranscriptFile): Promise<Opening | undefined> {
  for await (const { fields, at } of rowsOf(file, newNotes())) {
    const isMessage = (fields.type === "user" || fields.type === "assistant") && isJsonObject(fields.message);
    if (!isMessage && fields.type !== "progress") continue;
    return {
      sessionId: textOf(fields.sessionId) || file.path,
      project: projectOf(textOf(fields.cwd), file.path),
      startedAt: at,
      isSubagent: fields.isSidechain === true,
    };
  }
  return undefined;
}

/** Oldest first, so that a call which a resumed session repeats is counted where it was made. */
export function sourcesOf<File extends { path: string; size: number }>(opened: Opened<File>[]): Source<File>[] {
  // Of two copies of a session, the larger is the more complete.
  const ordered = opened.toSorted(
    (a, b) =>
      Number(a.isSubagent) - Number(b.isSubagent) ||
      b.file.size - a.file.size ||
      a.file.path.localeCompare(b.file.path),
  );
  const sources = Array.from(groupBy(ordered, ({ sessionId }) => sessionId).values(), (files) => ({
    project: files[0]?.project ?? "",
    startedAt: files[0]?.startedAt ?? 0,
    size: files.reduce((sum, { file }) => sum + file.size, 0),
    files,
  }));
  // A session that begins with a copy of another starts at the same time, and is the longer.
  const length = ({ files }: Source<File>): number => files.findLast(({ isSubagent }) => !isSubagent)?.file.size ?? 0;
  return sources.sort((a, b) => a.startedAt - b.startedAt || length(a) - length(b));
}

/** Sorts files into sessions. `skipped` are those that hold no conversation. */
export async function survey(files: TranscriptFile[]): Promise<{ sources: Source[]; skipped: string[] }> {
  const opened: Opened[] = [];
  const skipped: string[] = [];
  for (const file of files) {
    const opening = await openingOf(file);
    if (opening) opened.push({ ...opening, file });
    else skipped.push(file.path);
  }
  return { sources: sourcesOf(opened), skipped };
}
