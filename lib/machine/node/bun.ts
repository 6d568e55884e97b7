import { Buffer } from "buffer/index.js";
import type { Builtins } from "./modules";
import { createSyncChildren } from "./modules/child-process";
import { createSyncFs } from "./modules/fs";
import type { Runtime } from "./runtime";
import { createTimers } from "./timers";

/** The parts of Bun's own API that hooks use. */
export function createBun(runtime: Runtime, builtins: Builtins): object {
  const fs = createSyncFs(runtime);
  const { argv } = builtins.get("process") as { argv: string[] };

  function file(path: string | number): object {
    const bytes = async (): Promise<Buffer> => Buffer.from(fs.readFileSync(path));
    const text = async (): Promise<string> => (await bytes()).toString();
    return runtime.partial("Bun.file()", {
      path,
      bytes,
      text,
      json: async () => JSON.parse(await text()) as unknown,
      exists: async () => fs.existsSync(path),
      async *stream() {
        yield await bytes();
      },
    });
  }

  function spawnSync(command: string[] | { cmd: string[] }, more = {}): object {
    const {
      cmd: [program = "", ...words],
      ...options
    } = Array.isArray(command) ? { cmd: command, ...more } : command;
    const { status, stdout, stderr, error } = createSyncChildren(runtime).spawnSync(program, words, options);
    if (error) throw error;
    return { exitCode: status, success: status === 0, stdout, stderr };
  }

  return runtime.partial("Bun", {
    argv,
    env: runtime.env,
    stdin: file(0),
    stdout: file(1),
    stderr: file(2),
    file,
    spawnSync,
    async write(target: string | { path: string | number }, data: string | Uint8Array) {
      const path = typeof target === "string" ? target : target.path;
      if (typeof path === "string") fs.mkdirSync(path.replace(/[^/]*$/, "") || ".", { recursive: true });
      fs.writeFileSync(path, data);
      return Buffer.byteLength(data);
    },
    sleep: (delay: number) => new Promise((resolve) => createTimers(runtime).setTimeout(resolve, delay)),
    sleepSync: (delay: number) => runtime.guest.sleep(delay),
  });
}
