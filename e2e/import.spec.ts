import { expect, test } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { script, settingsWith } from "@/lib/workspace/testing/workspaces";
import { openDialog, upload, writeTree } from "./support/files";
import { closeMap, commandBox, expectVerdict, lifecycle, openPlayground } from "./support/playground";

const SETTINGS = settingsWith([["PreToolUse", "Bash", script("garde-é.sh")]]);
const GUARD = "#!/bin/sh\necho 'Not today' >&2\nexit 2\n";

let dialog;
test.beforeEach(async ({ page }) => {
  await openPlayground(page);
  dialog = await openDialog(page, "Import");
});

const paste = (text) => dialog.getByRole("textbox", { name: /^Paste/ }).fill(text);
const choose = (...files) => dialog.getByLabel("Files to import").setInputFiles(files);

async function expectGuardRuns(page) {
  await dialog.getByRole("button", { name: "Open as a new workspace" }).click();
  await expect(lifecycle(page).getByRole("region", { name: "Map" })).toContainText("garde-é");
  await closeMap(page);
  await expect(
    page
      .getByRole("main")
      .getByText(/hook error.*Not today/)
      .first(),
  ).toBeVisible();
  await expectVerdict(page, "blocked");
}

test("asks for the script that pasted settings name", async ({ page }) => {
  await paste(SETTINGS);
  await expect(dialog).toContainText("missing");
  await dialog.getByLabel("File for .claude/hooks/garde-é.sh").setInputFiles(upload("other name.sh", GUARD));
  await expect(dialog).not.toContainText("missing");
  await expectGuardRuns(page);
});

test("opens a folder, assumes run bits and skips node_modules", async ({ page }, testInfo) => {
  const files = { ".claude/settings.json": SETTINGS, ".claude/hooks/garde-é.sh": GUARD, "node_modules/a/index.js": "" };
  await dialog.getByLabel("Folder to import").setInputFiles(writeTree(testInfo.outputPath("app"), files));
  await expect(dialog).toContainText("cannot see run bits");
  await expect(dialog).toContainText("Left out: app/node_modules");
  await expectGuardRuns(page);
});

test("opens a dropped folder", async ({ page }, testInfo) => {
  const folder = writeTree(testInfo.outputPath(".claude"), { "settings.json": SETTINGS, "hooks/garde-é.sh": GUARD });
  const { x, y } = await dialog.getByRole("textbox", { name: /^Paste/ }).boundingBox();
  const browser = await page.context().newCDPSession(page);
  const drag = { x: x + 20, y: y + 20, data: { items: [], files: [folder], dragOperationsMask: 1 } };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, ...drag });
  await expectGuardRuns(page);
});

test("refuses a ZIP of too many files, and then opens a good one", async ({ page }) => {
  const many = Object.fromEntries(Array.from({ length: 2001 }, (_, index) => [`${index}.sh`, strToU8("")]));
  await choose(upload("many.zip", zipSync(many)));
  await expect(dialog.getByRole("alert")).toContainText("more than 2,000 files");
  await choose(
    upload(
      "a.zip",
      zipSync({ ".claude/settings.json": strToU8(SETTINGS), ".claude/hooks/garde-é.sh": strToU8(GUARD) }),
    ),
  );
  await expectGuardRuns(page);
});

test("asks when a bare script should run", async ({ page }) => {
  await paste(GUARD);
  await dialog.getByRole("combobox", { name: "Event" }).selectOption("UserPromptSubmit");
  await dialog.getByRole("button", { name: "Add to this workspace" }).click();
  await expect(page.getByText("Not today").first()).toBeVisible();
  await expectVerdict(page, "blocked");
});

test("offers the capturing hook, and tries a payload from its log", async ({ page }) => {
  await dialog.getByText("Capture real payloads").click();
  await expect(dialog).toContainText("{ cat; echo; }");
  const line = (command) =>
    JSON.stringify({ hook_event_name: "PreToolUse", cwd: "/Users/me/app", tool_name: "Bash", tool_input: { command } });
  await choose(upload("hook-payloads.jsonl", `${line("git status")}\n${line("sudo rm -rf dist")}\n`));
  await dialog.getByRole("combobox", { name: "Payload to try" }).selectOption("1");
  await dialog.getByRole("button", { name: "Try this payload" }).click();
  await expect(commandBox(page)).toHaveValue("sudo rm -rf dist");
  await expectVerdict(page, "blocked");
});

test("takes a missing script by paste", async ({ page }) => {
  await paste(SETTINGS);
  await dialog.getByLabel("Text of .claude/hooks/garde-é.sh").fill(GUARD);
  await expect(dialog).not.toContainText("missing");
  await expectGuardRuns(page);
});
