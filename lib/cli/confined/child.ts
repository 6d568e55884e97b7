import { spawn, type ChildProcess } from "node:child_process";
import { on } from "node:events";
import { closeSync, openSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { constants } from "node:os";
import { join, parse } from "node:path";
import { GENERATED, SANDBOX_FILES, WORKER_BUNDLE } from "@/lib/sandbox/bundles";
import { SandboxError } from "@/lib/sandbox/error";
import type { Enclosure, Venue } from "@/lib/sandbox/venue";
import { SITE } from "../site";

/** With nothing allowed: no file, no program, no thread and no add-on. Node 20 has the flag under its first name. */
const PERMISSION_FLAG = process.allowedNodeEnvironmentFlags.has("--permission")
  ? "--permission"
  : "--experimental-permission";

// Makes the process look like a browser's worker, and starts the page's own bundle, which is its stdin.
// Node's globals go, and the bundle is compiled with no loader, so `import()` fails there too.
const START = `(() => {
  const node = process;
  const { runInThisContext } = require("node:vm");
  const bundle = require("node:fs").readFileSync(0, "utf8");
  const modules = require("node:module").builtinModules.filter((name) => !["console", "crypto"].includes(name));
  for (const name of [...modules, "require", "module", "exports", "fetch", "WebSocket", "EventSource"])
    delete globalThis[name];
  const port = { postMessage: (message) => void node.send(message) };
  const watchers = new Set();
  globalThis.addEventListener = (type, listener) =>
    type === "message" ? listener({ ports: [port] }) : void watchers.add(listener);
  globalThis.removeEventListener = (_type, listener) => void watchers.delete(listener);
  node.on("unhandledRejection", (reason) => watchers.forEach((watcher) => watcher({ reason, preventDefault() {} })));
  node.on("disconnect", () => node.exit());
  runInThisContext(bundle);
  node.on("message", (data) => port.onmessage({ data }));
})()`;

/** Starts JavaScript in a process with an empty environment, and no right to touch a file or start a program. */
export function spawnConfined(code: string, stdin: number | "ignore" = "ignore"): ChildProcess {
  // The engine makes much short-lived garbage, and a larger nursery collects it less often.
  return spawn(process.execPath, [PERMISSION_FLAG, "--no-warnings", "--min-semi-space-size=32", "--eval", code], {
    env: {} as NodeJS.ProcessEnv,
    cwd: parse(process.execPath).root,
    stdio: [stdin, "ignore", "ignore", "ipc"],
    serialization: "advanced",
  });
}

const children = new Set<ChildProcess>();

export function endChildren(): void {
  for (const child of children) child.kill("SIGKILL");
}

let isGuarding = false;

/** One that is in an endless loop would not notice that its parent has gone. */
function endChildrenOnExit(): void {
  isGuarding = true;
  process.on("exit", endChildren);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

function start(): Venue["open"] {
  if (!isGuarding) endChildrenOnExit();
  const bundle = openSync(join(SITE, GENERATED, WORKER_BUNDLE), "r");
  const child = spawnConfined(START, bundle);
  closeSync(bundle);
  children.add(child);
  const failure = new Promise<string>((resolve) => {
    child.on("error", ({ message }) => resolve(message));
    child.on("exit", (code, signal) => resolve(`its process ended with ${signal ?? `code ${code}`}`));
  });
  void failure.then(() => children.delete(child));
  const replies = on(child, "message");

  return (_workerCode, onCrash) => {
    const port: Enclosure["port"] = { postMessage: (message) => void child.send(message), onmessage: null };
    async function deliver(): Promise<void> {
      // The listener is set as soon as this module has loaded.
      await import("@/lib/sandbox/replies");
      for await (const [data] of replies) port.onmessage?.({ data } as MessageEvent);
    }
    deliver().catch((error: Error) => onCrash(error.message));
    void failure.then(onCrash);
    return { port, destroy: () => void child.kill("SIGKILL") };
  };
}

const ahead: Venue["open"][] = [];

/** Lets a child get ready while the command's own code is still loading. */
export function startAhead(): void {
  ahead.push(start());
}

async function download(name: string): Promise<Uint8Array> {
  const bytes = SANDBOX_FILES.has(name) && (await readFile(join(SITE, GENERATED, name)).catch(() => undefined));
  if (!bytes) throw new SandboxError("download", `Part of Hookline is missing (${name}). Build or install it again.`);
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

export const CHILD_PROCESS: Venue = { open: (code, onCrash) => (ahead.pop() ?? start())(code, onCrash), download };
