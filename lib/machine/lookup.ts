import { isDrivePath } from "./drives";
import { absolutePath } from "./paths";
import { EXECUTE, permits } from "./fs/tree";
import type { FileSystem } from "./types";

export function isExecutable(fs: FileSystem, path: string): boolean {
  const stat = fs.stat(path);
  return stat?.kind === "file" && permits(stat, EXECUTE);
}

function placesFor(name: string, searchPath = "/bin:/usr/bin"): string[] {
  return searchPath.split(":").map((folder) => absolutePath(folder || ".", name));
}

/** Every file of that name in the folders of `searchPath`, runnable or not. */
export function filesOnPath(fs: FileSystem, name: string, cwd: string, searchPath?: string): string[] {
  return placesFor(name, searchPath).filter((path) => fs.stat(absolutePath(cwd, path))?.kind === "file");
}

/** What a command name stands for: the first runnable file on PATH, or failing that the first file. */
export function findProgram(fs: FileSystem, name: string, cwd: string, searchPath?: string): string | undefined {
  if (name.includes("/") || isDrivePath(name)) return name;
  const runnable = placesFor(name, searchPath).find((path) => isExecutable(fs, absolutePath(cwd, path)));
  return runnable ?? filesOnPath(fs, name, cwd, searchPath)[0];
}
