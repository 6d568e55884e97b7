import { fromNative } from "../drives";
import { LIMITS, megabytes } from "../limits";
import { Halt } from "../process";
import { toBytes, toText } from "@/lib/shell/bytes";
import { ByteBuffer } from "../streams";
import type { FileChange, FileStat, FileSystem } from "../types";
import { SystemError } from "./errors";
import { parentFolder } from "../paths";
import {
  copyFor,
  type DirectoryNode,
  locate,
  type Location,
  type Naming,
  permits,
  READ,
  seek,
  type TreeNode,
  walk,
  WRITE,
} from "./tree";

const DIRECTORY_SIZE = 4096;

function present({ parent, name, node, realPath }: Location, path: string): Location & { node: TreeNode } {
  if (!node) throw new SystemError("ENOENT", path);
  return { parent, name, node, realPath };
}

const isScript = (node: TreeNode): boolean =>
  node.kind === "file" && toText(node.content.bytes().subarray(0, 2)) === "#!";

/** A tree of files in memory. A fork shares the tree, and copies only the way down to what it changes. */
export class MemoryFileSystem implements FileSystem {
  private writer = Symbol();
  private root: DirectoryNode;
  private startedMs: number | undefined;
  private bytes = 0;
  private count = 0;
  /** While a hook runs: what each file that it touched held before. Permissions and limits apply only then. */
  private journal: Map<string, Uint8Array | undefined> | undefined;

  /** Without a clock, what is written counts as written when a fork that has one starts. */
  constructor(
    private readonly now: () => number | undefined = () => undefined,
    private readonly naming: Naming = {},
  ) {
    this.root = { kind: "directory", entries: new Map(), ...this.created(0o755) };
  }

  fork(now: () => number): MemoryFileSystem {
    const fork = new MemoryFileSystem(now, this.naming);
    fork.root = this.root;
    fork.startedMs = this.startedMs ?? now();
    fork.bytes = this.bytes;
    fork.count = this.count;
    this.writer = Symbol();
    return fork;
  }

  read(path: string): Uint8Array {
    const { node } = this.existing(path);
    if (node.kind !== "file") throw new SystemError("EISDIR", path);
    this.demand(node, READ, path);
    return node.content.bytes();
  }

  readText(path: string): string {
    return toText(this.read(path));
  }

  write(path: string, content: Uint8Array | string, options: { append?: boolean; mode?: number } = {}): void {
    const location = this.toChange(path, true);
    if (path.endsWith("/")) throw new SystemError("EISDIR", path);
    const node =
      location.node ?? this.attach(location, { kind: "file", content: new ByteBuffer(), ...this.created(0o644) });
    if (node.kind !== "file") throw new SystemError("EISDIR", path);
    this.demand(node, WRITE, path);
    this.remember(location.realPath, node.content.bytes());

    const bytes = toBytes(content);
    this.reserve(bytes.length - (options.append ? 0 : node.content.length), 0);
    if (!options.append) node.content = new ByteBuffer();
    node.content.append(bytes);
    node.mode = options.mode ?? node.mode;
    node.modifiedMs = this.now();
  }

  stat(path: string, { followLinks = true } = {}): FileStat | undefined {
    const node = this.find(path, followLinks);
    if (!node) return undefined;
    const { kind, modifiedMs = this.startedMs ?? 0, rootOwned } = node;
    const size = kind === "file" ? node.content.length : kind === "symlink" ? node.target.length : DIRECTORY_SIZE;
    // Windows has no bit for it, so Git Bash runs whatever starts like a script.
    const mode = this.naming.hasDrives && isScript(node) ? node.mode | 0o111 : node.mode;
    return { kind, mode, size, modifiedMs, rootOwned };
  }

  list(path: string): string[] {
    const { node } = this.existing(path);
    if (node.kind !== "directory") throw new SystemError("ENOTDIR", path);
    this.demand(node, READ, path);
    return [...node.entries.keys()].sort();
  }

  makeDirectory(path: string, { recursive = false } = {}): void {
    if (recursive && path !== "") {
      if (this.naming.hasDrives) path = fromNative(path);
      if (this.find(path, true)?.kind === "directory") return;
      if (!this.find(parentFolder(path), true)) this.makeDirectory(parentFolder(path), { recursive });
      if (this.find(path, true)?.kind === "directory") return;
    }
    this.attach(this.vacant(path), { kind: "directory", entries: new Map(), ...this.created(0o755) });
  }

  remove(path: string, { recursive = false } = {}): void {
    const location = present(this.toChange(path, false), path);
    const { node } = location;
    if (node.kind === "directory" && node.entries.size > 0 && !recursive) throw new SystemError("ENOTEMPTY", path);
    this.detach(location);
  }

