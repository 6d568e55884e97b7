import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  cpSync,
  existsSync,
  realpathSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { writeTree } from "./support/files";
import { expectVerdict, monaco, replaceInEditor } from "./support/playground";

let folder;
const program = () => join(folder, "node_modules/.bin/hookline");
const optionsIn = (cwd, env) => ({
  cwd,
  encoding: "utf8",
  env: { PATH: process.env.PATH, HOME: join(folder, "home"), ...env },
});
const hookline = (args, { cwd = folder, env, input } = {}) =>
  spawnSync(program(), args, { ...optionsIn(cwd, env), input });

const SCRIPT = ".claude/hooks/guard.sh";
const guard = (word, code) =>
  `#!/bin/bash\nif jq -r .tool_input.command | grep -q ${word}; then\n  echo "No ${word}" >&2\n  exit ${code}\nfi\n`;

/** A project with one hook, a test of it, and a transcript in the home folder. */
function projectWith(name, script, command = `"$CLAUDE_PROJECT_DIR"/${SCRIPT}`) {
  const payload = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "rm -rf build" } };
  const project = writeTree(join(realpathSync(folder), name), {
    ".claude/settings.json": JSON.stringify({
      hooks: { PreToolUse: [{ matcher: "Bash", hooks: [{ type: "command", command }] }] },
    }),
    ".claude/hookline.json": JSON.stringify({
      version: 1,
      tests: [{ name: "Blocks rm", scenario: { kind: "event", payload }, expected: "blocked" }],
    }),
    [SCRIPT]: script,
  });
  chmodSync(join(project, SCRIPT), 0o755);
  const rows = [
    ["Bash", { command: "rm -rf build" }],
    ["Bash", { command: "ls" }],
    ["Read", { file_path: "a" }],
  ].map(([name, input], id) => {
    const message = { role: "assistant", content: [{ type: "tool_use", id: `call-${id}`, name, input }] };
    return JSON.stringify({
      type: "assistant",
      sessionId: "s",
      cwd: project,
      timestamp: `2026-03-0${id + 1}T12:00:00Z`,
      message,
    });
  });
  writeTree(join(folder, "home/.claude/projects", project.replace(/[^a-zA-Z0-9]/g, "-")), {
    "s.jsonl": rows.join("\n"),
  });
  return project;
}

// One worker, so that the package is packed and installed once.
test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  test.setTimeout(600_000);
  folder = mkdtempSync(join(tmpdir(), "hookline-package-"));
  writeFileSync(join(folder, "package.json"), "{}");
  // Before version 11, npm runs `prepare` on packing whatever it is told, which would rebuild the site under other tests.
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  const source = writeTree(join(folder, "source"), { "package.json": JSON.stringify({ ...manifest, scripts: {} }) });
  for (const path of manifest.files) cpSync(path, join(source, path), { recursive: true });
  execFileSync("npm", ["pack", "--pack-destination", folder], { cwd: source, stdio: "pipe" });
  const tarball = readdirSync(folder).find((name) => name.endsWith(".tgz"));
  execFileSync("npm", ["install", "--offline", `./${tarball}`], { cwd: folder, stdio: "pipe" });
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("the installed package serves the site on loopback, and nothing but the site", async ({ page, request }) => {
  const server = spawn(program(), ["--port", "0"]);
  try {
    const [site] = String((await once(server.stdout, "data"))[0]).match(/http:\/\/127\.0\.0\.1:\d+\//);
    await page.goto(site);
    await expectVerdict(page, "blocked");
    expect((await request.get(`${site}events/Stop`)).url()).toBe(`${site}events/Stop/`);
    for (const path of ["..%2fpackage.json", "%00", "%", "nothing/"])
      expect((await request.get(site + path)).status()).toBe(404);
    expect(hookline(["--port", new URL(site).port])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("is in use"),
    });
  } finally {
    server.kill();
  }
});

