import { isDrivePath } from "./drives";
import { absolutePath } from "./paths";
import { EXECUTE, permits } from "./fs/tree";
import type { FileSystem } from "./types";

export function isExecutable(fs: FileSystem, path: string): boolean {
  const stat = fs.stat(path);
  return stat?.kind === "file" && permits(stat, EXECUTE);
}

/** Every file of that name in the folders of `searchPath`, runnable or not. */
export function filesOnPath(fs: FileSystem, name: string, cwd: string, searchPath = "/bin:/usr/bin"): string[] {
  const paths = searchPath.split(":").map((folder) => absolutePath(folder || ".", name));
  return paths.filter((path) => fs.stat(absolutePath(cwd, path))?.kind === "file");
}

/** What a command name stands for: the first runnable file on PATH, or failing that the first file. */
export function findProgram(fs: FileSystem, name: string, cwd: string, searchPath?: string): string | undefined {
  if (name.includes("/") || isDrivePath(name)) return name;
  const files = filesOnPath(fs, name, cwd, searchPath);
  return files.find((path) => isExecutable(fs, absolutePath(cwd, path))) ?? files[0];
}
