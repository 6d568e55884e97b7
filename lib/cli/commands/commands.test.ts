import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { SCRIPT, SETTINGS, withBash } from "@/lib/check/problems/testing/setups";
import { listHooks } from "@/lib/claude/settings/entries";
import { readSources } from "@/lib/content/recipes/sources";
import { decodeLink, encodeLink } from "@/lib/workspace/link";
import { main } from "../main";
import { loadProject } from "../project/load";
import { harmless } from "../terminal/print";
import { folderWith, homeWith } from "../testing/folders";

/** In this process, for the commands that start no engine. */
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
