import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { npmScript, sideBySide, type Step } from "./side-by-side";
import { testsBeside } from "./tests-beside";

function gitPaths(command: string, ...args: string[]): string[] {
  return execFileSync("git", [command, "-z", ...args], { encoding: "utf8" })
    .split("\0")
    .filter(Boolean);
}

const [base = "HEAD"] = process.argv.slice(2);
const untracked = gitPaths("ls-files", "--others", "--exclude-standard");
const changed = [...gitPaths("diff", "--name-only", base, "--"), ...untracked];
const present = [...gitPaths("ls-files"), ...untracked].filter(existsSync);

const code = changed.filter((file) => /\.(tsx?|m?js)$/.test(file) && existsSync(file));
const allTests = present.filter((file) => file.endsWith(".test.ts"));
const tests = testsBeside(changed, allTests);
console.log(`Files changed since ${base}: ${changed.length}. Test files beside them: ${tests.length}.`);

const lanes: Step[][] = [[npmScript("types")]];
if (code.length > 0) lanes.push([{ name: "lint", command: ["eslint", "--no-warn-ignored", ...code] }]);
if (tests.length > 0) lanes.push([{ name: "unit tests", command: ["vitest", "run", ...tests], live: true }]);
await sideBySide(...lanes);
