import { WINDOWS_DIFFERENCES } from "../../platform/windows-differences";
import type { System } from "../../process";
import type { FileSystem } from "../../types";

const GIT_BASH_ONLY = /^\/(tmp|var)(\/|$)|^\/dev\/(std(in|out|err)|tty|fd\/)/;

/** The disk as Node and Python see it, to which `/tmp` means `C:\tmp`. */
export function withoutShellFolders({ fs, differ }: System): FileSystem {
  function onDrive(path: string): string {
    if (!GIT_BASH_ONLY.test(path)) return path;
    differ(WINDOWS_DIFFERENCES.rootedPath);
    return `/c${path}`;
  }
  const operations = Object.entries(fs).map(([name, operation]) => [
    name,
    (path: string, ...rest: unknown[]) => operation(onDrive(path), ...rest),
  ]);
  return { ...Object.fromEntries(operations), rename: (from, to) => fs.rename(onDrive(from), onDrive(to)) };
}
