import type { RuntimeName } from "./process";

export interface Asset {
  /** Relative to the project's root. */
  source: string;
  /** The interpreter whose download it is part of. */
  runtime?: RuntimeName;
}

/** Our own Python modules, in the order in which they are imported. */
export const PYTHON_MODULES = [
  "_host",
  "_system",
  "_windows",
  "_processes",
  "_concurrency",
  "_packages",
  "_gaps",
  "_http",
  "_encoding",
  "_additions",
  "_older",
  "_rewrite",
  "_launch",
];

/** Every file that the machine may ask its host for. */
export const ASSETS: ReadonlyMap<string, Asset> = new Map<string, Asset>([
  ["jq.wasm", { source: "node_modules/jq-wasm/dist/build/jq.wasm" }],
  ["python.wasm", { source: "node_modules/pyodide/pyodide.asm.wasm", runtime: "python" }],
  ["python-stdlib.zip", { source: "node_modules/pyodide/python_stdlib.zip", runtime: "python" }],
  ...PYTHON_MODULES.map((name): [string, Asset] => [
    `${name}.py`,
    { source: `lib/machine/python/inside/${name}.py`, runtime: "python" },
  ]),
]);
