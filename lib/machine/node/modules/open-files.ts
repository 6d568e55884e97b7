import { SystemError } from "@/lib/machine/fs/errors";
import { isDevice, writeAt } from "@/lib/machine/guest/files";
import type { Guest } from "@/lib/machine/guest/guest";
import type { Runtime } from "../runtime";

const FIRST_DESCRIPTOR = 17;

interface OpenFile {
  path: string;
  flags: string;
  position: number;
  /** All that a device had to give. */
  content?: Uint8Array;
}

/** A process's file descriptors, the three standard ones included. */
class OpenFiles {
  private readonly files = new Map<number, OpenFile>();
  private next = FIRST_DESCRIPTOR;

  constructor(private readonly guest: Guest) {}

  open(path: string, flags: string, mode?: number): number {
    const { fs } = this.guest;
    const exists = fs.stat(path) !== undefined;
    const file: OpenFile = { path, flags, position: 0 };
    if (exists && flags.includes("x")) throw new SystemError("EEXIST");
    if (!flags.startsWith("r")) fs.write(path, "", { append: flags.startsWith("a"), mode: exists ? undefined : mode });
    else if (isDevice(path)) file.content = fs.read(path);
    else if (fs.stat(path)?.kind !== "directory") fs.read(path);
    this.files.set(this.next, file);
    return this.next++;
  }

  close(fd: number): void {
    if (fd > 2 && !this.files.delete(fd)) throw new SystemError("EBADF");
  }

  get(fd: number): OpenFile {
    const file = this.files.get(fd);
    if (!file) throw new SystemError("EBADF");
    return file;
  }

  read(fd: number, length = Infinity, position?: number): Uint8Array {
    if (fd === 0) return this.guest.read(length);
    const file = this.get(fd);
    const start = position ?? file.position;
    const bytes = (file.content ?? this.guest.fs.read(file.path)).subarray(start, start + length);
    if (position === undefined) file.position += bytes.length;
    return bytes;
  }

  write(fd: number, bytes: Uint8Array, position?: number): void {
    if (fd === 1 || fd === 2) return this.guest.write(fd === 1 ? "stdout" : "stderr", bytes);
    const file = this.get(fd);
    if (file.flags === "r") throw new SystemError("EBADF");
    if (file.flags.startsWith("a") || isDevice(file.path)) this.guest.fs.write(file.path, bytes, { append: true });
    else writeAt(this.guest, file.path, bytes, position ?? file.position);
    if (position === undefined) file.position += bytes.length;
  }
}

const tables = new WeakMap<Runtime, OpenFiles>();

export function openFilesOf(runtime: Runtime): OpenFiles {
  const files = tables.get(runtime) ?? new OpenFiles(runtime.guest);
  tables.set(runtime, files);
  return files;
}
