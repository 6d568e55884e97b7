import { spawn, type ChildProcess } from "node:child_process";
import { on } from "node:events";
import { closeSync, existsSync, openSync } from "node:fs";
import { constants } from "node:os";
import { join, parse } from "node:path";
import { GENERATED, PYTHON_IMAGE, SANDBOX_FILES, WORKER_BUNDLE } from "@/lib/sandbox/bundles";
import { SandboxError } from "@/lib/sandbox/error";
import type { Enclosure, Venue } from "@/lib/sandbox/venue";
import { DIST, SITE } from "../site";

/** With nothing allowed: no file, no program, no thread and no add-on. Node 20 has the flag under its first name. */
const PERMISSION_FLAG = process.allowedNodeEnvironmentFlags.has("--permission")
  ? "--permission"
  : "--experimental-permission";

/** The child gets these already open, since a message of many megabytes is slow. */
const FILES = [...SANDBOX_FILES.keys(), PYTHON_IMAGE];
const FIRST_DESCRIPTOR = 4;

// Makes the process look like a browser's worker, and starts the page's own bundle.
// Node's globals go, and the bundle is compiled with no loader, so `import()` fails there too.
const START = `(() => {
  const node = process;
  const { runInThisContext } = require("node:vm");
  const { readFileSync } = require("node:fs");
  const read = (name) => readFileSync(${FIRST_DESCRIPTOR} + ${JSON.stringify(FILES)}.indexOf(name));
  // Python is 10 MB of WebAssembly. A hook runs a small part, and a check ends before optimising that would pay.
  require("node:v8").setFlagsFromString("--wasm-lazy-validation --wasm-tiering-budget=50000000");
  const modules = require("node:module").builtinModules.filter((name) => !["console", "crypto"].includes(name));
  for (const name of [...modules, "require", "module", "exports", "fetch", "WebSocket", "EventSource"])
    delete globalThis[name];
  const asBytes = ({ buffer, byteOffset, length }) => new Uint8Array(buffer, byteOffset, length);
  const deliver = ({ name }) => port.onmessage({ data: { type: "asset", name, bytes: asBytes(read(name)) } });
  const port = {
    postMessage: (message) => void (message.type === "asset" ? queueMicrotask(() => deliver(message)) : node.send(message)),
  };
  const watchers = new Set();
  globalThis.addEventListener = (type, listener) =>
    type === "message" ? listener({ data: { hasPythonImage: true }, ports: [port] }) : void watchers.add(listener);
  globalThis.removeEventListener = (_type, listener) => void watchers.delete(listener);
  node.on("unhandledRejection", (reason) => watchers.forEach((watcher) => watcher({ reason, preventDefault() {} })));
  node.on("disconnect", () => node.exit());
  runInThisContext(read("${WORKER_BUNDLE}").toString());
  node.on("message", (data) => port.onmessage({ data }));
})()`;

/** Starts JavaScript in a process with an empty environment, and no right to touch a file or start a program. */
export function spawnConfined(code: string, descriptors: number[] = []): ChildProcess {
  // The engine makes much short-lived garbage, and a larger nursery collects it less often.
  return spawn(process.execPath, [PERMISSION_FLAG, "--no-warnings", "--min-semi-space-size=32", "--eval", code], {
    env: {} as NodeJS.ProcessEnv,
    cwd: parse(process.execPath).root,
    stdio: ["ignore", "ignore", "ignore", "ipc", ...descriptors],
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

function openFile(name: string): number {
  const path = name === PYTHON_IMAGE ? join(DIST, name) : join(SITE, GENERATED, name);
  if (!existsSync(path))
    throw new SandboxError("download", `Part of Hookline is missing (${name}). Build or install it again.`);
  return openSync(path, "r");
}

function start(): Venue["open"] {
  if (!isGuarding) endChildrenOnExit();
  const descriptors = FILES.map(openFile);
  const child = spawnConfined(START, descriptors);
  descriptors.forEach(closeSync);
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

/** The child reads its own files, so nothing is left to download. */
export const CHILD_PROCESS: Venue = {
  open: (code, onCrash) => (ahead.pop() ?? start())(code, onCrash),
  download: async () => new Uint8Array(),
};
