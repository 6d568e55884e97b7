import { ASSETS, type Asset } from "@/lib/machine/assets";

/** The folder in `public/` that `scripts/build-sandbox.ts` fills. */
export const GENERATED = "generated";
export const WORKER_BUNDLE = "worker.js";
export const PROBLEMS_BUNDLE = "problems.js";
/** Only the command has it, in `dist/`. */
export const PYTHON_IMAGE = "python.image";
export const MANIFEST_FILE = "manifest.json";

/** By file name. A server that compresses does not say how large a download will be. */
export type Manifest = Record<string, { size: number; sha256: string }>;

export const BUNDLES: ReadonlyMap<string, Asset> = new Map<string, Asset>([
  [WORKER_BUNDLE, { source: "lib/sandbox/worker/main.ts" }],
  [PROBLEMS_BUNDLE, { source: "lib/sandbox/worker/problems.ts" }],
  ["python.js", { source: "lib/machine/python/index.ts", runtime: "python" }],
  ["node.js", { source: "lib/machine/node/index.ts", runtime: "node" }],
]);

/** All that the sandbox may make the page fetch. */
export const SANDBOX_FILES: ReadonlyMap<string, Asset> = new Map([...BUNDLES, ...ASSETS]);
