import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { listZip } from "@/lib/workspace/import/zip";
import { onlyAdds } from "@/lib/workspace/testing/workspaces";
import { downloadFrom, openDialog, upload, writeTree } from "./support/files";
import { openPlayground } from "./support/playground";

const EXISTING =
  '{\r\n\t"permissions": { "allow": ["Read",  "Grep"] },\r\n\t"hooks": {\r\n\t\t"PreToolUse": [\r\n\t\t\t{ "matcher": "Bash", "hooks": [{ "type": "command", "command": "true" }] }\r\n\t\t]\r\n\t}\r\n}';

let dialog;
test.beforeEach(async ({ page }) => {
  await openPlayground(page);
  dialog = await openDialog(page, "Export");
});

const pasteBox = () => dialog.getByRole("textbox", { name: /^Your existing/ });
const changes = () => dialog.getByRole("list", { name: "Changes" });
const mergedFile = async () =>
  String(await downloadFrom(dialog.getByRole("button", { name: "Download settings.json" })));

test("merges into pasted settings without touching the rest, and a second time changes nothing", async ({ page }) => {
  await expect(pasteBox()).toBeFocused();
  await page.evaluate((text) => navigator.clipboard.writeText(text), EXISTING);
  await page.keyboard.press("ControlOrMeta+v");
  await expect(dialog.locator("ins", { hasText: ".claude/hooks/" })).toBeVisible();
  await expect(dialog).toContainText(/Needs .*jq.*your own permissions/);
  const merged = await mergedFile();
  expect(onlyAdds(EXISTING, merged)).toBe(true);
  expect(merged).not.toMatch(/[^\r]\n|^ /m);

  await dialog.getByLabel("Existing file").setInputFiles(upload("settings.json", merged));
  await expect(changes()).toContainText("Script not compared");
  const script = String(await downloadFrom(dialog.getByRole("button", { name: "Download block-rm.sh" })));
  await dialog.getByLabel("Your block-rm.sh").setInputFiles(upload("block-rm.sh", "#!/bin/sh\n"));
  await expect(changes()).toContainText("Script differs");
  await dialog.getByLabel("Your block-rm.sh").setInputFiles(upload("block-rm.sh", script));
  const helper = String(await downloadFrom(dialog.getByRole("button", { name: "Download commands.sh" })));
  await dialog.getByLabel("Your commands.sh").setInputFiles(upload("commands.sh", helper));
  await expect(changes()).toContainText("Already there");
  expect(await mergedFile()).toBe(merged);
});

test("replaces an earlier copy, unless both are to be kept", async () => {
  const merged = await mergedFile();
  await pasteBox().fill(merged.replace('"Bash|Monitor|PowerShell"', '"Edit"'));
  await expect(changes()).toContainText("Replaced");
  expect(await mergedFile()).toBe(merged);
  await dialog.getByRole("checkbox", { name: /Keep the earlier copy/ }).check();
  expect(JSON.parse(await mergedFile()).hooks.PreToolUse).toHaveLength(2);
});

test("names the place of broken JSON, and keeps the text even when closed", async ({ page }) => {
  const broken = '{\n  "a": 1\n  "b": 2\n}';
  await pasteBox().fill(broken);
  await expect(dialog.getByRole("alert")).toContainText("line 3, column 3");
  await expect(dialog.getByRole("button", { name: "Copy installer" })).toBeDisabled();
  await page.keyboard.press("Escape");
  await openDialog(page, "Export");
  await expect(pasteBox()).toHaveValue(broken);
});

test("packs a plugin as a ZIP with run bits, and without what was pasted for the project", async () => {
  const secret = '{ "env": { "TOKEN": "s3cret" } }';
  await pasteBox().fill(secret);
  await dialog.getByRole("radio", { name: "User" }).check();
  expect(await mergedFile()).not.toContain("s3cret");
  await dialog.getByRole("radio", { name: "Plugin" }).check();
  await expect(dialog).not.toContainText("s3cret");
  await expect(dialog.getByRole("region", { name: "Merged file" })).toContainText("${CLAUDE_PLUGIN_ROOT}/hooks/");
  const files = await listZip(new Blob([await downloadFrom(dialog.getByRole("button", { name: "Download ZIP" }))]));
  expect(files.map(({ path, executable }) => [path, executable])).toEqual([
    ["hooks/hooks.json", false],
    [expect.stringMatching(/^hooks\/.+\.sh$/), true],
    ["hooks/lib/commands.sh", false],
    [".claude-plugin/plugin.json", false],
    [".claude/hookline.json", false],
  ]);
  await dialog.getByRole("radio", { name: "Project" }).check();
  await expect(pasteBox()).toHaveValue(secret);
});

test("copies an installer whose hook works under real bash", async ({ page }, testInfo) => {
  const home = writeTree(testInfo.outputPath("a home"), { ".claude/settings.json": EXISTING });
  const bash = (args, input) =>
    spawnSync("bash", args, { input, cwd: home, env: { PATH: process.env.PATH, HOME: home } }).status;
  await dialog.getByRole("radio", { name: "User" }).check();
  await dialog.getByRole("button", { name: "Copy installer" }).click();
  await expect(dialog.getByText("Copied")).toBeAttached();
  expect(bash([], await page.evaluate(() => navigator.clipboard.readText()))).toBe(0);

  const installed = readFileSync(`${home}/.claude/settings.json`, "utf8");
  expect(onlyAdds(EXISTING, installed)).toBe(true);
  const [{ command }] = JSON.parse(installed).hooks.PreToolUse[1].hooks;
  const exitCodeFor = (text) =>
    bash(["-c", command], JSON.stringify({ tool_name: "Bash", tool_input: { command: text } }));
  expect(["rm -rf build", "ls"].map(exitCodeFor)).toEqual([2, 0]);
});

test("leaves out an unticked hook and its script, and replaces no copy of it", async ({ page }) => {
  const installed = await mergedFile();
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Add a hook to PreToolUse" }).click();
  await expect(page.getByRole("tab", { name: "block-git-push-force.sh" })).toBeVisible();
  dialog = await openDialog(page, "Export");
  await dialog.getByRole("checkbox", { name: "block-rm" }).uncheck();
  await expect(dialog.getByRole("list", { name: "Files" })).not.toContainText("block-rm");
  expect(await mergedFile()).not.toContain("block-rm");

  await pasteBox().fill(installed);
  await expect(changes()).toHaveText(/^Addedblock-git-push-force/);
  expect(onlyAdds(installed, await mergedFile())).toBe(true);
});
