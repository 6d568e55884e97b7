import { readFile } from "node:fs/promises";
import { ASSETS } from "./assets";
import type { Host, Programs, RuntimeName } from "./process";

const ROOT = new URL("../../", import.meta.url);
const runtimes: Partial<Record<RuntimeName, Promise<Programs>>> = {};

async function startRuntime(name: RuntimeName): Promise<Programs> {
  const { loadPrograms } = await (name === "python" ? import("./python") : import("./node"));
  return loadPrograms(nodeHost);
}

/** The host for tests and the command line. Unlike the browser's, it is no sandbox: give it trusted scripts only. */
export const nodeHost: Host = {
  async loadAsset(name) {
    const asset = ASSETS.get(name);
    if (!asset) throw new Error(`There is no asset named ${name}.`);
    return readFile(new URL(asset.source, ROOT));
  },
  loadRuntime: (name) => (runtimes[name] ??= startRuntime(name)),
};
