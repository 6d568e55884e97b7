#!/usr/bin/env node
// Plays cases in the published Claude Code and writes `observed` and `wording` back into their files.
// usage: record.mjs (--version VERSION | --claude BINARY) [--only PREFIX] [--missing] [--jobs N] [--raw DIR] [CASES.json...]
import { execFileSync, spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { differences } from "../facts.mjs";
import { observe, wording } from "./observe.mjs";

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    version: { type: "string" },
    claude: { type: "string" },
    only: { type: "string", default: "" },
    missing: { type: "boolean" },
    jobs: { type: "string", default: "3" },
    raw: { type: "string" },
  },
});
if (!options.claude && !options.version) {
  console.error("Name the Claude Code to record, as in: npm run record -- --version latest");
  process.exit(2);
}

/** Releases before this one are a script for Node, in place of a binary for each system. */
const FIRST_BINARY = "2.1.113";

/** Fetches a published release into a temporary folder, runs none of it, and gives the path of its program. */
function install(version) {
  const isScript = /^\d/.test(version) && version.localeCompare(FIRST_BINARY, "en", { numeric: true }) < 0;
  const name = `@anthropic-ai/claude-code${isScript ? "" : `-linux-${process.arch}`}`;
  const prefix = fs.mkdtempSync(path.join(os.tmpdir(), "claude-code-"));
  process.on("exit", () => fs.rmSync(prefix, { recursive: true }));
  const npmOptions = ["--prefix", prefix, "--ignore-scripts", "--omit=optional", "--no-audit"];
  execFileSync("npm", ["install", ...npmOptions, `${name}@${version}`], { stdio: "inherit" });
  const folder = path.join(prefix, "node_modules", name);
  console.log(`Claude Code ${JSON.parse(fs.readFileSync(path.join(folder, "package.json"), "utf8")).version}`);
  return path.join(folder, isScript ? "cli.js" : "claude");
}

const installed = new Map();

/** A case that names a release is always played in that one. */
function claudeFor({ version }) {
  if (!version && options.claude) return path.resolve(options.claude);
  const wanted = version ?? options.version;
  if (!installed.has(wanted)) installed.set(wanted, install(wanted));
  return installed.get(wanted);
}

/** A script needs the rest of its package beside it. */
const mounted = (claude) =>
  claude.endsWith(".js")
    ? ["--ro-bind", path.dirname(claude), "/opt/claude", "--symlink", "/opt/claude/cli.js", "/opt/bin/claude"]
    : ["--ro-bind", claude, "/opt/bin/claude"];

const casesFolder = fileURLToPath(new URL("../cases/", import.meta.url));
const files = positionals.length ? positionals : fs.readdirSync(casesFolder).map((name) => casesFolder + name);
const changes = [];

// The box has its own loopback and no other network, an empty environment, and none of this machine's files but /usr.
const sealedBox = (claude, resultDir) => [
  "--unshare-all",
  "--die-with-parent",
  "--uid",
  "1000",
  "--gid",
  "1000",
  "--clearenv",
  "--ro-bind",
  "/usr",
  "/usr",
  "--tmpfs",
  "/usr/local",
  ...["bin", "lib", "lib64"].flatMap((dir) => ["--symlink", `usr/${dir}`, `/${dir}`]),
  "--proc",
  "/proc",
  "--dev",
  "/dev",
  "--tmpfs",
  "/tmp",
  "--tmpfs",
  "/home/user",
  "--tmpfs",
  "/etc",
  "--ro-bind",
  "/etc/alternatives",
  "/etc/alternatives",
  ...mounted(claude),
  "--ro-bind",
  process.execPath,
  "/opt/bin/node",
  "--ro-bind",
  path.dirname(fileURLToPath(import.meta.url)),
  "/opt/recorder",
  "--bind",
  resultDir,
  "/result",
  ...Object.entries({
    HOME: "/home/user",
    LANG: "C.UTF-8",
    SHELL: "/bin/bash",
    PATH: "/opt/bin:/usr/bin:/bin",
  }).flatMap((pair) => ["--setenv", ...pair]),
  "--chdir",
  "/home/user",
  "node",
  "/opt/recorder/drive.mjs",
];

async function play(testCase) {
  const claude = claudeFor(testCase);
  const resultDir = fs.mkdtempSync(path.join(os.tmpdir(), "recording-"));
  const box = spawn("bwrap", sealedBox(claude, resultDir), { stdio: ["pipe", "ignore", "pipe"], timeout: 180_000 });
  let errors = "";
  box.stderr.on("data", (chunk) => (errors += chunk));
  box.stdin.end(JSON.stringify(testCase));
  const status = await new Promise((resolve) => box.on("close", resolve));
  try {
    if (status !== 0) throw new Error(errors.replace(/\s+/g, " ").slice(0, 1500));
    return JSON.parse(fs.readFileSync(`${resultDir}/raw.json`, "utf8"));
  } finally {
    fs.rmSync(resultDir, { recursive: true });
  }
}

const queue = files.flatMap((file) => {
  const cases = JSON.parse(fs.readFileSync(file, "utf8"));
  const save = () => fs.writeFileSync(file, `${JSON.stringify(cases, null, 1)}\n`);
  return cases
    .filter((each) => !each.platform)
    .filter((each) => each.name.startsWith(options.only) && !(options.missing && each.observed))
    .map((testCase) => ({ testCase, save }));
});

async function work() {
  for (let job; (job = queue.shift());) {
    const { testCase, save } = job;
    try {
      const raw = await play(testCase);
      const observed = observe(raw);
      const changed = differences(testCase, observed);
      changes.push(...changed.map((change) => ({ name: testCase.name, ...change })));
      Object.assign(testCase, { observed, wording: wording(raw) });
      save();
      if (options.raw)
        fs.writeFileSync(path.join(options.raw, `${testCase.name.replaceAll("/", "__")}.json`), JSON.stringify(raw));
      console.log(changed.length ? `changed ${testCase.name}` : `recorded ${testCase.name}`);
    } catch (error) {
      console.log(`FAILED ${testCase.name}: ${error.message}`);
      process.exitCode = 1;
    }
  }
}
await Promise.all(Array.from({ length: Number(options.jobs) }, work));

console.log(`\n${changes.length} recorded facts changed`);
for (const { name, field, recorded, found } of changes) {
  console.log(`${name}: ${field}\n    was: ${JSON.stringify(recorded)}\n    now: ${JSON.stringify(found)}`);
}
