import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import {
  commandBox,
  expectVerdict,
  monaco,
  openPlayground,
  replaceInEditor,
  showMoreSettings,
  workspaceWith,
} from "./support/playground";

const composer = (page) => page.getByRole("region", { name: "Composer" });
const control = (page, label) =>
  composer(page).getByLabel(label, { exact: true }).and(page.locator("input, select, textarea"));
const choose = (page, label, option) => control(page, label).selectOption({ label: option });
const editorText = (page) => monaco(page).locator(".view-lines");

async function openSettings(page) {
  await page.getByRole("tab", { name: "settings.json" }).click();
  return editorText(page);
}

test("a rule typed into the form becomes a script that catches one command and passes another", async ({ page }) => {
  await openPlayground(page);
  await control(page, "Program").fill("git");
  await control(page, "Flags or words").fill("push");
  await expect(commandBox(page)).toHaveValue("git push");
  await expect(editorText(page)).toContainText('runs "$command" git push');
  await expectVerdict(page, "blocked");

  await commandBox(page).fill("git -C . push --tags");
  await composer(page).hover();
  await composer(page).getByRole("button", { name: "Add an “and” condition" }).click();
  await choose(page, "Test 2", "does not contain");
  await control(page, "Value 2").fill("--tags");
  await expect(commandBox(page)).toHaveValue("git -C . push --tags");
  await expectVerdict(page, "no-objection");
  await expect(page.getByRole("tab", { name: /Tests/ })).toContainText("2/2");

  await composer(page).getByRole("button", { name: "Remove condition 2" }).click();
  await choose(page, "Then", "ask me first");
  await showMoreSettings(page);
  await composer(page).getByRole("radio", { name: "Node" }).check();
  await expect(page.getByRole("tab", { name: "ask-git-push.mjs" })).toBeVisible();
  await expectVerdict(page, "asks");
});

test("the event, matcher and actions follow the intent, and undo takes it back", async ({ page }) => {
  await openPlayground(page);
  await showMoreSettings(page);
  await choose(page, "When", "Claude is about to edit or write a file");
  await expect(control(page, "Matcher")).toHaveValue("Edit|Write");
  await expect(page.getByLabel("tool_input.file_path", { exact: true })).toHaveValue(/migrations/);
  await expectVerdict(page, "blocked");

  await choose(page, "When", "A session starts");
  await expect(control(page, "Hook event")).toHaveValue("SessionStart");
  await expect(control(page, "Then").locator("option[value=block]")).toHaveCount(0);
  await expectVerdict(page, "informed");

  await page.getByRole("button", { name: /^Undo/ }).click();
  await expect(control(page, "Value")).toHaveValue("migrations/**");
});

test("a pattern that the languages read differently is refused with its reason", async ({ page }) => {
  await openPlayground(page);
  await choose(page, "Test", "matches the regex");
  await control(page, "Value").fill("(rm)\\1");
  await expect(composer(page).getByRole("alert")).toContainText("back reference");
  await expectVerdict(page, "no-objection");
});

test("a script edited by hand is overwritten only after a question", async ({ page }) => {
  await openPlayground(page);
  await replaceInEditor(page, "#!/bin/sh\n# my own\nexit 0\n");
  await expect(composer(page)).toContainText("edited by hand");

  await choose(page, "Then", "warn me");
  await page.getByRole("button", { name: "Keep my edits" }).click();
  await expect(editorText(page)).toContainText("my own");
  await expect(control(page, "Then")).toHaveValue("block");

  await choose(page, "Then", "warn me");
  await page.getByRole("button", { name: "Overwrite" }).click();
  await expectVerdict(page, "warned");
});

test("any hook's handler can be edited, and keeps the fields that the form does not know", async ({ page }) => {
  const hooks = { PreToolUse: [{ hooks: [{ type: "command", command: "true", future: "kept" }] }] };
  await openPlayground(
    page,
    workspaceWith({ command: "", files: { ".claude/settings.json": JSON.stringify({ hooks }) } }),
  );
  await choose(page, "Then", "post to a URL (http)");
  await composer(page).getByLabel("URL", { exact: true }).fill("https://hooks.example.com/check");
  await composer(page).getByText("More settings").click();
  await composer(page).getByLabel("Timeout").fill("2.5");
  await composer(page).getByLabel("Headers, as JSON").fill('{"X-Team"');
  await expect(composer(page).getByRole("alert")).toContainText("Not saved");
  await composer(page).getByLabel("Headers, as JSON").fill('{"X-Team": "web"}');

  const settings = await openSettings(page);
  for (const text of [/"type":\s*"http"/, /"future":\s*"kept"/, /"timeout":\s*2.5/, /"X-Team":\s*"web"/]) {
    await expect(settings).toContainText(text);
  }
  expect((await new AxeBuilder({ page }).include("[aria-label=Composer]").analyze()).violations).toEqual([]);
});

test("a PowerShell hook can be composed, and says that it is not run", async ({ page }) => {
  await openPlayground(page);
  expect((await new AxeBuilder({ page }).include("[aria-label=Composer]").analyze()).violations).toEqual([]);
  await showMoreSettings(page);
  await composer(page).getByRole("radio", { name: "PowerShell" }).click();
  await page.getByRole("button", { name: "Use PowerShell" }).click();
  await composer(page).getByRole("textbox", { name: "Command" }).fill("Write-Output hi");
  await expect(composer(page)).toContainText("does not run it");
  const settings = await openSettings(page);
  await expect(settings).toContainText(/"shell":\s*"powershell"/);
  await expect(settings).toContainText(/Write-Output\shi/);
});
