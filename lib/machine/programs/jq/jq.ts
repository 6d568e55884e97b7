import type { Host, Process } from "../../process";
import { utility } from "../utility";
import { runAsDebianJq } from "./debian";
import { cString, Memory } from "./memory";
import { Exit, systemCalls, type SystemCalls } from "./system-calls";

/** The one-letter names that the pinned jq.wasm exports. */
interface Exports {
  F: WebAssembly.Memory;
  G: () => void;
  H: (argc: number, argv: number) => number;
  J: (stackPointer: number) => void;
  K: (size: number) => number;
  L: () => number;
}

type Runner = (process: Process) => number;

async function load(host: Host): Promise<Runner> {
  const compiled = await WebAssembly.compile((await host.loadAsset("jq.wasm")) as BufferSource);
  let current: SystemCalls = {};
  const imports = WebAssembly.Module.imports(compiled).map(({ name }) => [
    name,
    (...args: never[]) => current[name]?.(...args),
  ]);
  const instance = await WebAssembly.instantiate(compiled, { a: Object.fromEntries(imports) });
  const {
    F: wasmMemory,
    G: initialize,
    H: main,
    J: restoreStack,
    K: allocate,
    L: stackPointer,
  } = instance.exports as unknown as Exports;
  const memory = new Memory(wasmMemory);
  // All static data, the allocator's included, lies below the stack's top: putting it back makes a new process.
  const stackTop = stackPointer();
  const pristine = memory.bytes.slice(0, stackTop);

  function place(bytes: Uint8Array): number {
    const address = allocate(bytes.length);
    memory.bytes.set(bytes, address);
    return address;
  }

  return (process) => {
    current = systemCalls(process, memory);
    memory.bytes.set(pristine);
    restoreStack(stackTop);
    try {
      initialize();
      const argv = ["jq", ...process.argv.slice(1)].map((word) => place(cString(word)));
      return main(argv.length, place(new Uint8Array(Int32Array.of(...argv, 0).buffer)));
    } catch (error) {
      if (error instanceof Exit) return error.status;
      throw error;
    }
  };
}

let runner: Runner | undefined;

export const jq = utility({ raw: true, failure: 2 }, async (call) => {
  runner ??= await load(call.process.system.host);
  return runAsDebianJq(call.process, runner);
});
