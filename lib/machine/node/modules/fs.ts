import { SystemError } from "@/lib/machine/fs/errors";
import { resized } from "@/lib/machine/guest/files";
import type { FileStat } from "@/lib/machine/types";
import { resolvePath } from "../../paths";
import { withCode, wrongType, type Runtime } from "../runtime";
import { openFilesOf } from "./open-files";
import { kindTests, statsOf } from "./stats";
import { bytesOf, decoded, type Chunk } from "./stream";
import { systemCall } from "./system-call";
import { fileURLToPath } from "./url";

interface Options {
  encoding?: string | null;
  flag?: string;
  mode?: number;
  recursive?: boolean;
  force?: boolean;
  withFileTypes?: boolean;
  throwIfNoEntry?: boolean;
}

type Given = Options | string | null | undefined;

export interface SyncFs extends Record<string, (...parameters: never[]) => unknown> {
  readFileSync(file: unknown, options?: Given): Chunk;
  writeFileSync(file: unknown, data: unknown, options?: Given): void;
  realpathSync: ((path: unknown) => string) & { native(path: unknown): string };
  existsSync(path: unknown): boolean;
  mkdirSync(path: unknown, options?: Options): void;
  openSync(path: unknown, flags?: string, mode?: number): number;
}

const optionsOf = (given: Given): Options => (typeof given === "string" ? { encoding: given } : (given ?? {}));

