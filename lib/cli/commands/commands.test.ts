import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { findProblems } from "@/lib/check/problems/find-problems";
import { fixAll } from "@/lib/check/problems/fix-all";
import { bash, run, SCRIPT, SETTINGS, withBash } from "@/lib/check/problems/testing/setups";
import { listHooks } from "@/lib/claude/settings/entries";
import { readSources } from "@/lib/content/recipes/sources";
import { decodeLink, encodeLink } from "@/lib/workspace/link";
import { RECORD_PATH, writeRecord } from "@/lib/workspace/repository/record";
import * as confined from "../confined/engine";
import { main } from "../main";
import { findProject } from "../project/find";
import { loadProject } from "../project/load";
import { harmless } from "../terminal/print";
import { folderWith, homeWith } from "../testing/folders";

/** In this process. */
async function hookline(...args) {
  const output = { stdout: "", stderr: "" };
  vi.stubGlobal("RECIPE_SOURCES", readSources());
  const spies = Object.keys(output).map((name) =>
    vi.spyOn(process[name], "write").mockImplementation((text) => Boolean((output[name] += text))),
  );
  await main(args).finally(() => spies.forEach((spy) => spy.mockRestore()));
  const status = process.exitCode;
  process.exitCode = undefined;
  vi.unstubAllGlobals();
  return { ...output, status };
}

const workspaceIn = async (root) => (await loadProject(root)).workspace;

it("adds recipes with their tests, and a second time changes nothing", async () => {
  const root = folderWith({ [SETTINGS]: '{\r\n\t"model": "opus"\r\n}\r\n' });
  for (const name of ["protect-main", "protect-files", "http-audit", "check-work-is-complete"]) {
    expect((await hookline("add", name, root)).status, name).toBe(0);
    expect(JSON.parse((await hookline("add", name, root, "--json")).stdout).changes, name).toEqual([]);
  }
  const { files, tests } = await workspaceIn(root);
  expect(files[SETTINGS].text).toMatch(/^\{\r\n\t"model": "opus",\r\n/);
  expect(tests.length).toBeGreaterThan(10);
});

it("changes the values of a recipe that is there, and keeps the others", async () => {
  const root = folderWith({ ".claude/hooks/protect-files.sh": "# mine" });
  await hookline("add", "protect-files", root, "--set", "SECRET=a.key", "--set", "SECRET=b.key");
  await hookline("add", "protect-files", root, "--set", "READ_ONLY=vendor");
  const workspace = await workspaceIn(root);
  expect(listHooks(workspace)).toHaveLength(1);
  expect(workspace.files[".claude/hooks/protect-files.sh"].text).toBe("# mine");
  expect(workspace.files[".claude/hooks/protect-files-2.sh"].text).toMatch(/\('vendor'\)\nSECRET=\('a.key' 'b.key'\)/);
  expect(JSON.stringify(workspace.tests)).not.toContain("migrations");
});

it("writes nothing on a dry run, nor a link's scripts unconfirmed, nor ever its other files", async () => {
  const root = folderWith();
  const shared = withBash("cat notes.txt", { files: { "notes.txt": "a", "README.md": "theirs" } });
  const tests = [{ name: "Reads notes.txt", scenario: shared.event, expected: "no-objection" }];
  const link = `https://example.com/#${await encodeLink({ ...shared, tests })}`;
  expect(await hookline("add", "protect-main", root, "--dry-run")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("new file mode 100755"),
  });
  expect(await hookline("add", link, root)).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("+cat notes.txt"),
  });
  expect(readdirSync(root)).toEqual([]);
  expect((await hookline("add", link, root, "--yes")).status).toBe(0);
  expect(readdirSync(root)).toEqual([".claude"]);
  expect((await workspaceIn(root)).files["notes.txt"].text).toBe("a");
  expect((await hookline("add", link, root)).stdout).toContain("Nothing changed");
});

