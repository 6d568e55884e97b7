import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "@/lib/claude/input-error";

export const isHome = (folder: string): boolean => existsSync(homedir()) && realpathSync(homedir()) === folder;

const isProject = (folder: string): boolean =>
  [".claude", ".claude-plugin", ".git"].some((name) => existsSync(join(folder, name)));

/** The home folder's `.claude` is the user's own, so it marks no project for the folders below. */
function currentProject(): string {
  const start = process.cwd();
  for (let folder = start; folder !== dirname(folder) && !isHome(folder); folder = dirname(folder))
    if (isProject(folder)) return folder;
  return start;
}

/** The real path of the folder that was named, or else of the project around the working folder. */
export function findProject(given?: string): string {
  if (given === undefined) return currentProject();
  const folder = resolve(given);
  if (!existsSync(folder) || !statSync(folder).isDirectory()) throw new InputError(`${given} is not a folder.`);
  return realpathSync(basename(folder) === ".claude" ? dirname(folder) : folder);
}
