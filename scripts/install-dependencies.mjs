// @ts-check
// Plain JavaScript, because it runs before anything is installed.
import { execSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync } from "node:fs";

const LOCK = "package-lock.json";
const INSTALLED = "node_modules/.installed-lock.json";

if (!existsSync(INSTALLED) || !readFileSync(INSTALLED).equals(readFileSync(LOCK))) {
  // No dependency needs its install script, and an optional one would compile C.
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund", { stdio: "inherit" });
  copyFileSync(LOCK, INSTALLED);
}
