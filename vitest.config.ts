import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)) } },
  test: { include: ["{lib,components,scripts,e2e}/**/*.test.ts"], testTimeout: 180_000, hookTimeout: 180_000 },
});
