import { InputError } from "@/lib/claude/input-error";
import { INPUT_LIMITS, SIZE_LIMIT_LABEL, TOO_MANY_FILES } from "@/lib/claude/input-limits";
import { groupBy } from "@/lib/claude/group-by";
import { isWorkspacePath } from "@/lib/workspace/paths";

/** Every byte is kept, a byte-order mark and CRLF included, since Claude Code would see them too. */
export interface TextFile {
  path: string;
  text: string;
  executable?: boolean;
  /** Chosen by itself, so its path says nothing of where it belongs. */
  alone?: boolean;
}

/** Each reason, with what to do about it. */
const ADVICE = {
  "not UTF-8 text": "",
  "UTF-16 text": "Save a UTF-16 file again as UTF-8, and import that.",
  "an archive": "Only a ZIP opens here: unpack the archive (`tar -xf` does), and drop the folder.",
  "a symbolic link": "Links are not followed. If a hook needs one, bring the file that it points to.",
  "its path leads outside the folder": "",
  "not part of a hook setup": "",
  "in .gitignore": "",
  "no room": "They are not needed by a hook, as far as the scripts show. Add any that a test needs under Files.",
  "needed, but past the limit": `A workspace holds ${INPUT_LIMITS.files.toLocaleString("en")} files and ${SIZE_LIMIT_LABEL}.`,
  "outside the project": "",
  "could not be read": "",
};

export interface Skipped {
  /** Of a file, or of a whole folder. */
  path: string;
  why: keyof typeof ADVICE;
}

export interface Received {
  files: TextFile[];
  skipped: Skipped[];
}

const TOOL_FOLDERS = String.raw`node_modules|\.git|\.venv|__pycache__|__MACOSX|\.DS_Store`;
/** What Claude Code keeps in `.claude` for itself: conversations, caches, checkouts and its login. */
const PRIVATE_STATE = String.raw`\.claude/(?:projects|todos|debug|statsig|shell-snapshots|file-history|plugins|worktrees|history\.jsonl)|\.credentials\.json`;
const IGNORED = new RegExp(`^(?:.*?/)??(?:${TOOL_FOLDERS}|${PRIVATE_STATE})(?=/|$)`);
const ARCHIVE_EXTENSION = /\.(tar|t[gbx]z|tar\.\w+|7z|rar)$/i;
const BINARY_EXTENSION =
  /\.(png|jpe?g|gif|webp|ico|pdf|mp[34]|wav|aiff|mov|woff2?|ttf|zip|gz|wasm|pyc|so|dylib|exe|dll|db|sqlite)$/i;

/** What the path alone says against a file or folder. */
export function reasonToSkip(path: string, isFolder = false): Skipped | undefined {
  const ignored = IGNORED.exec(path)?.[0];
  if (ignored !== undefined) return { path: ignored, why: "not part of a hook setup" };
  if (!isWorkspacePath(path) || /^(\/|~\/|[a-z]:)/i.test(path))
    return { path, why: "its path leads outside the folder" };
  if (isFolder) return undefined;
  if (ARCHIVE_EXTENSION.test(path)) return { path, why: path.includes("/") ? "not UTF-8 text" : "an archive" };
  return BINARY_EXTENSION.test(path) ? { path, why: "not UTF-8 text" } : undefined;
}

export async function textOf(path: string, blob: Blob): Promise<string | Skipped> {
  const bytes = new Uint8Array(await blob.arrayBuffer());
  const notText: Skipped = {
    path,
    why: /^(255,254|254,255)$/.test(bytes.slice(0, 2).join()) ? "UTF-16 text" : "not UTF-8 text",
  };
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    return text.includes("\0") ? notText : text;
  } catch {
    return notText;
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

const MOST_NAMED = 4;

function firstFew(names: string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${(names.length - MOST_NAMED).toLocaleString("en")} more` : "";
  return names.slice(0, MOST_NAMED).join(", ") + more;
}

/** Backticks mark code. */
export const codeList = (names: string[]): string => firstFew(names.map((name) => `\`${name}\``));

/** One note for each reason, those that may cost a hook first. */
export function describeSkipped(skipped: Skipped[]): string[] {
  const byReason = groupBy(skipped, ({ why }) => why);
  const reasons = Object.keys(ADVICE) as Skipped["why"][];
  return reasons
    .toSorted((one, other) => Number(ADVICE[one] === "") - Number(ADVICE[other] === ""))
    .flatMap((why) => {
      const paths = [...new Set(byReason.get(why)?.map(({ path }) => path))];
      return paths.length === 0 ? [] : `Left out: ${firstFew(paths)} (${why}). ${ADVICE[why]}`.trim();
    });
}
