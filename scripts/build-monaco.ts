import { readFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";

/**
 * Monaco's JSON mode imports every editor feature when the first JSON model opens. By then the set of services is
 * fixed, and the late features throw "UNKNOWN service" in each new editor. The bundle's entry lists those we use.
 */
const leaveOutLateFeatures: Plugin = {
  name: "leave-out-late-features",
  setup(bundler) {
    bundler.onLoad({ filter: /internal[\\/]common[\\/]workers\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, "utf8").replaceAll(/^import '.*';$/gm, ""),
    }));
  },
};

const common = { bundle: true, minify: true, outdir: "public/generated/monaco", logLevel: "warning" } as const;

await Promise.all([
  build({
    ...common,
    entryPoints: ["components/editor/bundle/monaco.ts"],
    format: "esm",
    assetNames: "[name]",
    plugins: [leaveOutLateFeatures],
    loader: { ".ttf": "file" },
  }),
  build({
    ...common,
    entryPoints: {
      "editor.worker": "monaco-editor/editor/editor.worker",
      "json.worker": "monaco-editor/languages/features/json/json.worker",
    },
  }),
]);
