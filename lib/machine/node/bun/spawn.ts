import { Buffer } from "buffer/index.js";
import { createSyncChildren } from "../modules/child-process";
import { invocationOf, requestFor, startError, type ChildOptions } from "../modules/child-request";
import { chunksOf, webStream } from "../modules/web-stream";
import type { Runtime } from "../runtime";

interface BunOptions extends ChildOptions {
  stdin?: string | Uint8Array | null;
  stdout?: string;
  stderr?: string;
}

type Spawner = (command: string[] | (BunOptions & { cmd: string[] }), options?: BunOptions) => object;

/** The program, its arguments and its options, as Node's functions take them. */
function asInNode(
  [command, more]: Parameters<Spawner>,
  defaultStderr: string,
): [string, string[], ChildOptions & { input?: Uint8Array }] {
  const { cmd, stdin, stdout, stderr, ...options } = Array.isArray(command) ? { cmd: command, ...more } : command;
  const [program = "", ...words] = cmd;
  const input = ArrayBuffer.isView(stdin) ? stdin : undefined;
  const stdio = [stdin === "inherit" ? stdin : "ignore", stdout ?? "pipe", stderr ?? defaultStderr];
  return [program, words, { stdio, ...options, input }];
}

export function createSpawners(runtime: Runtime): Record<"spawn" | "spawnSync", Spawner> {
  const { guest, loop } = runtime;

  const spawnSync: Spawner = (...parameters) => {
    const { status, stdout, stderr, error } = createSyncChildren(runtime).spawnSync(...asInNode(parameters, "pipe"));
    if (error) throw error;
    return { exitCode: status, success: status === 0, stdout, stderr };
  };

  const spawn: Spawner = (...parameters) => {
    const [program, words, options] = asInNode(parameters, "inherit");
    for (const name of ["timeout", "signal", "onExit"])
      if (name in options) runtime.caveat(`The playground's \`Bun.spawn\` ignores \`${name}\`.`);
    const request = requestFor(runtime, invocationOf(program, [words, options]));
    const pid = guest.start({ ...request, input: options.input ?? request.input });
    const errno = guest.result(pid)?.errno;
    if (errno) throw startError("spawn", request, errno);

    const watch = { referenced: true, ended: (): void => undefined };
    const ended = new Promise<void>((resolve) => (watch.ended = resolve)).then(() => guest.result(pid));
    loop.children.set(pid, watch);
    const output = (name: "stdout" | "stderr"): object =>
      webStream(
        runtime,
        chunksOf(async () => Buffer.from((await ended)?.[name] ?? [])),
      );
    const child = {
      pid,
      stdout: output("stdout"),
      stderr: output("stderr"),
      exitCode: null as number | null,
      exited: ended.then((result): number | null => (child.exitCode = result?.exitCode ?? null)),
      unref: () => void (watch.referenced = false),
    };
    return runtime.partial("Bun.spawn()", child);
  };

  return { spawn, spawnSync };
}
