import { basename, join, relative } from "node:path";
import { InputError } from "@/lib/claude/input-error";
import type { PlatformName } from "@/lib/machine/platform/names";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import type { Workspace } from "@/lib/workspace/format";
import type { Imported } from "@/lib/workspace/import/setup";
import { textOf } from "@/lib/workspace/import/text-files";
import { readRepository } from "@/lib/workspace/repository/read";
import { locate } from "@/lib/workspace/repository/roots";
import { DiskSource } from "./disk-source";
import { isHome, projectAround } from "./find";

export interface Project extends Pick<Imported, "workspace" | "notes" | "leftOut" | "recordError"> {
  /** Its real path. */
  root: string;
  source: DiskSource;
}

export interface LoadOptions {
  /** Leaves out the files that no hook needs. */
  neededOnly?: boolean;
  /** In place of the one in `.claude/hookline.json`. */
  platform?: PlatformName;
}

/** A folder that has no Claude files yet. */
function blankWorkspace(root: string): Workspace {
  const name = basename(root);
  const roots = [{ name, folder: "", mount: isHome(root) ? "~/" : "" }];
  return { ...EMPTY_WORKSPACE, name, baseline: { roots, files: {} } };
}

async function read(root: string, source: DiskSource, neededOnly?: boolean): Promise<Imported | undefined> {
  const layer = isHome(root) ? "user" : "project";
  try {
    const imported = await readRepository(source, { name: basename(root), neededOnly, layer });
    // Import makes hooks of loose scripts and settings, which Claude Code would never look at.
    return imported.workspace.baseline?.roots.length ? imported : undefined;
  } catch (error) {
    const inClaudeFolder = await source.list(".claude/").catch(() => []);
    if (error instanceof InputError && !inClaudeFolder.some(({ name }) => name.endsWith(".json"))) return undefined;
    throw error;
  }
}

/** Without its settings a project would pass for one that has no hooks. */
async function refuseUnreadSettings(source: DiskSource): Promise<void> {
  for (const folder of ["", ".claude/"]) {
    for (const { name, kind } of await source.list(folder).catch(() => [])) {
      const path = folder + name;
      if (!/^\.claude(\/settings\.json)?$/.test(path) || kind === "folder") continue;
      if (kind === "link") throw new InputError(`${path} is a link that leads out of the project, and is not read.`);
      const text = await textOf(path, await source.read(path));
      if (typeof text !== "string") throw new InputError(`${path} is ${text.why}. Save it again as UTF-8.`);
    }
  }
}

/** Where the hooks that were read, or those that were meant, are not the folder's own. */
function placeNotes(root: string, imported: Imported | undefined): string[] {
  const outer = projectAround(root);
  if (!imported)
    return outer && outer !== root ? [`${root} has no Claude files. It lies in the project ${outer}.`] : [];
  const inner = imported.workspace.baseline?.roots.find(({ mount }) => mount === "")?.folder;
  return inner ? [`Only the project in \`${inner}\` is read. For any other, name its folder.`] : [];
}

export async function loadProject(root: string, { neededOnly, platform }: LoadOptions = {}): Promise<Project> {
  const source = new DiskSource(root);
  await refuseUnreadSettings(source);
  const imported = await read(root, source, neededOnly);
  const { workspace = blankWorkspace(root), notes = [], leftOut = [], recordError } = imported ?? {};
  const environment = { ...workspace.environment, ...(platform && { platform }) };
  return {
    root,
    source,
    workspace: { ...workspace, environment },
    notes: [...placeNotes(root, imported), ...notes],
    leftOut,
    recordError,
  };
}

/** The hooks in the folder's own `.claude`, where Import may have found a plugin or a project further down. */
export function withOwnFolder({ root, workspace }: Project): Workspace {
  const [first] = workspace.baseline?.roots ?? [];
  return first?.folder === "" && ["", "~/"].includes(first.mount) ? workspace : blankWorkspace(root);
}

/** The notes, and whatever was left out that a hook may need. */
export function notesOn({ notes, leftOut }: Project): string[] {
  return [
    ...notes,
    ...leftOut.filter((text) => /\.claude|past the limit/.test(text) && /link|UTF|limit|be read/.test(text)),
  ];
}

/** A workspace path, relative to the project's folder. One that lies elsewhere stays as it is. */
export function fileIn({ workspace }: Project, path: string): string {
  const { base, file } = locate(workspace, path);
  return base === "repository" ? file : path;
}

/** As a terminal's user would type it. */
export function shownPath(root: string, file: string): string {
  if (/^~?\//.test(file)) return file;
  const fromHere = relative(".", join(root, file));
  return fromHere.startsWith("../../../") ? join(root, file) : fromHere;
}
