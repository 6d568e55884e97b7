import { fromNative } from "../drives";
import type { Platform } from "../platform/platform";
import { ByteBuffer } from "../streams";
import { type Errno, SystemError } from "./errors";

interface Metadata {
  mode: number;
  /** Undefined for what was there before the machine started. */
  modifiedMs: number | undefined;
  rootOwned?: boolean;
  /** The mark of the one file system that may change this node. Any other changes a copy. */
  writer: symbol;
}

type FileNode = Metadata & { kind: "file"; content: ByteBuffer };
export type DirectoryNode = Metadata & { kind: "directory"; entries: Map<string, TreeNode> };
export type TreeNode = FileNode | DirectoryNode | (Metadata & { kind: "symlink"; target: string });

/** Where a path leads. The folder exists; the entry in it may not. */
export interface Location {
  parent: DirectoryNode;
  name: string;
  node: TreeNode | undefined;
  realPath: string;
}

/** How a disk reads names. */
export type Naming = Partial<Pick<Platform, "ignoresCase" | "hasDrives">>;

const MOST_LINKS = 40;
const LONGEST_NAME = 255;
const LONGEST_PATH = 4095;

/** The copy shares a folder's entries and a file's bytes with the original. */
export function copyFor<Node extends TreeNode>(writer: symbol, node: Node): Node {
  if (node.kind === "directory") return { ...node, writer, entries: new Map(node.entries) };
  if (node.kind === "file") return { ...node, writer, content: new ByteBuffer(node.content.bytes()) };
  return { ...node, writer };
}

/** An entry keeps the spelling that it was made with. */
function spellingIn({ entries }: DirectoryNode, name: string): string {
  if (entries.has(name)) return name;
  const folded = name.toLowerCase();
  for (const other of entries.keys()) if (other.length === name.length && other.toLowerCase() === folded) return other;
  return name;
}

/**
 * Returns a failure and does not throw it: most are the answer to "is it there?", and throwing is slow.
 * With a `writer`, whose own the root must be, every node on the way is made its own too.
 */
export function seek(
  root: DirectoryNode,
  path: string,
  followLast: boolean,
  { ignoresCase, hasDrives }: Naming,
  writer?: symbol,
): Location | Errno {
  if (path === "") return "ENOENT";
  if (path.length > LONGEST_PATH) return "ENAMETOOLONG";
  const top: Location = { parent: root, name: "", node: root, realPath: "" };
  const pending = (hasDrives ? fromNative(path) : path).split("/").reverse();
  let trail: Location[] = [];
  let links = 0;

  for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
    const { node: folder, realPath } = trail.at(-1) ?? top;
    if (!folder && name === "") continue;
    if (folder?.kind !== "directory") return folder ? "ENOTDIR" : "ENOENT";
    if (name.length > LONGEST_NAME) return "ENAMETOOLONG";
    if (name === "..") trail.pop();
    if (name === "" || name === "." || name === "..") continue;

    if (ignoresCase) name = spellingIn(folder, name);
    let node = folder.entries.get(name);
    if (node && writer && node.writer !== writer) folder.entries.set(name, (node = copyFor(writer, node)));
    if (node?.kind === "symlink" && (followLast || pending.length > 0)) {
      if (++links > MOST_LINKS) return "ELOOP";
      if (node.target.startsWith("/")) trail = [];
      pending.push(...node.target.split("/").reverse());
    } else {
      trail.push({ parent: folder, name, node, realPath: `${realPath}/${name}` });
    }
  }
  return trail.at(-1) ?? { ...top, realPath: "/" };
}

export function locate(
  root: DirectoryNode,
  path: string,
  followLast: boolean,
  naming: Naming,
  writer?: symbol,
): Location {
  const found = seek(root, path, followLast, naming, writer);
  if (typeof found === "string") throw new SystemError(found, path);
  return found;
}

/** The node and everything under it, with their paths. */
export function* walk(node: TreeNode, path: string): Generator<[TreeNode, string]> {
  yield [node, path];
  if (node.kind !== "directory") return;
  for (const [name, child] of node.entries) yield* walk(child, `${path}/${name}`);
}

export const READ = 4;
export const WRITE = 2;
export const EXECUTE = 1;

/** Whether the machine's one ordinary user has that access. */
export function permits({ mode, rootOwned }: Pick<Metadata, "mode" | "rootOwned">, access: number): boolean {
  return ((rootOwned ? mode : mode >> 6) & access) !== 0;
}
