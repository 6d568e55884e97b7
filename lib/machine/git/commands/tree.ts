import { compareText, joinLines } from "../../programs/lines";
import { Failure, Unreproduced } from "../../programs/options";
import type { GitCommand } from "../command";
import { type Entry, type Snapshot, treeId } from "../objects";
import { emptyPathspec, fromWorkingFolder, quotePath, repositoryPath } from "../paths";
import { findRevision } from "../revisions";

/** The files of a commit and the folders above them, which end in a slash, in git's order. */
function pathsOf(files: Snapshot): string[] {
  const folders = [...files.keys()].flatMap((path) =>
    Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index + 1)),
  );
  return [...new Set([...folders, ...files.keys()])].sort(compareText);
}

function folderEntry(files: Snapshot, folder: string): Entry {
  const inside = [...files].filter(([path]) => path.startsWith(folder));
  return { mode: "040000", id: treeId(inside.map(([path, entry]) => [path.slice(folder.length), entry])) };
}

export const lsTree: GitCommand = {
  options: "r d z name-only|name-status full-name full-tree",
  run(call, repository) {
    const [revision = "", ...names] = call.requireOperands(1);
    if (revision.includes(":") || (call.has("d") && call.has("r"))) throw new Unreproduced("this form of ls-tree");
    const id = findRevision(repository, revision);
    if (!id) throw new Failure(`Not a valid object name ${revision}`);
    const files = repository.objects.filesOf(id);

    // These are names and not patterns. With a closing slash, a folder stands for what is in it.
    const wanted = (names.length > 0 ? names : ["."]).map((name) => {
      if (name === "") throw emptyPathspec();
      const path = repositoryPath(repository, name, call.has("full-tree") ? repository.root : undefined);
      return path !== "" && /(^|\/)\.{0,2}$/.test(name) ? `${path}/` : path;
    });
    const isReached = (path: string): boolean =>
      wanted.some((name) => name === "" || `${path}/`.startsWith(name.replace(/\/?$/, "/")));
    const isEntered = (folder: string): boolean => call.has("r") || wanted.some((name) => name.startsWith(folder));
    const shown = pathsOf(files).filter((path) => {
      const parent = path.replace(/[^/]+\/?$/, "");
      const isListed = path.endsWith("/") ? !isEntered(path) : !call.has("d");
      return isListed && isReached(path) && (parent === "" || isEntered(parent));
    });

    const rows = shown.map((path) => {
      const full = path.replace(/\/$/, "");
      const plain = call.has("full-name", "full-tree") ? full : fromWorkingFolder(repository, full);
      const name = call.has("z") ? plain : quotePath(repository, plain);
      if (call.has("name-only")) return name;
      const entry = files.get(path) ?? folderEntry(files, path);
      return `${entry.mode} ${files.has(path) ? "blob" : "tree"} ${entry.id}\t${name}`;
    });
    call.print(joinLines(rows, call.has("z") ? "\0" : "\n"));
  },
};

/** Only for a file in a commit, as in `git cat-file -e main:README.md`. */
export const catFile: GitCommand = {
  options: "e p",
  run(call, repository) {
    const [object = ""] = call.requireOperands(1);
    const [, revision, name = ""] = /^([^:]+):(.+)$/s.exec(object) ?? [];
    if (!revision || !call.has("e", "p")) throw new Unreproduced("this form of cat-file");
    const id = findRevision(repository, revision);
    if (!id) throw new Failure(`invalid object name '${revision}'.`);
    const files = repository.objects.filesOf(id);
    const path = repositoryPath(repository, name, /^\.\.?\//.test(name) ? undefined : repository.root);
    const entry = files.get(path);
    if (entry && call.has("p")) call.process.stdout.write(repository.objects.blob(entry.id));
    if (entry) return;
    if (!pathsOf(files).includes(`${path}/`)) {
      const isOnDisk = call.stat(`${repository.root}/${path}`);
      throw new Failure(
        `path '${path}' ${isOnDisk ? "exists on disk, but not in" : "does not exist in"} '${revision}'`,
      );
    }
    if (call.has("p")) throw new Unreproduced("printing a tree");
  },
};
