import { TOO_LARGE } from "@/lib/workspace/inflate";
import { InputError } from "@/lib/claude/input-error";
import { STARTS_AS_WORKSPACE } from "@/lib/workspace/document";
import { INPUT_LIMITS, SIZE_LIMIT_LABEL, TOO_MANY_FILES } from "@/lib/claude/input-limits";
import { normalisePath } from "@/lib/machine/paths";
import { isWorkspacePath } from "@/lib/workspace/paths";
import { listZip } from "./zip";

/** A file that was chosen, dropped or found in a ZIP, and has not been read yet. */
export interface IncomingFile {
  path: string;
  size: number;
  /** Known only in a ZIP made on Unix. */
  executable?: boolean;
  alone?: boolean;
  read: (mostBytes: number) => Promise<Blob>;
}

/** Every byte is kept, a byte-order mark and CRLF included, since Claude Code would see them too. */
export interface TextFile {
  path: string;
  text: string;
  executable?: boolean;
  /** Chosen by itself, so its path says nothing of where it belongs. */
  alone?: boolean;
}

export interface Skipped {
  path: string;
  why: "not UTF-8 text" | "its path leads outside the folder" | "not part of a hook setup";
}

export interface Received {
  files: TextFile[];
  skipped: Skipped[];
}

const TOOL_FOLDERS = String.raw`node_modules|\.git|\.venv|__pycache__|__MACOSX|\.DS_Store`;
/** What Claude Code keeps in `~/.claude` for itself: conversations, caches and its login. */
const PRIVATE_STATE = String.raw`\.claude/(?:projects|todos|debug|statsig|shell-snapshots|file-history|plugins|history\.jsonl)|\.credentials\.json`;
const IGNORED = new RegExp(`^(?:.*?/)??(?:${TOOL_FOLDERS}|${PRIVATE_STATE})(?=/|$)`);
const BINARY_EXTENSION =
  /\.(png|jpe?g|gif|webp|ico|pdf|mp[34]|wav|aiff|mov|woff2?|ttf|zip|gz|tgz|wasm|pyc|so|dylib|exe|dll|db|sqlite)$/i;

/** The leading part of a path that is never imported, such as `app/node_modules`. */
export const ignoredPart = (path: string): string | undefined => IGNORED.exec(path)?.[0];

export const incomingFile = (path: string, blob: Blob): IncomingFile => ({
  path,
  size: blob.size,
  alone: !path.includes("/"),
  read: async () => blob,
});

function reasonToSkip(path: string): Skipped | undefined {
  const ignored = ignoredPart(path);
  if (ignored !== undefined) return { path: ignored, why: "not part of a hook setup" };
  if (!isWorkspacePath(path) || /^(\/|~\/|[a-z]:)/i.test(path))
    return { path, why: "its path leads outside the folder" };
  return BINARY_EXTENSION.test(path) ? { path, why: "not UTF-8 text" } : undefined;
}

async function textOf(blob: Blob): Promise<string | undefined> {
  const bytes = await blob.arrayBuffer();
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    return text.includes("\0") ? undefined : text;
  } catch {
    return undefined;
  }
}

export function checkTotals(fileCount: number, bytes: number): void {
  if (fileCount > INPUT_LIMITS.files)
    throw new InputError(`${TOO_MANY_FILES} Bring only the settings and the scripts.`);
  if (bytes > INPUT_LIMITS.bytes) {
    throw new InputError(
      `It holds more than ${SIZE_LIMIT_LABEL}, which is the limit. Bring only the settings and the scripts.`,
    );
  }
}

/** A workspace file is measured by what it holds, when it is opened. */
async function receiveLargeWorkspace({ path, size, alone, read }: IncomingFile): Promise<TextFile | undefined> {
  if (size <= INPUT_LIMITS.bytes || size > INPUT_LIMITS.workspaceFileBytes) return undefined;
  const blob = await read(size);
  const text = STARTS_AS_WORKSPACE.test(await blob.slice(0, 100).text()) ? await textOf(blob) : undefined;
  return text === undefined ? undefined : { path, text, alone };
}

/** Opens ZIPs, leaves out what is no part of a setup, and checks the limits before it reads anything. */
export async function receive(given: IncomingFile[]): Promise<Received> {
  const workspace = given[0] && given.length === 1 && (await receiveLargeWorkspace(given[0]));
  if (workspace) return { files: [workspace], skipped: [] };
  const listed = await Promise.all(
    given.map(async (file) => (/^[^/]*\.zip$/i.test(file.path) ? listZip(await file.read(file.size)) : [file])),
  );
  const skipped = new Map<string, Skipped>();
  const wanted = listed.flat().flatMap((file) => {
    // macOS spells an accent in a file name as two characters, and an editor as one.
    const path = normalisePath(file.path.normalize("NFC"));
    const skip = reasonToSkip(path);
    if (skip) skipped.set(skip.path, skip);
    return skip ? [] : [{ ...file, path }];
  });
  checkTotals(
    wanted.length,
    wanted.reduce((sum, { size }) => sum + size, 0),
  );

  const files: TextFile[] = [];
  let room = INPUT_LIMITS.bytes;
  for (const { path, executable, alone, read } of wanted) {
    const blob = await read(room);
    room -= blob.size;
    if (room < 0) throw new InputError(TOO_LARGE);
    const text = await textOf(blob);
    if (text === undefined) skipped.set(path, { path, why: "not UTF-8 text" });
    else files.push({ path, text, executable, alone });
  }
  return { files, skipped: [...skipped.values()] };
}

/** For a place that takes exactly one file. */
export async function receiveOne(given: IncomingFile[]): Promise<TextFile> {
  const { files, skipped } = await receive(given);
  if (files[0] && files.length === 1) return files[0];
  throw new InputError(skipped[0] && !files[0] ? describeSkipped(skipped) : "Choose a single file here.");
}

const MOST_NAMED = 4;

export function describeSkipped(skipped: Skipped[]): string {
  const named = skipped.slice(0, MOST_NAMED).map(({ path, why }) => `${path} (${why})`);
  return `Left out: ${named.join(", ")}${skipped.length > MOST_NAMED ? ` and ${skipped.length - MOST_NAMED} more` : ""}.`;
}
