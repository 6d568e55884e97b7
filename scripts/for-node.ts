import type { BuildOptions } from "esbuild";

/** For a bundle that runs with nothing installed but Node. */
export const FOR_NODE: BuildOptions = {
  bundle: true,
  minify: true,
  lineLimit: 500,
  platform: "node",
  target: "node20",
  // The CommonJS build of jsonc-parser loads its parts in a way that a bundler cannot follow.
  mainFields: ["module", "main"],
  banner: { js: 'import { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);' },
  logLevel: "warning",
};
