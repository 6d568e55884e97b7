import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** Tests here replace modules and globals, or hold a store, so each file needs a process of its own. */
const ISOLATED = ["{components,lib/sandbox}/**/*.test.ts"];

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: {
    testTimeout: 180_000,
    hookTimeout: 180_000,
    // The engine makes much short-lived garbage, and a larger nursery collects it less often.
    execArgv: ["--min-semi-space-size=64", "--max-semi-space-size=64"],
    setupFiles: process.env.RECORD ? ["lib/machine/testing/save-recordings.ts"] : [],
    projects: [
      {
        extends: true,
        // These files share their modules, so the engine, Python and jq load once for each worker.
        test: { name: "engine", include: ["{lib,scripts,e2e}/**/*.test.ts"], exclude: ISOLATED, isolate: false },
      },
      { extends: true, test: { name: "page", include: ISOLATED } },
    ],
  },
});
