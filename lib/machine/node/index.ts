import { Buffer } from "buffer/index.js";
import EventEmitter from "events/events.js";
import { Guest } from "@/lib/machine/guest/guest";
import type { Program, Programs } from "@/lib/machine/process";
import { BUN_VERSION, NODE_VERSION, readCommand, type Command, type Launcher } from "./command-line";
import { borrowEngine, type Engine } from "./engine";
import { createScope } from "./globals";
import { Loader } from "./loader/loader";
import { createBuiltins } from "./modules";
import type { NodeProcess } from "./modules/process";
import { Runtime } from "./runtime";
import { startProgram } from "./start";
import { reportUncaught } from "./uncaught";

const UNSETTLED_TOP_LEVEL_AWAIT = 13;
const VERSIONS = { node: `v${NODE_VERSION}`, bun: BUN_VERSION, tsx: "tsx v4.20.0" };

async function runOnce(guest: Guest, command: Command, engine: Engine): Promise<void> {
  const runtime = new Runtime(guest, command);
  const { loop } = runtime;
  const builtins = createBuiltins(runtime, (file) => loader.requireFrom(file));
  const loader: Loader = new Loader(runtime, builtins, createScope(runtime, builtins));
  const process = builtins.get("process") as NodeProcess;

  loop.onError = (error) => {
    if (process.emit("uncaughtException", error)) return;
    const place = reportUncaught(runtime, error);
    process.exitCode = 1;
    process.end(place);
  };
  loop.onRejection = (reason) => process.emit("unhandledRejection", reason) || loop.onError(reason);

  let finished = false;
  loop.defer(() => {
    const evaluation = startProgram(runtime, loader);
    finished = evaluation === undefined;
    void evaluation?.finally(() => (finished = true)).catch(loop.onError);
  });
  await loop.run(engine);
  loop.defer(() => process.emit("beforeExit", process.exitCode ?? 0));
  await loop.run(engine);
  if (!finished) process.exitCode ??= UNSETTLED_TOP_LEVEL_AWAIT;
  loop.guarded(() => process.end());
}

function launcher(name: Launcher): Program {
  return (process) => {
    const command = readCommand(name, process.argv);
    if (command.options.has("-v") || command.options.has("--version")) {
      process.stdout.write(`${VERSIONS[name]}\n`);
      return 0;
    }
    const guest = new Guest(process);
    return guest.run(() => borrowEngine([Buffer, EventEmitter], (engine) => runOnce(guest, command, engine)));
  };
}

export async function loadPrograms(): Promise<Programs> {
  return { node: launcher("node"), bun: launcher("bun"), tsx: launcher("tsx") };
}
