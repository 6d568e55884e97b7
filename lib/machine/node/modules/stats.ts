import { TYPE_BITS, USER_ID } from "@/lib/machine/guest/files";
import type { FileStat } from "@/lib/machine/types";

type Kind = keyof typeof TYPE_BITS;

export function kindTests(kind: Kind): Record<string, () => boolean> {
  return {
    isFile: () => kind === "file",
    isDirectory: () => kind === "directory",
    isSymbolicLink: () => kind === "symlink",
    isCharacterDevice: () => kind === "device",
    isFIFO: () => kind === "pipe",
    isSocket: () => kind === "socket",
  };
}

export function statsOf({ kind, special, mode, size, modifiedMs }: FileStat): object {
  const times = ["atime", "mtime", "ctime", "birthtime"].flatMap((name) => [
    [name, new Date(modifiedMs)],
    [`${name}Ms`, modifiedMs],
  ]);
  const fields = {
    mode: TYPE_BITS[special ?? kind] | mode,
    nlink: 1,
    uid: USER_ID,
    gid: USER_ID,
    size,
    ...Object.fromEntries(times),
  };
  return Object.assign(Object.create(kindTests(special ?? kind)) as object, fields);
}
