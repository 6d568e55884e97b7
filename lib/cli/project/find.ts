import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { InputError } from "@/lib/claude/input-error";

export const isHome = (folder: string): boolean => existsSync(homedir()) && realpathSync(homedir()) === folder;

const isProject = (folder: string): boolean =>
  [".claude", ".claude-plugin", ".git"].some((name) => existsSync(join(folder, name)));

/** The home folder's `.claude` is the user's own, so it marks no project for the folders below. */
export function projectAround(start: string): string | undefined {
  for (let folder = start; folder !== dirname(folder) && !isHome(folder); folder = dirname(folder))
    if (isProject(folder)) return folder;
  return undefined;
}

/** Whatever lies in a `.claude` folder stands for its project, but for the worktrees and plugins that are kept there. */
const IN_CLAUDE_FOLDER = /[\\/]\.claude([\\/](?!worktrees|plugins)[^]*)?$/;

/** The real path of the folder that was named, or else of the project around the working folder. */
export function findProject(given?: string): string {
  if (given === undefined) return projectAround(process.cwd()) ?? process.cwd();
  const path = resolve(given);
  const folder = isProject(path) ? path : path.replace(IN_CLAUDE_FOLDER, "");
  if (!existsSync(path) || !statSync(folder).isDirectory()) throw new InputError(`${given} is not a folder.`);
  return realpathSync(folder);
}
