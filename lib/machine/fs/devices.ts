import { LIMITS } from "../limits";
import type { Descriptor } from "../process";
import { DISCARD, inputFrom, toText } from "../streams";
import type { FileSystem } from "../types";
import { SystemError } from "./errors";

export type Descriptors = (number: number) => Descriptor | undefined;

/** The real device has no end; this much is enough for a name or a token. */
const RANDOM_BYTES = 65_536;
const STANDARD_STREAMS = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];

const randomBytes = (): Uint8Array => crypto.getRandomValues(new Uint8Array(RANDOM_BYTES));
const DEVICES = new Map<string, () => Uint8Array>([
  ["/dev/null", () => new Uint8Array(0)],
  ["/dev/zero", () => new Uint8Array(LIMITS.pipeBytes + 1)],
  ["/dev/random", randomBytes],
  ["/dev/urandom", randomBytes],
]);

export const DEVICE_PATHS = [...DEVICES.keys(), ...STANDARD_STREAMS, "/dev/tty"];

function descriptorNumber(path: string): number | undefined {
  if (STANDARD_STREAMS.includes(path)) return STANDARD_STREAMS.indexOf(path);
  const digits = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(path)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** Undefined when `path` is no device. Hooks have no terminal, and Linux cannot open a socket by name. */
export function openDevice(path: string, descriptors: Descriptors): Descriptor | undefined {
  const content = DEVICES.get(path);
  if (content) return { input: inputFrom(content(), "file"), output: DISCARD };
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
