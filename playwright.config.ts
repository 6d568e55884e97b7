import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { findChromium, findHeadlessShell } from "./scripts/find-program";

const PORT = process.env.E2E_PORT ?? "4173";
const served = `http://127.0.0.1:${PORT}`;

export default defineConfig({
  testDir: "e2e",
  testMatch: "**/*.spec.ts",
  timeout: 90_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: Math.min(availableParallelism(), 6),
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL: process.env.BASE_URL ?? served,
    viewport: { width: 1440, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    serviceWorkers: "block",
    launchOptions: {
      executablePath: findHeadlessShell() ?? findChromium(),
      // The cores are all busy, and a page lives for seconds, so garbage is collected seldom and on one thread.
      args: ["--js-flags=--single-threaded-gc --min-semi-space-size=32"],
    },
  },
  webServer: process.env.BASE_URL ? undefined : { command: `node bin/hookline.mjs --port ${PORT}`, url: served },
});
