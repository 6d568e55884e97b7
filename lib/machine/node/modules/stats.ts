import type { FileStat } from "@/lib/machine/types";

const TYPE_BITS = {
  file: 0o100000,
  directory: 0o040000,
  symlink: 0o120000,
  device: 0o020000,
  pipe: 0o010000,
  socket: 0o140000,
};

export type Kind = keyof typeof TYPE_BITS;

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
    uid: 1000,
    gid: 1000,
    size,
    ...Object.fromEntries(times),
  };
  return Object.assign(Object.create(kindTests(special ?? kind)) as object, fields);
}
