import { build } from "esbuild";
import { RUNNER_FILE } from "@/lib/check/tests/export-script";

await build({
  entryPoints: ["lib/cli/runner/main.ts"],
  outfile: process.argv[2] ?? `public/${RUNNER_FILE}`,
  bundle: true,
  minify: true,
  lineLimit: 500,
  platform: "node",
  target: "node20",
  // The CommonJS build of jsonc-parser loads its parts in a way that a bundler cannot follow.
  mainFields: ["module", "main"],
  format: "iife",
  globalName: "hookline",
  banner: { js: 'import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);' },
  logLevel: "warning",
});
