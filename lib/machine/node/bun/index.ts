import { Buffer } from "buffer/index.js";
import { folderOf } from "@/lib/machine/paths";
import { findProgram } from "@/lib/machine/lookup";
import { BUN_VERSION } from "../command-line";
import { createSyncFs } from "../modules/fs";
import { CONSUMERS } from "../modules/stream";
import { chunksOf, readersOf, webStream } from "../modules/web-stream";
import type { Runtime } from "../runtime";
import { createTimers } from "../timers";
import { createShell } from "./shell";
import { createSpawners } from "./spawn";

export interface BunProcess {
  argv: string[];
}

/** The parts of Bun's own API that hooks use. */
export function createBun(runtime: Runtime, { argv }: BunProcess): object {
  const { guest, env } = runtime;
  const fs = createSyncFs(runtime);

  function file(path: string | number): object {
    const open = (): AsyncGenerator<Buffer> => chunksOf(() => Buffer.from(fs.readFileSync(path)));
    return runtime.partial("Bun.file()", {
      path,
      ...readersOf(open),
      exists: async () => fs.existsSync(path),
      stream: () => webStream(runtime, open()),
      [Symbol.asyncIterator]: open,
    });
  }

  function which(name: string): string | null {
    const path = findProgram(guest.fs, name, runtime.cwd, env.PATH);
    if (!path) guest.call("missing", () => guest.process.system.missing([name]));
    return path ?? null;
  }

  return {
    ...createSpawners(runtime),
    $: createShell(runtime),
    argv,
    main: argv[1],
    version: BUN_VERSION,
    env,
    stdin: file(0),
    stdout: file(1),
    stderr: file(2),
    file,
    which,
    readableStreamToText: CONSUMERS.text,
    readableStreamToJSON: CONSUMERS.json,
    async write(target: string | { path: string | number }, data: string | Uint8Array) {
      const path = typeof target === "string" ? target : target.path;
      if (typeof path === "string") fs.mkdirSync(folderOf(path) || ".", { recursive: true });
      fs.writeFileSync(path, data);
      return Buffer.byteLength(data);
    },
    sleep: (delay: number) => new Promise((resolve) => createTimers(runtime).setTimeout(resolve, delay)),
    sleepSync: (delay: number) => guest.sleep(delay),
  };
}