it("leaves broken settings as they are", async () => {
  const root = folderWith({ [SETTINGS]: "{ oops" });
  expect((await hookline("add", "protect-main", root)).status).toBe(2);
  expect(readFileSync(join(root, SETTINGS), "utf8")).toBe("{ oops");
  expect(existsSync(join(root, ".claude/hooks"))).toBe(false);
});

it("shares the hooks and no other file, and holds back a secret", async () => {
  const root = folderWith({ ...withBash("true").files, "CLAUDE.md": "ours", ".claude/settings.local.json": "{}" });
  const { workspace } = await decodeLink(new URL((await hookline("share", root)).stdout).hash);
  expect(Object.keys(workspace.files).sort()).toEqual([SCRIPT, SETTINGS]);
  expect(await hookline("share", folderWith(withBash("TOKEN=made1up2value").files))).toMatchObject({
    status: 1,
    stdout: "",
  });
});

it("follows a link from .claude that stays in the project", async () => {
  const { files } = withBash("true");
  const root = folderWith({ [SETTINGS]: files[SETTINGS], "tools/guard.sh": files[SCRIPT] });
  symlinkSync("../tools", join(root, ".claude/hooks"));
  expect((await workspaceIn(root)).files[SCRIPT]).toEqual(files[SCRIPT]);
});

it("makes no hook of a loose script", async () => {
  expect(listHooks(await workspaceIn(folderWith({ "deploy.sh": "#!/bin/sh\necho hi\n" })))).toEqual([]);
});

/** A project with one hook and its tests. The engine runs in this process, since the child needs a build. */
function testedProject(script, tests, record = {}) {
  const engine = vi.spyOn(confined, "Engine").mockImplementation(function () {
    return { simulate: run };
  });
  onTestFinished(() => engine.mockRestore());
  const scenario = { kind: "event", payload: bash("ls") };
  const saved = tests.map((test) => ({ scenario, expected: "blocked", ...test }));
  return folderWith({ ...withBash(script).files, [RECORD_PATH]: writeRecord({ ...record, tests: saved }, "ours") });
}

it("runs the tests on every machine, and fails where one differs", async () => {
  const root = testedProject('word=NO\n[ "${word,,}" = no ] && exit 2\nexit 0', [
    { name: "Anywhere" },
    { name: "On Linux", environment: { platform: "linux" } },
  ]);
  const { stdout, status } = await hookline("test", root, "--platform", "all");
  expect(status).toBe(1);
  expect(stdout).toMatch(/^ok +FAIL +ok +ok +Anywhere\nok +- +- +ok +On Linux$/m);
  expect(stdout).toContain(`${SCRIPT}:3:`);
  expect(stdout).toContain("1 passed, 1 failed. Differs on macOS");
  expect(JSON.parse((await hookline("test", root, "--platform", "all", "--json")).stdout)).toMatchObject({
    passed: 1,
    failed: 1,
    tests: [{ status: "failed", machines: { linux: { state: "ok" }, macos: { state: "differs" } } }, {}],
  });
});

it("says of a test that passes on every machine whether it met a gap", async () => {
  const outputOf = (script) => hookline("test", testedProject(script, [{ name: "It" }]), "--platform", "all");
  expect(await outputOf("exit 2")).toMatchObject({ status: 0, stdout: expect.stringContaining("The same on every") });
  expect((await outputOf("npx prettier .; exit 2")).stdout).toMatch(/^unsure .*Not certain on Linux/ms);
  expect(await outputOf('[ "$(uname)" = Darwin ] || exit 2; osascript -e beep')).toMatchObject({ status: 1 });
});

it("does not fail a question for being refused under claude -p, but any other block there", async () => {
  const ask = `echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'`;
  const outputOf = (script) =>
    hookline("test", testedProject(script, [{ name: "It", expected: "asks" }]), "--platform", "all");
  expect(await outputOf(ask)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^ok +ok +ok +refused +It$/m) });
  expect(await outputOf(`[ "$CLAUDE_CODE_ENTRYPOINT" = sdk-cli ] && exit 2; ${ask}`)).toMatchObject({ status: 1 });
});

