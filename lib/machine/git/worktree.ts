import { parentFolder } from "../paths";
import { walk } from "../programs/files/walk";
import { toBytes, toText } from "@/lib/shell/bytes";
import { IgnoreRules } from "./ignore";
import { writeWithFolders } from "./install";
import type { Snapshot } from "./objects";
import type { Repository } from "./repository";

const LINK = "120000";

/** Those of `paths` that are on disk, as they are now. */
export function workingFiles({ fs, root, objects }: Repository, paths: Iterable<string>): Snapshot {
  const snapshot: Snapshot = new Map();
  for (const path of paths) {
    const file = `${root}/${path}`;
    const stat = fs.stat(file, { followLinks: false });
    if (stat?.kind === "symlink") snapshot.set(path, { mode: LINK, id: objects.see(toBytes(fs.readLink(file))) });
    if (stat?.kind === "file")
      snapshot.set(path, { mode: stat.mode & 0o100 ? "100755" : "100644", id: objects.see(fs.read(file)) });
  }
  return snapshot;
}

/** Files that the index lacks. A repository inside this one counts as one entry, with a slash at the end. */
export function otherFiles(repository: Repository): { untracked: string[]; ignored: string[] } {
  const { fs, root, index } = repository;
  const isRepository = (folder: string): boolean => fs.stat(`${root}/${folder}/.git`) !== undefined;
  const paths = [...walk(fs, root, (folder) => folder !== ".git" && !isRepository(folder))].flatMap(
    ({ path, stat }) => {
      if (stat.kind === "directory") return isRepository(path) ? `${path}/` : [];
      return path === ".git" || index.has(path) ? [] : path;
    },
  );
  const rules = new IgnoreRules(repository);
  const ignored = new Set(paths.sort().filter((path) => rules.has(path)));
  return { untracked: paths.filter((path) => !ignored.has(path)), ignored: [...ignored] };
}

/** Names a folder in place of its files when it holds none of `kept`. */
export function collapseFolders(paths: string[], kept: string[], mayCollapse: (folder: string) => boolean): string[] {
  const foldersOf = (path: string): string[] => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
  const mixed = new Set(kept.flatMap(foldersOf));
  return [
    ...new Set(
      paths.map((path) => foldersOf(path).find((folder) => !mixed.has(folder) && mayCollapse(folder)) ?? path),
    ),
  ];
}

export function removeFile({ fs, root, process }: Repository, path: string): void {
  if (!fs.stat(`${root}/${path}`, { followLinks: false })) return;
  fs.remove(`${root}/${path}`);
  for (
    let folder = parentFolder(`${root}/${path}`);
    folder !== root && folder !== process.cwd && fs.list(folder).length === 0;
    folder = parentFolder(folder)
  )
    fs.remove(folder);
}

export function writeFiles(repository: Repository, source: Snapshot, paths: string[]): void {
  const { fs, root, objects } = repository;
  for (const path of paths) {
    const entry = source.get(path);
    removeFile(repository, path);
    if (entry?.mode === LINK) {
      fs.makeDirectory(parentFolder(`${root}/${path}`), { recursive: true });
      fs.symlink(toText(objects.blob(entry.id)), `${root}/${path}`);
    } else if (entry) writeWithFolders(fs, `${root}/${path}`, objects.blob(entry.id), parseInt(entry.mode.slice(3), 8));
  }
}

/** `target` with its `paths` as they are in `source`. */
export function overlay(target: Snapshot, source: Snapshot, paths: string[]): Snapshot {
  const result = new Map(target);
  for (const path of paths) {
    const entry = source.get(path);
    if (entry) result.set(path, entry);
    else result.delete(path);
  }
  return result;
}

export function checkOut(repository: Repository, source: Snapshot, paths: string[]): void {
  repository.index = overlay(repository.index, source, paths);
  writeFiles(repository, source, paths);
}

/** The index with `paths` as they are on disk, their contents stored. */
export function withStaged(repository: Repository, paths: string[]): Snapshot {
  const files = workingFiles(repository, paths);
  for (const { id } of files.values()) repository.objects.write(repository.objects.blob(id));
  return overlay(repository.index, files, paths);
}