  rename(from: string, to: string): void {
    const source = present(this.toChange(from, false), from);
    const target = this.toChange(to, false);
    if (source.node === target.node) return;
    if (target.realPath.startsWith(`${source.realPath}/`)) throw new SystemError("EINVAL", to);
    this.demand(source.parent, WRITE, from);
    this.demand(target.parent, WRITE, to);
    if (target.node) {
      const [movesFolder, ontoFolder] = [source.node.kind === "directory", target.node.kind === "directory"];
      if (movesFolder !== ontoFolder) throw new SystemError(ontoFolder ? "EISDIR" : "ENOTDIR", to);
      this.remove(to);
    }
    this.detach(source);
    this.attach(target, source.node);
  }

  chmod(path: string, mode: number): void {
    this.owned(path).mode = mode & 0o7777;
  }

  touch(path: string, modifiedMs: number): void {
    this.owned(path).modifiedMs = modifiedMs;
  }

  symlink(target: string, path: string): void {
    this.attach(this.vacant(path), { kind: "symlink", target, ...this.created(0o777) });
  }

  readLink(path: string): string {
    const { node } = this.existing(path, false);
    if (node.kind !== "symlink") throw new SystemError("EINVAL", path);
    return node.target;
  }

  realPath(path: string): string {
    return this.existing(path).realPath;
  }

  /** Hands everything under a folder to root, or back to the user. Only before the first fork. */
  seal(folder = "/", rootOwned = true): void {
    for (const [node] of walk(this.existing(folder).node, "")) node.rootOwned = rootOwned;
  }

  startJournal(): void {
    this.journal = new Map();
  }

  endJournal(): FileChange[] {
    const journal = this.journal ?? [];
    this.journal = undefined;
    return [...journal].flatMap(([path, bytes]) => {
      const node = this.find(path, false);
      const before = bytes && toText(bytes);
      const after = node?.kind === "file" ? toText(node.content.bytes()) : undefined;
      return before === after ? [] : [{ path, before, after }];
    });
  }

  private find(path: string, followLast: boolean): TreeNode | undefined {
    const found = seek(this.root, path, followLast, this.naming);
    return typeof found === "string" ? undefined : found.node;
  }

  private existing(path: string, followLast = true): Location & { node: TreeNode } {
    return present(locate(this.root, path, followLast, this.naming), path);
  }

  private toChange(path: string, followLast: boolean): Location {
    if (this.root.writer !== this.writer) this.root = copyFor(this.writer, this.root);
    return locate(this.root, path, followLast, this.naming, this.writer);
  }

  private created(mode: number): Pick<TreeNode, "mode" | "modifiedMs" | "writer"> {
    return { mode, modifiedMs: this.now(), writer: this.writer };
  }

  private vacant(path: string): Location {
    const location = this.toChange(path, false);
    if (location.node) throw new SystemError("EEXIST", path);
    return location;
  }

  private owned(path: string): TreeNode {
    const { node } = present(this.toChange(path, true), path);
    if (this.journal && node.rootOwned) throw new SystemError("EPERM", path);
    return node;
  }

  private demand(node: TreeNode, access: number, path: string): void {
    if (this.journal && !permits(node, access)) throw new SystemError("EACCES", path);
  }

  private attach({ parent, name, realPath }: Location, node: TreeNode): TreeNode {
    this.demand(parent, WRITE, realPath);
    for (const [added, path] of walk(node, realPath)) {
      this.reserve(added.kind === "file" ? added.content.length : 0, 1);
      if (added.kind === "file") this.remember(path, undefined);
    }
    parent.entries.set(name, node);
    parent.modifiedMs = this.now();
    return node;
  }

  private detach({ parent, name, node, realPath }: Location & { node: TreeNode }): void {
    this.demand(parent, WRITE, realPath);
    for (const [removed, path] of walk(node, realPath)) {
      this.count--;
      if (removed.kind !== "file") continue;
      this.bytes -= removed.content.length;
      this.remember(path, removed.content.bytes());
    }
    parent.entries.delete(name);
    parent.modifiedMs = this.now();
  }

  private remember(path: string, content: Uint8Array | undefined): void {
    if (this.journal && !this.journal.has(path)) this.journal.set(path, content);
  }

  private reserve(bytes: number, count: number): void {
    if (this.journal && (this.bytes + bytes > LIMITS.fileSystemBytes || this.count + count > LIMITS.files)) {
      const limit = `${megabytes(LIMITS.fileSystemBytes)} in ${LIMITS.files} files`;
      throw new Halt("limit", `The hook was stopped: the playground's disk is full. It holds ${limit}.`);
    }
    this.bytes += bytes;
    this.count += count;
  }
}
