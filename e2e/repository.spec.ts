import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { command, settingsWith } from "@/lib/workspace/testing/workspaces";
import { downloadFrom, openDialog, writeTree } from "./support/files";
import { closeMap, expectVerdict, openPlayground } from "./support/playground";

const GUARD = ".claude/hooks/guard.sh";
const FILES = {
  ".claude/settings.json": settingsWith([["PreToolUse", "Bash", command(`sh /Users/ana/${GUARD}`)]]),
  [GUARD]: "echo 'Not today' >&2\nexit 2\n",
  "README.md": "A shop\n",
};

test("imports a repository, exports a patch that git applies, and updates from the result", async ({
  page,
}, testInfo) => {
  const folder = writeTree(testInfo.outputPath("shop"), FILES);
  async function importFolder(action) {
    const dialog = await openDialog(page, "Import");
    await dialog.getByLabel("Folder to import").setInputFiles(folder);
    await expect(dialog).toContainText("Not portable");
    await dialog.getByRole("button", { name: action }).click();
    await expect(dialog).toBeHidden();
    await closeMap(page);
  }
  async function expectNoChanges() {
    await expect(await openDialog(page, "Export")).toContainText("Nothing has changed since the import");
    await page.keyboard.press("Escape");
  }

  await openPlayground(page);
  await importFolder("Open as a new workspace");
  await expectVerdict(page, "blocked");
  await expectNoChanges();

  await page.getByRole("button", { name: "Add a hook to PreToolUse" }).click();
  await expect(page.getByRole("tab", { name: /2\/2/ })).toBeVisible();
  await page.reload();
  const dialog = await openDialog(page, "Export");
  await expect(dialog).toContainText("files changed in shop");
  const patch = await downloadFrom(dialog.getByRole("button", { name: "Download patch" }));
  await dialog.getByRole("radio", { name: "Merge into a settings file" }).click();
  await expect(dialog.getByRole("list", { name: "Changes" })).toHaveText(/^Already there.*Added/);
  await page.keyboard.press("Escape");

  execFileSync("git", ["init", "-q"], { cwd: folder });
  execFileSync("git", ["apply"], { cwd: folder, input: patch });
  expect(JSON.parse(readFileSync(`${folder}/.claude/hookline.json`, "utf8")).tests).toHaveLength(2);
  await importFolder("Update this workspace");
  await expect(page.getByRole("tab", { name: /2\/2/ })).toBeVisible();
  await expectNoChanges();
});
