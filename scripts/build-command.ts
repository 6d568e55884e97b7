import { rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { readSources } from "@/lib/content/recipes/sources";
import { nodeHost } from "@/lib/machine/node-host";
import { makeImage } from "@/lib/machine/python/interpreter";
import { PYTHON_IMAGE } from "@/lib/sandbox/bundles";
import { FOR_NODE } from "./for-node";

rmSync("dist", { recursive: true, force: true });
await build({
  ...FOR_NODE,
  entryPoints: ["lib/cli/main.ts"],
  outdir: "dist",
  format: "esm",
  // Each command then loads only its own code.
  splitting: true,
  define: { RECIPE_SOURCES: JSON.stringify(readSources()) },
});
writeFileSync(`dist/${PYTHON_IMAGE}`, await makeImage(nodeHost));
