import { spawn, type ChildProcess } from "node:child_process";
import { readFile } from "node:fs/promises";
import { constants } from "node:os";
import { join, parse } from "node:path";
import { GENERATED, SANDBOX_FILES } from "@/lib/sandbox/bundles";
import { SandboxError } from "@/lib/sandbox/error";
import type { Enclosure, Venue } from "@/lib/sandbox/venue";
import { SITE } from "../site";

/** With nothing allowed: no file, no program, no thread and no add-on. Node 20 has the flag under its first name. */
const PERMISSION_FLAG = process.allowedNodeEnvironmentFlags.has("--permission")
  ? "--permission"
  : "--experimental-permission";

// Makes the process look like a browser's worker, and starts the page's own bundle, which comes as the first message.
// Node's globals go, and the bundle is compiled with no loader, so `import()` fails there too.
const START = `(() => {
  const node = process;
  const { runInThisContext } = require("node:vm");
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
  node.on("message", (data) =>
    port.onmessage ? port.onmessage({ data }) : runInThisContext(Buffer.from(data).toString()),
  );
})()`;

/** Starts JavaScript in a process with an empty environment, and no right to touch a file or start a program. */
export function spawnConfined(code: string): ChildProcess {
  // The engine makes much short-lived garbage, and a larger nursery collects it less often.
  return spawn(process.execPath, [PERMISSION_FLAG, "--no-warnings", "--min-semi-space-size=32", "--eval", code], {
    env: {} as NodeJS.ProcessEnv,
    cwd: parse(process.execPath).root,
    stdio: ["ignore", "ignore", "ignore", "ipc"],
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

function open(workerCode: Promise<Uint8Array>, onCrash: (message: string) => void): Enclosure {
  if (!isGuarding) endChildrenOnExit();
  const child = spawnConfined(START);
  children.add(child);
  const started = workerCode.then((code) => child.send(code));
  const port: Enclosure["port"] = {
    postMessage: (message) => void started.then(() => child.connected && child.send(message)),
    onmessage: null,
  };
  // The listener is set as soon as its module has loaded.
  const listening = import("@/lib/sandbox/replies");
  child.on("message", (data) => listening.then(() => port.onmessage?.({ data } as MessageEvent)));
  child.on("error", ({ message }) => onCrash(message));
  child.on("exit", (code, signal) => {
    children.delete(child);
    onCrash(`its process ended with ${signal ?? `code ${code}`}`);
  });
  return { port, destroy: () => void child.kill("SIGKILL") };
}

async function download(name: string): Promise<Uint8Array> {
  const bytes = SANDBOX_FILES.has(name) && (await readFile(join(SITE, GENERATED, name)).catch(() => undefined));
  if (!bytes) throw new SandboxError("download", `Part of Hookline is missing (${name}). Build or install it again.`);
  return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);
}

export const CHILD_PROCESS: Venue = { open, download };
