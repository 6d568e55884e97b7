import { existsSync } from "node:fs";
import path from "node:path";

export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) => existsSync(file));
}

/** Undefined leaves the choice to Playwright, which then uses its own download. */
export function findChromium(): string | undefined {
  return (
    process.env.CHROMIUM_PATH || findOnPath("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
  );
}

/** The same engine without the browser around it, which halves the cost of opening a page. */
export function findHeadlessShell(): string | undefined {
  return process.env.CHROMIUM_PATH || findOnPath("chromium-headless-shell", "chrome-headless-shell");
}

export function findFirefox(): string | undefined {
  return process.env.FIREFOX_PATH || findOnPath("firefox-esr", "firefox");
}
