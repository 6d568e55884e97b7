import { LIMITS, megabytes } from "../limits";
import type { Descriptor, Input } from "../process";
import { Endless } from "../scheduler";
import { toText } from "@/lib/shell/bytes";
import { DISCARD, inputFrom, Reader } from "../streams";
import type { FileSystem } from "../types";
import { SystemError } from "./errors";

export type Descriptors = (number: number) => Descriptor | undefined;

const RANDOM_BLOCK = 65_536;
const STANDARD_STREAMS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

function randomBytes(): Uint8Array {
  const bytes = new Uint8Array(LIMITS.randomBytes);
  for (let at = 0; at < bytes.length; at += RANDOM_BLOCK) crypto.getRandomValues(bytes.subarray(at, at + RANDOM_BLOCK));
  return bytes;
}

/** The first stretch of a device that has no end. */
export class EndlessInput extends Reader {
  constructor(
    private readonly path: string,
    private readonly stretch: Uint8Array,
  ) {
    super(() => stretch, "file");
  }

  /** A program that came to the end of the stretch would really still be reading. */
  checkComplete(): void {
    if (this.position < this.stretch.length) return;
    throw new Endless(`was still reading ${this.path} after ${megabytes(this.stretch.length)}`);
  }
}

const DEVICES = new Map<string, (path: string) => Input>([
  ["/dev/null", () => inputFrom("", "file")],
  ["/dev/zero", (path) => new EndlessInput(path, new Uint8Array(LIMITS.pipeBytes))],
  ["/dev/random", (path) => new EndlessInput(path, randomBytes())],
  ["/dev/urandom", (path) => new EndlessInput(path, randomBytes())],
]);

export const deviceInput = (path: string): Input | undefined => DEVICES.get(path)?.(path);

export const DEVICE_PATHS = [...DEVICES.keys(), ...STANDARD_STREAMS, "/dev/tty"];

function descriptorNumber(path: string): number | undefined {
  if (STANDARD_STREAMS.includes(path)) return STANDARD_STREAMS.indexOf(path);
  const digits = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(path)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Undefined when `path` is no device. Hooks have no terminal, and Linux cannot open a socket by name. */
export function openDevice(path: string, descriptors: Descriptors): Descriptor | undefined {
  const input = deviceInput(path);
  if (input) return { input, output: DISCARD };
  if (path === "/dev/tty") throw new SystemError("ENXIO", path);
  const number = descriptorNumber(path);
  if (number === undefined) return undefined;
  const descriptor = descriptors(number);
  if (!descriptor) throw new SystemError("ENOENT", path);
  if ((descriptor.input ?? descriptor.output)?.kind === "socket") throw new SystemError("ENXIO", path);
  return descriptor;
}

/** The file system as one process sees it, with its own descriptors under /dev. */
export function withDevices(fs: FileSystem, descriptors: Descriptors): FileSystem {
  function read(path: string): Uint8Array {
    const device = openDevice(path, descriptors);
    return device ? (device.input?.read() ?? new Uint8Array(0)) : fs.read(path);
  }

  return {
    read,
    readText: (path) => toText(read(path)),
    write(path, content, options) {
      const device = openDevice(path, descriptors);
      if (device) device.output?.write(content);
      else fs.write(path, content, options);
    },
    stat(path, options) {
      const number = descriptorNumber(path);
      if (number === undefined && !DEVICE_PATHS.includes(path)) return fs.stat(path, options);
      const descriptor = number === undefined ? { output: DISCARD } : descriptors(number);
      const stream = descriptor?.output ?? descriptor?.input;
      if (!stream) return undefined;
      const special = stream === DISCARD ? "device" : stream.kind === "file" ? undefined : stream.kind;
      return { kind: "file", mode: 0o666, size: 0, modifiedMs: 0, special };
    },
    list: (path) => fs.list(path),
    makeDirectory: (path, options) => fs.makeDirectory(path, options),
    remove: (path, options) => fs.remove(path, options),
    rename: (from, to) => fs.rename(from, to),
    chmod: (path, mode) => fs.chmod(path, mode),
    touch: (path, modifiedMs) => fs.touch(path, modifiedMs),
    symlink: (target, path) => fs.symlink(target, path),
    readLink: (path) => fs.readLink(path),
    realPath: (path) => (descriptorNumber(path) === undefined ? fs.realPath(path) : path),
  };
}