it.each([[[]], [["--platform", "all"]]])("warns that no test ran, and fails for it on request: %j", async (more) => {
  const root = testedProject("true", []);
  expect(await hookline("test", root, ...more)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^warning: No tests/),
  });
  const { status, stdout } = await hookline("test", root, ...more, "--json", "--require-tests");
  expect([status, JSON.parse(stdout).notes]).toEqual([1, [expect.stringContaining("No tests")]]);
});

it("prints JSON that steers no terminal or CI runner", async () => {
  const name = "a\u009b2K ##[error]b";
  const { stdout } = await hookline("test", testedProject("exit 2", [{ name }]), "--json");
  expect(stdout).not.toMatch(/\u009b|##\[/);
  expect(JSON.parse(stdout).tests[0].name).toBe(name);
});

it("takes no skill or agent, which could bring hooks, from the files that tests need", async () => {
  const paths = ["extra/skills/a/SKILL.md", "extra/agents/a.md", "extra/commands/a.md", "extra/notes.md"];
  const files = Object.fromEntries(paths.map((path) => [path, { text: "" }]));
  const workspace = await workspaceIn(testedProject("true", [], { files }));
  expect(paths.filter((path) => path in workspace.files)).toEqual(["extra/notes.md"]);
});

it.each([
  [["chek"], "Did you mean check"],
  [["share", "/no/such/folder"], "is not a folder"],
  [["test", "--real", "--platform", "macos"], "cannot be used with"],
  [["run", "--platform", "amiga"], "Allowed choices"],
  [["add", "nothing"], "protect-main"],
  [["add", "protect-main", "--set", "X=1"], "BRANCHES"],
  [["add", "#v=1&open=cut"], "cut off"],
  [["replay", "--since", "2026-02-30"], "is not a date"],
  [["replay", "--from", "plugin"], "No Claude Code conversation"],
  [["open", "--port", "web"], "0 to 65535"],
])("exits 2 on %j", async (args, message) => {
  homeWith();
  expect(await hookline(...args, ...(args[0] === "share" ? [] : [folderWith()]))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

it("keeps a repository's text from steering the terminal or a CI runner", () => {
  vi.stubEnv("GITHUB_ACTIONS", "true");
  onTestFinished(() => vi.unstubAllEnvs());
  expect(harmless("a\x1b[2K\rb\n  ::error::c")).toBe("a\\u{1b}[2K\\u{d}b\n  : :error::c");
});

it("takes a path inside .claude for its project, and says when the hooks lie above or below the folder", async () => {
  const root = testedProject("exit 2", [{ name: "It" }]);
  for (const path of [".claude/hooks", SETTINGS]) expect(findProject(join(root, path))).toBe(root);
  mkdirSync(join(root, "src"));
  expect((await hookline("test", join(root, "src"))).stderr).toContain(`It lies in the project ${root}.`);
  const both = folderWith({ [`a/${SETTINGS}`]: "{}", [`b/${SETTINGS}`]: "{}" });
  expect((await hookline("test", both)).stderr).toContain("Only the project in `a/` is read");
});

it("adds to empty settings, and names UTF-16 as the reason why it cannot read others", async () => {
  const root = folderWith({ [SETTINGS]: "" });
  expect((await hookline("add", "log-commands", root)).status).toBe(0);
  writeFileSync(join(root, SETTINGS), "\uFEFF{}", "utf16le");
  expect(await hookline("test", root)).toMatchObject({ status: 2, stderr: expect.stringContaining("is UTF-16") });
});

it("mends the line ends of a checkout with CRLF, in the helpers too", async () => {
  const root = folderWith();
  await hookline("add", "protect-main", root);
  const workspace = await workspaceIn(root);
  const files = Object.entries(workspace.files).map(([path, file]) => [
    path,
    path.endsWith(".sh") ? { ...file, text: file.text.replaceAll("\n", "\r\n") } : file,
  ]);
  const mended = await fixAll({ ...workspace, files: Object.fromEntries(files) }, findProblems);
  expect(mended.workspace.files).toEqual(workspace.files);
});
