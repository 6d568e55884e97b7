import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findChromium, findFirefox, findHeadlessShell, findOnPath } from "./find-program";

// The tests compare the playground with these programs, or unpack its exports with them.
const PROGRAMS = ["bash", "dash", "git", "jq", "python3", "unzip"];

const run = (command: string): void => void execSync(command, { stdio: "inherit" });
const hasChromium = (): boolean =>
  Boolean(findHeadlessShell() ?? findChromium()) || existsSync(chromium.executablePath());
const missingPrograms = (): string[] => PROGRAMS.filter((name) => !findOnPath(name));

const packages = [
  ...missingPrograms(),
  ...(findHeadlessShell() ? [] : ["chromium-headless-shell"]),
  ...(findFirefox() ? [] : ["firefox-esr"]),
];
if (packages.length > 0 && existsSync("/etc/debian_version") && process.getuid?.() === 0) {
  try {
    run(
      `apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends ${packages.join(" ")}`,
    );
  } catch {
    console.warn(`apt-get could not install ${packages.join(", ")}.`);
  }
}
if (!hasChromium()) run("npx playwright install chromium");

if (missingPrograms().length > 0) {
  console.error(`The tests need these programs on PATH: ${missingPrograms().join(", ")}.`);
  process.exit(1);
}
