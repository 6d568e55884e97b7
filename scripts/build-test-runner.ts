import { build } from "esbuild";
import { RUNNER_FILE } from "@/lib/check/tests/export-script";
import { FOR_NODE } from "./for-node";

await build({
  ...FOR_NODE,
  entryPoints: ["lib/cli/runner/main.ts"],
  outfile: process.argv[2] ?? `public/${RUNNER_FILE}`,
  format: "iife",
  globalName: "hookline",
  define: { "import.meta.url": '"file:///"' },
});
