import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, watchFile, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { build, context, type BuildOptions, type Plugin } from "esbuild";
import { ASSETS } from "@/lib/machine/assets";
import { BUNDLES, GENERATED, MANIFEST_FILE, SANDBOX_FILES, WORKER_BUNDLE } from "@/lib/sandbox/bundles";
import { SHARED_MODULES } from "@/lib/sandbox/worker/shared-modules";

const OUT = `public/${GENERATED}`;
const { values } = parseArgs({ options: { watch: { type: "boolean", default: false } } });

function writeManifest(): void {
  const entries = [...SANDBOX_FILES.keys()].map((name) => {
    const bytes = readFileSync(`${OUT}/${name}`);
    return [name, { size: bytes.length, sha256: createHash("sha256").update(bytes).digest("hex") }];
  });
  writeFileSync(`${OUT}/${MANIFEST_FILE}`, JSON.stringify(Object.fromEntries(entries)));
}

const leaveOutSharedModules: Plugin = {
  name: "leave-out-shared-modules",
  setup(bundler) {
    bundler.onResolve({ filter: /^[.@]/ }, ({ path, resolveDir }) => {
      const target = path.startsWith("@/") ? resolve(path.slice(2)) : resolve(resolveDir, path);
      const name = [...SHARED_MODULES.keys()].find((shared) => resolve(shared) === target);
      return name ? { path: name, external: true } : undefined;
    });
  },
};

function optionsFor(name: string, source: string): BuildOptions {
  const common: BuildOptions = {
    entryPoints: [source],
    outfile: `${OUT}/${name}`,
    bundle: true,
    minify: true,
    target: "es2023",
    logLevel: "warning",
    define: { "import.meta.url": '"file:///"' },
  };
  if (name === WORKER_BUNDLE) return { ...common, format: "iife" };
  // Pyodide imports these only when it finds itself under Node.
  return { ...common, format: "cjs", external: ["node:*", "ws"], plugins: [leaveOutSharedModules] };
}

mkdirSync(OUT, { recursive: true });
for (const [name, { source }] of ASSETS) {
  const copy = (): void => copyFileSync(source, `${OUT}/${name}`);
  copy();
  if (values.watch) watchFile(source, copy);
}
await Promise.all(
  Array.from(BUNDLES, async ([name, { source }]) => {
    const options = optionsFor(name, source);
    await build(options);
    if (values.watch) await (await context(options)).watch();
  }),
);
writeManifest();
if (values.watch)
  for (const name of SANDBOX_FILES.keys()) watchFile(`${OUT}/${name}`, { interval: 200 }, writeManifest);
