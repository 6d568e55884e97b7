import { SystemError } from "@/lib/machine/fs/errors";
import { absolutePath } from "../paths";
import { isDevice, overwritten, resized, TYPE_BITS, USER_ID, writeAt } from "@/lib/machine/guest/files";
import type { Guest } from "@/lib/machine/guest/guest";
import type { FileStat } from "@/lib/machine/types";
import type { FsNode, FsStream, PythonModule } from "./emscripten";

const TYPE_MASK = 0o170000;
const WRITE_ONLY = 1;

export function attributes(mode: number, size = 0, modifiedMs = 0, ino = 0): object {
  const time = new Date(modifiedMs);
  const times = { atime: time, mtime: time, ctime: time };
  const blocks = Math.ceil(size / 512);
  return { dev: 1, ino, mode, nlink: 1, uid: USER_ID, gid: USER_ID, rdev: 0, size, blksize: 4096, blocks, ...times };
}

/** Makes each operation fail in Emscripten's way. */
export function withErrno(python: PythonModule, operations: Record<string, (...all: never[]) => unknown>): object {
  const entries = Object.entries(operations).map(([name, operation]) => [
    name,
    (...parameters: never[]) => {
      try {
        return operation(...parameters);
      } catch (error) {
        throw error instanceof SystemError ? new python.FS.ErrnoError(python.ERRNO_CODES[error.code] ?? 0) : error;
      }
    },
  ]);
  return Object.fromEntries(entries);
}

/** Puts the machine's files under Python's root, beside its own /lib. Nothing is cached, since children change files. */
export function mountMachine(python: PythonModule, guest: Guest): void {
  const { FS } = python;
  const { fs } = guest;
  const inodes = new Map<string, number>();
  /** What open files hold that have no content on the disk: devices, and files deleted while open. */
  const detached = new Map<FsNode, Uint8Array>();

  const pathIn = (parent: FsNode, name: string): string => absolutePath(FS.getPath(parent), name);
  const contentOf = (node: FsNode): Uint8Array => detached.get(node) ?? fs.read(FS.getPath(node));
  const openNodes = (path: string): FsNode[] =>
    FS.streams.flatMap((stream) =>
      stream?.node.node_ops === nodeOps && FS.getPath(stream.node) === path ? stream.node : [],
    );

  function statOf(path: string): FileStat {
    const stat = fs.stat(path, { followLinks: false });
    if (!stat) throw new SystemError("ENOENT", path);
    return stat;
  }

  function modeOf(path: string, { kind, mode }: FileStat): number {
    return TYPE_BITS[kind === "file" && isDevice(path) ? "device" : kind] | mode;
  }

  function lookup(parent: FsNode, name: string): FsNode {
    const path = pathIn(parent, name);
    const node = new FS.FSNode(parent, name, modeOf(path, statOf(path)), 0);
    return Object.assign(node, { node_ops: nodeOps, stream_ops: streamOps });
  }

  const nodeOps: object = withErrno(python, {
    lookup,
    getattr(node: FsNode) {
      if (detached.has(node)) return attributes(node.mode, detached.get(node)?.length);
      const path = FS.getPath(node);
      const stat = statOf(path);
      // Where names ignore case, one file has many spellings.
      const name = stat.kind === "symlink" ? path : fs.realPath(path);
      if (!inodes.has(name)) inodes.set(name, inodes.size + 1);
      return attributes(modeOf(path, stat), stat.size, stat.modifiedMs, inodes.get(name));
    },
    setattr(node: FsNode, { mode, size, mtime }: { mode?: number; size?: number; mtime?: number | null }) {
      const path = FS.getPath(node);
      if (size !== undefined) {
        const content = resized(guest, size === 0 ? new Uint8Array(0) : contentOf(node), size);
        if (detached.has(node)) detached.set(node, content);
        else fs.write(path, content);
      } else if (mode !== undefined) {
        // Emscripten opens a new file with all rights, then sets the mode that was asked for.
        fs.chmod(path, mode & ~TYPE_MASK & ~(openNodes(path).includes(node) ? guest.umask() : 0));
      } else if (typeof mtime === "number") fs.touch(path, mtime);
    },
    mknod(parent: FsNode, name: string, mode: number) {
      const path = pathIn(parent, name);
      if ((mode & TYPE_MASK) === TYPE_BITS.directory) fs.makeDirectory(path);
      else fs.write(path, "");
      fs.chmod(path, mode & ~TYPE_MASK & ~guest.umask());
      return lookup(parent, name);
    },
    rename(node: FsNode, parent: FsNode, name: string) {
      const path = FS.getPath(node);
      fs.rename(path, pathIn(parent, name));
      for (const open of openNodes(path)) Object.assign(open, { parent, name });
    },
    unlink(parent: FsNode, name: string) {
      const path = pathIn(parent, name);
      for (const open of openNodes(path)) detached.set(open, contentOf(open));
      fs.remove(path);
    },
    rmdir: (parent: FsNode, name: string) => fs.remove(pathIn(parent, name)),
    readdir: (node: FsNode) => [".", "..", ...fs.list(FS.getPath(node))],
    symlink: (parent: FsNode, name: string, target: string) => fs.symlink(target, pathIn(parent, name)),
    readlink: (node: FsNode) => fs.readLink(FS.getPath(node)),
  });

  const streamOps: object = withErrno(python, {
    open({ node, path, flags }: FsStream) {
      if ((node.mode & TYPE_MASK) !== TYPE_BITS.device) return;
      if (flags & WRITE_ONLY) fs.write(path, "");
      detached.set(node, flags & WRITE_ONLY ? new Uint8Array(0) : fs.read(path));
    },
    read({ node }: FsStream, heap: Int8Array, start: number, length: number, position: number) {
      const bytes = contentOf(node).subarray(position, position + length);
      heap.set(bytes, start);
      return bytes.length;
    },
    write({ node, path }: FsStream, _heap: Int8Array, start: number, length: number, position: number) {
      const bytes = python.HEAPU8.slice(start, start + length);
      if (isDevice(path)) fs.write(path, bytes);
      else if (detached.has(node)) detached.set(node, overwritten(guest, contentOf(node), bytes, position));
      else writeAt(guest, FS.getPath(node), bytes, position);
      return length;
    },
    llseek({ node, position }: FsStream, offset: number, whence: number) {
      const size = (): number => detached.get(node)?.length ?? statOf(FS.getPath(node)).size;
      const target = offset + (whence === 2 ? size() : whence * position);
      if (target < 0) throw new SystemError("EINVAL");
      return target;
    },
  });

  if (FS.hashAddNode !== forgetNode) {
    for (const name of ["tmp", "home", "dev", "proc"]) FS.hashRemoveNode(FS.lookupNode(FS.root, name));
    FS.hashAddNode = forgetNode;
  }
  Object.assign(FS.root, { node_ops: nodeOps, stream_ops: streamOps });
  FS.currentPath = fs.realPath(guest.process.cwd);
}

function forgetNode(): void {}
