import { wrongType, type Callback, type Runtime } from "../runtime";
import { createSyncFs } from "./fs";
import { openFilesOf } from "./open-files";
import { bytesOf, CHUNK_BYTES, createStreams } from "./stream";

const CONSTANTS = { F_OK: 0, X_OK: 1, W_OK: 2, R_OK: 4 };
/** The methods of a file handle, and the functions that they stand for. */
const HANDLE_METHODS = {
  readFile: "readFile",
  writeFile: "writeFile",
  appendFile: "appendFile",
  write: "write",
  close: "close",
  stat: "fstat",
  sync: "fsync",
};

/** These write only once the loop has told them that the file is open, so nothing is written if Node exits first. */
const OPENS_FIRST = ["writeFileSync", "appendFileSync"];

interface StreamOptions {
  encoding?: BufferEncoding;
  flags?: string;
  fd?: number;
  start?: number;
}

/** Each synchronous function in the form that takes a callback, by its name without `Sync`. */
function withCallbacks(runtime: Runtime): Record<string, Callback> {
  const entries = Object.entries(createSyncFs(runtime)).map(([name, original]): [string, Callback] => [
    name.replace(/Sync$/, ""),
    (...parameters) => {
      const done = parameters.pop();
      if (typeof done !== "function") throw wrongType("cb", "function", done);
      function perform(): void {
        let outcome: unknown[];
        try {
          const value = original(...(parameters as never[]));
          outcome = name === "existsSync" ? [value] : [null, value];
        } catch (error) {
          if (error instanceof TypeError) throw error;
          outcome = [error];
        }
        runtime.loop.defer(() => (done as Callback)(...outcome));
      }
      if (!OPENS_FIRST.includes(name)) return perform();
      bytesOf(parameters[1]);
      runtime.loop.defer(perform);
    },
  ]);
  return Object.fromEntries(entries);
}

export function createFsPromises(runtime: Runtime): object {
  const promised: Record<string, (...parameters: unknown[]) => Promise<unknown>> = {};
  for (const [name, original] of Object.entries(withCallbacks(runtime))) {
    promised[name] = (...parameters) =>
      new Promise((resolve, reject) =>
        original(...parameters, (error: unknown, value: unknown) => (error ? reject(error) : resolve(value))),
      );
  }
  promised.realpath = async (path) => createSyncFs(runtime).realpathSync.native(path);

  async function open(...parameters: unknown[]): Promise<object> {
    const fd = await promised.open?.(...parameters);
    const methods = Object.entries(HANDLE_METHODS).map(([method, name]) => [
      method,
      (...rest: unknown[]) => promised[name]?.(fd, ...rest),
    ]);
    return runtime.partial("FileHandle", { fd, ...Object.fromEntries(methods) });
  }

  // Unlike the other two forms, this one takes no descriptors.
  const readFile = (path: unknown, options: unknown): unknown =>
    promised.readFile?.(typeof path === "number" ? { descriptor: path } : path, options);
  const { exists, read, write, close, fstat, fsync, ...named } = promised;
  return { ...named, open, readFile, constants: { ...CONSTANTS } };
}

export function createFs(runtime: Runtime): object {
  const fs = createSyncFs(runtime);
  const files = openFilesOf(runtime);
  const { Readable, Writable } = createStreams(runtime);

  /** A stream reports a file that cannot be opened as an event. */
  function openFor(stream: NodeJS.EventEmitter, path: unknown, flags: string): number | undefined {
    try {
      return fs.openSync(path, flags);
    } catch (error) {
      runtime.loop.defer(() => stream.emit("error", error));
      return undefined;
    }
  }

  function createReadStream(path: unknown, given: StreamOptions | BufferEncoding = {}): object {
    const options = typeof given === "string" ? { encoding: given } : given;
    const stream = new Readable({
      read() {
        if (fd === undefined) return;
        const bytes = files.read(fd, CHUNK_BYTES);
        stream.push(bytes.length > 0 ? bytes : null);
      },
    });
    const fd: number | undefined = options.fd ?? openFor(stream, path, "r");
    if (fd && options.start) files.get(fd).position = options.start;
    return options.encoding ? stream.setEncoding(options.encoding) : stream;
  }

  function createWriteStream(path: unknown, options: StreamOptions = {}): object {
    const sink = (bytes: Buffer): void => runtime.loop.defer(() => fd !== undefined && files.write(fd, bytes));
    const stream = new Writable({ sink });
    const fd: number | undefined = options.fd ?? openFor(stream, path, options.flags ?? "w");
    return Object.assign(stream, { close: () => stream.end() });
  }

  return {
    ...fs,
    ...withCallbacks(runtime),
    ...CONSTANTS,
    constants: { ...CONSTANTS },
    createReadStream,
    createWriteStream,
  };
}
