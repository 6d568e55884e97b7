import { build } from "esbuild";

const common = { bundle: true, minify: true, outdir: "public/generated/monaco", logLevel: "warning" } as const;

await Promise.all([
  build({
    ...common,
    entryPoints: ["components/editor/bundle/monaco.ts"],
    format: "esm",
    assetNames: "[name]",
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