export function createSyncFs(runtime: Runtime): SyncFs {
  const { guest } = runtime;
  const { fs } = guest;
  const files = openFilesOf(runtime);

  function textOf(path: unknown): string {
    if (path instanceof URL) return fileURLToPath(path);
    if (typeof path === "string" || path instanceof Uint8Array) return String(path);
    throw wrongType("path", "string or an instance of Buffer or URL", path);
  }
  const locate = (path: unknown): string => runtime.locate(textOf(path));
  const at = <Value>(call: string, path: unknown, action: (path: string) => Value): Value =>
    systemCall(call, [textOf(path)], () => action(locate(path)));
  const between = (call: string, from: unknown, to: unknown, action: (from: string, to: string) => void): void =>
    systemCall(call, [textOf(from), textOf(to)], () => action(locate(from), locate(to)));

  /** Node follows links by itself, and so does not learn the case that the disk has for a name. */
  function asSpelled(path: string): string {
    const real = fs.realPath(path);
    const written = resolvePath("/", path);
    return written.toLowerCase() === real.toLowerCase() ? written : real;
  }

  function existing(path: string, followLinks = true): FileStat {
    const stat = fs.stat(path, { followLinks });
    if (!stat) throw new SystemError("ENOENT");
    return stat;
  }

  function openSync(path: unknown, flags = "r", mode?: number): number {
    if (typeof flags !== "string")
      runtime.caveat('The playground takes the flags of `fs.open` only as letters, such as "wx".');
    return at("open", path, (file) => files.open(file, String(flags), mode));
  }

  function withOpen<Value>(call: string, file: unknown, { flag, mode }: Options, action: (fd: number) => Value): Value {
    const fd = typeof file === "number" ? file : openSync(file, flag, mode);
    try {
      return systemCall(call, [], () => action(fd));
    } finally {
      if (fd !== file) files.close(fd);
    }
  }

  const writer = (flag: string) => (file: unknown, data: unknown, given: Given) => {
    const options = { flag, ...optionsOf(given) };
    const bytes = bytesOf(data, options.encoding);
    withOpen("write", file, options, (fd) => files.write(fd, bytes));
  };

  const stat =
    (call: string) =>
    (path: unknown, { throwIfNoEntry = true }: Options = {}) =>
      at(call, path, (file) =>
        throwIfNoEntry || fs.stat(file) ? statsOf(existing(file, call === "stat")) : undefined,
      );

  function entries(folder: string, options: Options, prefix = ""): unknown[] {
    const parentPath = prefix ? `${folder}/${prefix.slice(0, -1)}` : folder;
    return fs
      .list(locate(parentPath))
      .toSorted()
      .flatMap((name) => {
        const { kind } = existing(locate(`${parentPath}/${name}`), false);
        const entry = Object.assign(Object.create(kindTests(kind)) as object, { name, parentPath, path: parentPath });
        const inside = options.recursive && kind === "directory" ? entries(folder, options, `${prefix}${name}/`) : [];
        return [options.withFileTypes ? entry : prefix + name, ...inside];
      });
  }

  function copy(from: string, to: string): void {
    const { kind, mode } = existing(from);
    if (kind !== "directory") return fs.write(to, fs.read(from), { mode });
    fs.makeDirectory(to, { recursive: true });
    for (const name of fs.list(from)) copy(`${from}/${name}`, `${to}/${name}`);
  }

  function remove(path: string, expectsFolder: boolean, recursive = false): void {
    const isFolder = existing(path, false).kind === "directory";
    if (isFolder !== expectsFolder) throw new SystemError(isFolder ? "EISDIR" : "ENOTDIR");
    fs.remove(path, { recursive });
  }

  return {
    openSync,
    closeSync: (fd: number) => systemCall("close", [], () => files.close(fd)),
    fsyncSync: (fd: number) => systemCall("fsync", [], () => void files.get(fd)),
    readFileSync: (file, given) =>
      withOpen("read", file, optionsOf(given), (fd) => decoded(files.read(fd), optionsOf(given).encoding)),
    writeFileSync: writer("w"),
    appendFileSync: writer("a"),
    readSync(fd: number, buffer: Uint8Array, start?: number | object, count?: number, from?: number | null) {
      const range = typeof start === "object" ? start : { offset: start, length: count, position: from };
      const {
        offset = 0,
        length = buffer.length - offset,
        position,
      } = (range ?? {}) as Record<string, number | undefined>;
      const bytes = systemCall("read", [], () =>
        files.read(fd, length, typeof position === "number" && position >= 0 ? position : undefined),
      );
      buffer.set(bytes, offset);
      return bytes.length;
    },
    writeSync(fd: number, data: unknown, offset?: number, length?: number, position?: number) {
      const isText = typeof data === "string";
      const bytes = isText ? bytesOf(data, length) : bytesOf(data).subarray(offset).subarray(0, length);
      if (fd === 1 || fd === 2)
        return runtime.output[fd === 1 ? "stdout" : "stderr"].writeOnce(bytes, runtime.stack.place());
      systemCall("write", [], () => files.write(fd, bytes, (isText ? offset : position) ?? undefined));
      return bytes.length;
    },
    existsSync: (path) => (typeof path === "string" || path instanceof URL) && fs.stat(locate(path)) !== undefined,
    accessSync: (path: unknown, wanted = 0) =>
      at("access", path, (file) => {
        if (((existing(file).mode >> 6) & wanted) !== wanted) throw new SystemError("EACCES");
      }),
    statSync: stat("stat"),
    lstatSync: stat("lstat"),
    fstatSync: (fd: number) =>
      systemCall("fstat", [], () => statsOf(existing(fd < 3 ? `/dev/fd/${fd}` : files.get(fd).path))),
    readdirSync: (path: unknown, given: Given) => at("scandir", path, () => entries(textOf(path), optionsOf(given))),
    mkdirSync: (path, options) =>
      at("mkdir", path, (folder) => fs.makeDirectory(folder, { recursive: options?.recursive })),
    mkdtempSync(prefix: string) {
      const path = prefix + guest.random().toString(36).slice(2, 8);
      at("mkdtemp", path, (folder) => fs.makeDirectory(folder));
      return path;
    },
    rmSync(path: unknown, { recursive, force }: Options = {}) {
      if (force && !fs.stat(locate(path), { followLinks: false })) return;
      const isFolder = at("lstat", path, (file) => existing(file, false)).kind === "directory";
      if (isFolder && !recursive) throw withCode(new Error(`Path is a directory: ${textOf(path)}`), "ERR_FS_EISDIR");
      at("rm", path, (file) => remove(file, isFolder, recursive));
    },
    rmdirSync: (path: unknown, options?: Options) =>
      at("rmdir", path, (folder) => remove(folder, true, options?.recursive)),
    unlinkSync: (path: unknown) => at("unlink", path, (file) => remove(file, false)),
    renameSync: (from: unknown, to: unknown) => between("rename", from, to, fs.rename),
    copyFileSync: (from: unknown, to: unknown) =>
      between("copyfile", from, to, (source, target) => fs.write(target, fs.read(source))),
    cpSync: (from: unknown, to: unknown) => between("cp", from, to, copy),
    symlinkSync: (target: unknown, path: unknown) =>
      between("symlink", target, path, (_, link) => fs.symlink(textOf(target), link)),
    readlinkSync: (path: unknown) => at("readlink", path, fs.readLink),
    realpathSync: Object.assign((path: unknown) => runtime.shown(at("lstat", path, asSpelled)), {
      native: (path: unknown) => runtime.shown(at("realpath", path, fs.realPath)),
    }),
    chmodSync: (path: unknown, mode: number | string) =>
      at("chmod", path, (file) => fs.chmod(file, typeof mode === "string" ? parseInt(mode, 8) : mode)),
    utimesSync: (path: unknown, _accessed: unknown, modified: Date | number) =>
      at("utime", path, (file) => fs.touch(file, modified instanceof Date ? modified.getTime() : modified * 1000)),
    truncateSync: (path: unknown, length = 0) =>
      at("open", path, (file) => fs.write(file, resized(guest, fs.read(file), length))),
  };
}
