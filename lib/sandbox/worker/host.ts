import type { Host, Programs, RuntimeName } from "@/lib/machine/process";
import { PROBLEMS_BUNDLE, PYTHON_IMAGE } from "../bundles";
import type { FromWorker } from "../messages";
import type * as problemsModule from "./problems";
import { SHARED_MODULES } from "./shared-modules";

interface RuntimeModule {
  loadPrograms(host: Host): Promise<Programs>;
}

export interface WorkerHost extends Host {
  /** Takes the page's answer to a request for an asset. */
  deliver(name: string, bytes: Uint8Array): void;
  hasLoadedRuntime(): boolean;
  loadProblems(): Promise<typeof problemsModule>;
}

function evaluate<Module>(code: Uint8Array): Module {
  const module = { exports: {} };
  new Function("module", "require", new TextDecoder().decode(code))(module, (name: string) => SHARED_MODULES.get(name));
  return module.exports as Module;
}

/** The worker has no network, so the page fetches for it. */
export function createWorkerHost(send: (message: FromWorker) => void, hasPythonImage = false): WorkerHost {
  const assets = new Map<string, Promise<Uint8Array>>();
  const deliveries = new Map<string, (bytes: Uint8Array) => void>();
  const runtimes: Partial<Record<RuntimeName, Promise<Programs>>> = {};
  let problems: Promise<typeof problemsModule> | undefined;

  function request(name: string): Promise<Uint8Array> {
    send({ type: "asset", name });
    return new Promise((resolve) => deliveries.set(name, resolve));
  }

  async function start(runtime: RuntimeName): Promise<Programs> {
    send({ type: "loading", runtime });
    try {
      const programs = await evaluate<RuntimeModule>(await request(`${runtime}.js`)).loadPrograms(host);
      send({ type: "loaded", runtime });
      return programs;
    } catch (error) {
      send({ type: "crashed", message: `${runtime} could not start (${String(error)})` });
      throw error;
    }
  }

  const host: WorkerHost = {
    loadAsset(name) {
      const asset = assets.get(name) ?? request(name);
      assets.set(name, asset);
      return asset;
    },
    loadPythonImage: hasPythonImage ? () => request(PYTHON_IMAGE) : undefined,
    loadRuntime: (name) => (runtimes[name] ??= start(name)),
    loadProblems: () => (problems ??= request(PROBLEMS_BUNDLE).then(evaluate<typeof problemsModule>)),
    deliver: (name, bytes) => deliveries.get(name)?.(bytes),
    hasLoadedRuntime: () => runtimes.node !== undefined || runtimes.python !== undefined,
  };
  return host;
}