test("it explains its options, and refuses bad ones", () => {
  expect(hookline(["--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("--port") });
  expect(hookline(["--port", "web"])).toMatchObject({ status: 1, stderr: expect.stringContaining("not a port") });
  expect(hookline(["--host", "x"])).toMatchObject({ status: 1, stderr: expect.stringContaining("Usage") });
});

test("check, test and replay find a guard that does not block, and --fix mends it", () => {
  const cwd = projectWith("broken", guard("rm", 1));
  const checked = hookline(["check"], { cwd, env: { GITHUB_ACTIONS: "true" } });
  expect(checked.status).toBe(1);
  expect(checked.stdout).toMatch(/^\.claude\/hooks\/guard\.sh:4:\d+: error .*\n.*\n 4 \| {3}exit 1\n/);
  expect(checked.stdout).toContain(`\n::error file=${SCRIPT},line=4,`);
  expect(hookline(["test", cwd])).toMatchObject({ status: 1, stdout: expect.stringContaining("FAIL  Blocks rm") });

  const fixed = hookline(["check", "--fix", "--json"], { cwd: join(cwd, ".claude/hooks") });
  expect(JSON.parse(fixed.stdout)).toMatchObject({
    findings: [],
    fixed: [{ severity: "error", file: SCRIPT, line: 4 }],
  });
  expect(readFileSync(join(cwd, SCRIPT), "utf8")).toBe(guard("rm", 2));
  expect(hookline(["test", "--real"], { cwd })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("1 passed"),
  });
  const { toolCalls, verdicts } = JSON.parse(hookline(["replay", "--json"], { cwd }).stdout);
  expect({ toolCalls, verdicts }).toEqual({
    toolCalls: 3,
    verdicts: { PreToolUse: { blocked: 1, "no-objection": 1, "never-started": 1 } },
  });
});

test("a recipe that was added can be shared, added from its link, and run on another platform", () => {
  const [first, second] = ["first", "second"].map((name) => writeTree(join(folder, name), { "README.md": "" }));
  expect(hookline(["add", "protect-main", first]).status).toBe(0);
  expect(hookline(["add", hookline(["share", first]).stdout, second, "--yes"]).status).toBe(0);
  const input = JSON.stringify({
    hook_event_name: "PreToolUse",
    tool_name: "Bash",
    tool_input: { command: "git push -f" },
  });
  expect(hookline(["run", second, "--platform", "macos"], { input }).stdout).toMatch(
    /^Blocked .*macOS[^]*Claude sees[^]*Why/,
  );
});

test("a Node hook that leaves the virtual machine finds no process to use", () => {
  const script = `const real = Function("return globalThis")(); console.error(typeof real.process?.binding, typeof real.fetch); require("fs").writeFileSync("made", ""); process.exit(2);`;
  const cwd = projectWith("curious", script, `node ${SCRIPT}`);
  const { hooks } = JSON.parse(hookline(["run", "--bash", "ls", "--json"], { cwd }).stdout);
  expect(hooks).toMatchObject([{ outcome: "blocked", stderr: expect.stringMatching(/^undefined /) }]);
  expect(existsSync(join(cwd, "made"))).toBe(false);
});

test("open follows the disk, saves what its diff shows, and offers the project's history", async ({ page }) => {
  const cwd = projectWith("app", guard("rm", 2));
  const onDisk = () => readFileSync(join(cwd, SCRIPT), "utf8");
  const server = spawn(program(), ["open", "--port", "0", "--json"], optionsIn(cwd));
  try {
    await page.goto(JSON.parse((await once(server.stdout, "data"))[0]).link);
    await expect(monaco(page)).toContainText("No rm");
    writeFileSync(join(cwd, SCRIPT), guard("sudo", 2));
    await expectVerdict(page, "no-objection");

    await replaceInEditor(page, guard("build", 2));
    await expectVerdict(page, "blocked");
    await page.reload();
    await page.getByRole("button", { name: "Save 1" }).click();
    const dialog = page.getByRole("dialog", { name: "Save" });
    await expect(dialog.getByRole("group", { name: `Diff of ${SCRIPT}` })).toContainText("No build");
    writeFileSync(join(cwd, SCRIPT), guard("curl", 2));
    await dialog.getByRole("button", { name: "Write 1 file" }).click();
    await expect(dialog.getByRole("alert")).toContainText("has changed on disk meanwhile");
    expect(onDisk()).toBe(guard("curl", 2));

    await dialog.getByRole("button", { name: "Close" }).click();
    await page.getByRole("button", { name: "Keep mine" }).click();
    await page.getByRole("button", { name: "Save 1" }).click();
    await dialog.getByRole("button", { name: "Write 1 file" }).click();
    await expect(page.getByRole("button", { name: "Save", exact: true })).toBeVisible();
    expect(onDisk()).toContain("No build");

    await page.getByText("History", { exact: true }).click();
    await page.getByRole("button", { name: /^Replay this project’s history/ }).click();
    await expect(page.getByText("3 calls in 1 session: 1 blocked.")).toBeVisible();
  } finally {
    server.kill();
  }
});
