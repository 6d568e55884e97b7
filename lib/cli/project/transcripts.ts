import { createReadStream, existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { TranscriptFile } from "@/lib/check/replay/read/rows";
import { isTranscriptName, openingOf } from "@/lib/check/replay/read/survey";
import { InputError } from "@/lib/claude/input-error";
import { isInside } from "@/lib/machine/paths";
import { isHome } from "./find";

/** Claude Code cuts a longer name short, and adds a hash. */
const LONGEST_FOLDER_NAME = 200;

export const projectsFolder = (): string =>
  join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "projects");

const fileAt = (path: string): TranscriptFile => ({
  path,
  size: statSync(path).size,
  open: () => createReadStream(path),
});

/** Links are not followed. */
function filesUnder(folder: string): TranscriptFile[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return filesUnder(path);
    return entry.isFile() && isTranscriptName(path) ? [fileAt(path)] : [];
  });
}

/** A file that is named is taken whatever it is called. */
export function transcriptsAt(given: string): TranscriptFile[] {
  const path = resolve(given);
  if (!existsSync(path)) throw new InputError(`${given} does not exist.`);
  const stats = statSync(path);
  if (stats.isDirectory()) return filesUnder(path);
  if (!stats.isFile()) throw new InputError(`${given} is neither a file nor a folder. Save it as a file first.`);
  return [fileAt(path)];
}

/** Those of sessions that began in the project or below it. The home folder's hooks run in every project. */
export async function ownTranscripts(root: string): Promise<TranscriptFile[]> {
  const projects = projectsFolder();
  if (!existsSync(projects)) return [];
  if (isHome(root)) return filesUnder(projects);
  const slug = root.replace(/[^a-zA-Z0-9]/g, "-");
  const own: TranscriptFile[] = [];
  for (const entry of readdirSync(projects, { withFileTypes: true })) {
    if (!entry.isDirectory() || !entry.name.startsWith(slug.slice(0, LONGEST_FOLDER_NAME))) continue;
    // By its folder's name alone, `app/web` cannot be told from `app-web`.
    for (const file of filesUnder(join(projects, entry.name)))
      if (entry.name === slug || isInside((await openingOf(file))?.project ?? "", root)) own.push(file);
  }
  return own;
}
