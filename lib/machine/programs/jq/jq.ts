import type { Host, Process } from "../../process";
import { utility } from "../utility";
import { runAsInstalledJq } from "./versions";
import { type Diversion, divert } from "./divert";
import { CompiledFilters } from "./filters";
import { cString, Memory } from "./memory";
import { Exit, systemCalls, type SystemCalls } from "./system-calls";
import { Witness } from "./witness";

/** The one-letter names that the pinned jq.wasm exports. */
interface Exports {
  F: WebAssembly.Memory;
  G: () => void;
  H: (argc: number, argv: number) => number;
  J: (stackPointer: number) => void;
  K: (size: number) => number;
  L: () => number;
  compile: (...args: number[]) => number;
}

type Runner = (process: Process) => number;

/** The pinned jq.wasm's `jq_compile_args`, sent to its `openat`. That has the right type, and jq never gives it 0. */
const COMPILE_DIVERSION: Diversion = {
  from: { place: 199, type: 3, parameters: 3 },
  toImport: 5,
  importedFunctions: 31,
  exportAs: "compile",
};
const OPEN_IMPORT = "f";
/** Its memory holds static data, then a stack that grows downwards, then the heap, whose end is noted at this address. */
const HEAP_END_ADDRESS = 395_336;
const STACK_BYTES = 1024 * 1024;

async function load(host: Host): Promise<Runner> {
  const compiled = await WebAssembly.compile(divert(await host.loadAsset("jq.wasm"), COMPILE_DIVERSION));
  let current: { process: Process; witness: Witness; calls: SystemCalls };
  const imports = WebAssembly.Module.imports(compiled).map(({ name }) => [
    name,
    (...args: never[]) =>
      name === OPEN_IMPORT && args[0] === 0 ? compileOrRecall(args.slice(1)) : current.calls[name]?.(...args),
  ]);
  const instance = await WebAssembly.instantiate(compiled, { a: Object.fromEntries(imports) });
  const {
    F: wasmMemory,
    G: initialize,
    H: main,
    J: restoreStack,
    K: allocate,
    L: stackPointer,
    compile,
  } = instance.exports as unknown as Exports;
  const memory = new Memory(wasmMemory);
  // All static data, the allocator's included, lies below the stack: putting it back makes a new process.
  const stackTop = stackPointer();
  const pristine = memory.bytes.slice(0, stackTop - STACK_BYTES);
  const filters = new CompiledFilters(memory, () => [
    [0, pristine.length],
    [stackPointer(), memory.word(HEAP_END_ADDRESS)],
  ]);

  function compileOrRecall(args: number[]): number {
    const { process, witness } = current;
    const isValid = filters.compile(process, witness, () => compile(...args) !== 0);
    witness.stop();
    return Number(isValid);
  }

  function place(bytes: Uint8Array): number {
    const address = allocate(bytes.length);
    memory.bytes.set(bytes, address);
    return address;
  }

  return (process) => {
    const witness = new Witness(process);
    current = { process, witness, calls: systemCalls(witness.process, memory) };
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
  return runAsInstalledJq(call.process, runner);
});
