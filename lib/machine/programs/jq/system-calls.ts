import { asSystemError } from "../../fs/errors";
import { megabytes } from "../../limits";
import { absolutePath } from "../../paths";
import { Halt, type Process } from "../../process";
import { cString, type Memory } from "./memory";
import { readTime, strptime, writeTime } from "./time";

/** The Emscripten build's own numbers. */
const ERRNO = { EACCES: 2, EBADF: 8, EINVAL: 28, EISDIR: 31, ENOENT: 44, ENOTTY: 59, ENXIO: 60, ESPIPE: 70 };
/** Where `tm_zone` lies in a `struct tm`. */
const ZONE_NAME_OFFSET = 40;
const MOST_MEMORY = 512 * 1024 * 1024;

/** Unwinds jq at the end of every run. It is no Error, because noting the stack would be slow. */
export class Exit {
  constructor(readonly status: number) {}
}

export type SystemCalls = Record<string, (...args: never[]) => unknown>;

/** jq's view of the machine, under the one-letter names that the pinned jq.wasm imports. */
export function systemCalls({ stdin, stdout, stderr, env, cwd, system }: Process, memory: Memory): SystemCalls {
  const readers = new Map<number, (limit: number) => Uint8Array>([[0, (limit) => stdin.read(limit)]]);
  const folders = new Set<number>();
  let zoneName = 0;
  const variables = Object.entries(env).map(([name, value]) => cString(`${name}=${value}`));
  const buffers = (vectors: number, count: number): Uint8Array[] =>
    Array.from(
      { length: count },
      (_, index) =>
        new Uint8Array(memory.wasm.buffer, memory.word(vectors + index * 8), memory.word(vectors + index * 8 + 4)),
    );
  const writeStat = (address: number, isFolder: boolean): number => {
    memory.bytes.fill(0, address, address + 96);
    memory.words[(address + 4) >> 2] = isFolder ? 0o40755 : 0o100644;
    return 0;
  };
  const stat = (path: number, address: number): number => {
    const found = system.fs.stat(absolutePath(cwd, memory.string(path)));
    return found ? writeStat(address, found.kind === "directory") : -ERRNO.ENOENT;
  };
  const exit = (status: number): never => {
    throw new Exit(status);
  };
  const abort = (): never => exit(134);
  const splitTime = (seconds: bigint, address: number): void =>
    writeTime(memory, address, new Date(Number(seconds) * 1000));
  const joinTime = (address: number): bigint => {
    const date = readTime(memory, address);
    writeTime(memory, address, date);
    memory.words[(address + ZONE_NAME_OFFSET) >> 2] = zoneName;
    return BigInt(date.getTime() / 1000 || 0);
  };

  function open(_folder: number, path: number): number {
    const name = absolutePath(cwd, memory.string(path));
    const descriptor = readers.size + 2;
    let rest: Uint8Array = new Uint8Array();
    try {
      if (system.fs.stat(name)?.kind === "directory") folders.add(descriptor);
      else rest = system.fs.read(name);
    } catch (error) {
      const { code } = asSystemError(error);
      return -ERRNO[code === "ENXIO" || code === "EACCES" ? code : "ENOENT"];
    }
    readers.set(descriptor, (limit) => {
      const part = rest.subarray(0, limit);
      rest = rest.subarray(limit);
      return part;
    });
    return descriptor;
  }

  function read(descriptor: number, vectors: number, count: number, result: number): number {
    const reader = readers.get(descriptor);
    if (!reader || folders.has(descriptor)) return reader ? ERRNO.EISDIR : ERRNO.EBADF;
    let total = 0;
    for (const buffer of buffers(vectors, count)) {
      const part = reader(buffer.length);
      buffer.set(part);
      total += part.length;
    }
    memory.words[result >> 2] = total;
    return 0;
  }

  function write(descriptor: number, vectors: number, count: number, result: number): number {
    const parts = buffers(vectors, count);
    for (const part of parts) if (part.length > 0) (descriptor === 2 ? stderr : stdout).write(part.slice());
    memory.words[result >> 2] = parts.reduce((sum, part) => sum + part.length, 0);
    return 0;
  }

  function growMemory(size: number): boolean {
    if (size >>> 0 > MOST_MEMORY) {
      throw new Halt(
        "limit",
        `The hook was stopped: jq passed the playground's limit of ${megabytes(MOST_MEMORY)} of memory.`,
      );
    }
    memory.wasm.grow(Math.ceil((size * 1.2 - memory.bytes.length) / 65536));
    return true;
  }

  function environmentSizes(count: number, size: number): number {
    memory.words[count >> 2] = variables.length;
    memory.words[size >> 2] = variables.reduce((sum, variable) => sum + variable.length, 0);
    return 0;
  }

  function environment(pointers: number, address: number): number {
    for (const [index, variable] of variables.entries()) {
      memory.words[(pointers >> 2) + index] = address;
      memory.bytes.set(variable, address);
      address += variable.length;
    }
    return 0;
  }

  function workingFolder(address: number, size: number): number {
    const path = cString(cwd);
    if (path.length > size) return -ERRNO.EINVAL;
    memory.bytes.set(path, address);
    return path.length;
  }

  function timeZone(_offset: number, _daylight: number, standardName: number): void {
    zoneName = standardName;
    memory.bytes.set(cString("UTC"), zoneName);
  }

  const byName = {
    assert_fail: ["a", abort],
    exit: ["b", exit],
    fd_close: ["c", () => 0],
    fd_write: ["d", write],
    fcntl: ["e", () => 0],
    openat: ["f", open],
    date_now: ["g", () => system.now()],
    fd_read: ["h", read],
    ioctl: ["i", () => -ERRNO.ENOTTY],
    environ_get: ["j", environment],
    resize_heap: ["k", growMemory],
    environ_sizes_get: ["l", environmentSizes],
    readlinkat: ["m", () => -ERRNO.EINVAL],
    getcwd: ["n", workingFolder],
    call_sighandler: ["o", abort],
    proc_exit: ["p", exit],
    keepalive_clear: ["q", () => 0],
    gmtime: ["r", splitTime],
    localtime: ["s", splitTime],
    mktime: ["t", joinTime],
    timegm: ["u", joinTime],
    tzset: ["v", timeZone],
    strptime: ["w", (text: number, format: number, address: number) => strptime(memory, text, format, address)],
    fd_seek: ["x", () => ERRNO.ESPIPE],
    fd_fdstat_get: ["y", () => ERRNO.ENOTTY],
    random_get: ["z", () => 0],
    lstat: ["A", stat],
    fstatat: ["B", (_folder: number, path: number, address: number) => stat(path, address)],
    stat: ["C", stat],
    fstat: ["D", (descriptor: number, address: number) => writeStat(address, folders.has(descriptor))],
    abort: ["E", abort],
  } satisfies Record<string, [string, SystemCalls[string]]>;
  return Object.fromEntries(Object.values(byName));
}
