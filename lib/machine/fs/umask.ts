import type { FileSystem } from "../types";
import { parentFolder } from "../paths";

export const DEFAULT_UMASK = 0o022;

/** The file system as a process with this umask creates things in it. */
export function withUmask(fs: FileSystem, umask: () => number): FileSystem {
  return {
    ...fs,
    write(path, content, options) {
      const isNew = !fs.stat(path);
      fs.write(path, content, isNew ? { ...options, mode: (options?.mode ?? 0o666) & ~umask() } : options);
    },
    makeDirectory(path, options) {
      if (umask() === DEFAULT_UMASK) return fs.makeDirectory(path, options);
      const absent: string[] = [];
      for (let folder = path; folder.length > 1 && !fs.stat(folder); folder = parentFolder(folder)) absent.push(folder);
      fs.makeDirectory(path, options);
      for (const folder of absent) fs.chmod(folder, 0o777 & ~umask());
    },
  };
}
