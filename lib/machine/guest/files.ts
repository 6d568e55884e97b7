import { LIMITS, megabytes } from "@/lib/machine/limits";
import type { Guest } from "./guest";
import { Halt } from "@/lib/machine/process";

export const USER_ID = 1000;
/** The part of a file's mode that says what it is. */
export const TYPE_BITS = {
  file: 0o100000,
  directory: 0o040000,
  symlink: 0o120000,
  device: 0o020000,
  pipe: 0o010000,
  socket: 0o140000,
};

/** A file that is read or written as a stream, such as /dev/null, and has no content of its own. */
export function isDevice(path: string): boolean {
  return /^\/(dev\/(?!shm\/)|proc\/self\/fd\/)/.test(path);
}

/** A copy of `content`, cut or padded with zeros. */
export function resized(guest: Guest, content: Uint8Array, length: number): Uint8Array {
  if (length > LIMITS.fileSystemBytes) {
    const limit = megabytes(LIMITS.fileSystemBytes);
    guest.journal.fail(new Halt("limit", `The hook was stopped: a file passed the playground's limit of ${limit}.`));
  }
  const copy = new Uint8Array(length);
  copy.set(content.subarray(0, length));
  return copy;
}

export function overwritten(guest: Guest, content: Uint8Array, bytes: Uint8Array, position: number): Uint8Array {
  const copy = resized(guest, content, Math.max(content.length, position + bytes.length));
  copy.set(bytes, position);
  return copy;
}

export function writeAt(guest: Guest, path: string, bytes: Uint8Array, position: number): void {
  const { fs } = guest;
  if (position === fs.stat(path)?.size) fs.write(path, bytes, { append: true });
  else fs.write(path, overwritten(guest, fs.read(path), bytes, position));
}
