import createModule from "pyodide/pyodide.asm.mjs";
import { PYTHON_MODULES } from "@/lib/machine/assets";
import type { Guest } from "@/lib/machine/guest/guest";
import { LIMITS, megabytes } from "@/lib/machine/limits";
import { Halt, type Host } from "@/lib/machine/process";
import { toText } from "@/lib/shell/bytes";
import type { ModuleSettings, PythonModule, WasmImports } from "./emscripten";
import { mountMachine } from "./file-system";
import { answerCalls, type Launch } from "./host-calls";
import { openStreams } from "./streams";

/** Python's heap only ever grows, and is kept between runs. */
const MEMORY_BYTES = 16 * LIMITS.fileSystemBytes;

/** Runs one Python program, from the top, until it exits or has to wait. */
export type Interpreter = (guest: Guest, launch: Launch) => void;

/** Gives Python the machine's clock, time zone and randomness while a guest runs. */
function virtualImports(real: WasmImports, heap: () => Uint8Array, running: () => Guest | undefined): WasmImports {
  const view = (): DataView => new DataView(heap().buffer);
  const resizeHeap = real.emscripten_resize_heap as (bytes: number) => boolean;
  const noError = Symbol();
  return {
    Jsv_GetError_import: () => noError,
    JsvError_Check: (value: unknown) => value === noError,
    emscripten_date_now: () => running()?.now() ?? 0,
    clock_time_get(_clock: number, _precision: bigint, result: number) {
      view().setBigInt64(result, BigInt(Math.round((running()?.now() ?? 0) * 1000)) * 1000n, true);
      return 0;
    },
    random_get(start: number, length: number) {
      running()?.fillRandom(heap().subarray(start, start + length));
      return 0;
    },
    _tzset_js(_offset: number, _daylight: number, ...names: number[]) {
      for (const name of names) heap().set(new TextEncoder().encode("UTC\0"), name);
    },
    _localtime_js(time: bigint, fields: number) {
      heap().fill(0, fields, fields + 40);
      (real._gmtime_js as (time: bigint, fields: number) => void)(time, fields);
    },
    _mktime_js: real._timegm_js as () => bigint,
    emscripten_resize_heap(bytes: number) {
      if (bytes >>> 0 <= MEMORY_BYTES) return resizeHeap(bytes);
      const message = `The hook was stopped: Python passed the playground's limit of ${megabytes(MEMORY_BYTES)} of memory.`;
      return running()?.journal.fail(new Halt("limit", message));
    },
  };
}

/** Only CPython itself is started. Without Pyodide's bridge to JavaScript, all of its state lies in one block of memory. */
async function instantiate(host: Host, running: () => Guest | undefined): Promise<PythonModule> {
  const [wasm, library] = await Promise.all([host.loadAsset("python.wasm"), host.loadAsset("python-stdlib.zip")]);
  return new Promise((resolve, reject) => {
    let python: PythonModule;
    const settings: ModuleSettings = {
      // As a shell, Pyodide loads nothing by itself. As Deno, it opens no port that would keep Node from exiting.
      API: { config: {}, runtimeEnv: { IN_SHELL: true, IN_DENO: true } },
      thisProgram: "/usr/bin/python3",
      noInitialRun: true,
      preRun: [
        (module) => {
          python = module;
          Object.assign(module.ENV, { PYTHONHOME: "/", LANG: "C.UTF-8", PYTHONDONTWRITEBYTECODE: "1" });
          module.FS.mkdirTree("/lib/python3.14/lib-dynload");
          module.FS.writeFile("/lib/python314.zip", library);
          module.FS.chmod("/lib/python314.zip", 0o444);
          for (const folder of ["/lib/python3.14/lib-dynload", "/lib/python3.14", "/lib"])
            module.FS.chmod(folder, 0o555);
        },
      ],
      instantiateWasm(imports, receive) {
        const overrides = virtualImports({ ...imports.env }, () => python.HEAPU8, running);
        Object.assign(imports.env, overrides);
        Object.assign(imports.wasi_snapshot_preview1, overrides);
        WebAssembly.instantiate(wasm as Uint8Array<ArrayBuffer>, imports).then(
          ({ instance, module }) => receive(instance, module),
          reject,
        );
        return {};
      },
    };
    createModule(settings).then((module) => resolve(module as PythonModule), reject);
  });
}

function importStatement(name: string, source: Uint8Array): string {
  const code = `compile(${JSON.stringify(toText(source))}, "<frozen ${name}>", "exec")`;
  return `import sys; module = sys.modules["${name}"] = type(sys)("${name}"); exec(${code}, vars(module))`;
}

/** Python's memory once it has started, less the part of the stack that is not in use. */
export async function makeImage(host: Host, fresh?: PythonModule): Promise<Uint8Array> {
  const sources = await Promise.all(
    PYTHON_MODULES.map(async (name) => importStatement(name, await host.loadAsset(`${name}.py`))),
  );
  const python = fresh ?? (await instantiate(host, () => undefined));
  python._Py_Initialize();
  for (const source of sources) {
    if (python._PyRun_SimpleString(python.stringToNewUTF8(source)) !== 0)
      throw new Error("Python could not be set up.");
  }
  const aboveStack = python.HEAPU8.subarray(python.stackSave(), python._sbrk(0));
  const image = python.HEAPU8.slice(0, python.___stack_low + aboveStack.length);
  image.set(aboveStack, python.___stack_low);
  return image;
}

/** Copying the image back gives each run a fresh interpreter. */
export async function startInterpreter(host: Host): Promise<Interpreter> {
  let running: Guest | undefined;
  const [python, ready] = await Promise.all([instantiate(host, () => running), host.loadPythonImage?.()]);
  const image = ready ?? (await makeImage(host, python));
  const stack = python.stackSave();
  const [belowStack, aboveStack] = [image.subarray(0, python.___stack_low), image.subarray(python.___stack_low)];
  // An image from elsewhere may need more memory than Python starts with.
  python._sbrk(stack + aboveStack.length - python._sbrk(0));
  const bytecode = new Map<string, Uint8Array>();

  return (guest, launch) => {
    python.HEAPU8.set(belowStack);
    python.HEAPU8.set(aboveStack, stack);
    python.stackRestore(stack);
    mountMachine(python, guest);
    openStreams(python, guest, answerCalls(python, guest, launch, bytecode));
    running = guest;
    try {
      python._PyRun_SimpleString(python.stringToNewUTF8('__import__("_launch").main()'));
    } catch (error) {
      if (guest.journal.stopped) return;
      throw new Halt("limit", `The hook was stopped: the playground's Python could not go on (${String(error)}).`);
    } finally {
      running = undefined;
    }
  };
}
