import { baseName, folderOf } from "@/lib/machine/paths";

export interface Entry {
  name: string;
  kind: "file" | "folder" | "link";
}

/**
 * A folder that is read only as far as it is asked. Paths are relative to it. A folder's path has its closing slash,
 * and the top is "". Only paths that `list` has shown are asked for, so no link is ever followed.
 */
export interface Source {
  list: (folder: string) => Promise<Entry[]>;
  /** `executable` is undefined where run bits cannot be seen. */
  stat: (path: string) => Promise<{ size: number; executable?: boolean }>;
  /** It may stop once it has read more than `mostBytes`. */
  read: (path: string, mostBytes: number) => Promise<Blob>;
}

/** A file that was chosen, dropped or found in a ZIP, and has not been read yet. */
export interface IncomingFile {
  path: string;
  /** A browser goes to the disk for each answer, so it is asked only of the files that may be read. */
  size: () => number;
  /** Known only in a ZIP made on Unix. */
  executable?: boolean;
  isLink?: boolean;
  alone?: boolean;
  read: (mostBytes: number) => Promise<Blob>;
}

export const incomingFile = (path: string, blob: Blob): IncomingFile => ({
  path,
  size: () => blob.size,
  alone: !path.includes("/"),
  read: async () => blob,
});

/** A flat list of files as a tree. */
export function sourceOf(files: IncomingFile[]): Source {
  const byPath = new Map(files.map((file) => [file.path, file]));
  const folders = new Map<string, Entry[]>([["", []]]);
  function enter(path: string, kind: Entry["kind"]): void {
    const folder = folderOf(path);
    if (!folders.has(folder)) {
      folders.set(folder, []);
      enter(folder.slice(0, -1), "folder");
    }
    folders.get(folder)?.push({ name: baseName(path), kind });
  }
  for (const { path, isLink } of byPath.values()) enter(path, isLink ? "link" : "file");
  return {
    list: async (folder) => folders.get(folder) ?? [],
    stat: async (path) => ({ size: byPath.get(path)?.size() ?? 0, executable: byPath.get(path)?.executable }),
    read: async (path, mostBytes) => (await byPath.get(path)?.read(mostBytes)) ?? new Blob(),
  };
}

/** The same files, inside a folder of this name. */
export function inFolder(name: string, source: Source): Source {
  const inside = (path: string): string => path.slice(name.length + 1);
  return {
    list: async (folder) => (folder === "" ? [{ name, kind: "folder" }] : source.list(inside(folder))),
    stat: (path) => source.stat(inside(path)),
    read: (path, mostBytes) => source.read(inside(path), mostBytes),
  };
}
