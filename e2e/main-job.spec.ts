import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { downloadFrom, openDialog, writeTree } from "./support/files";
import { card, commandBox, expectVerdict, lifecycle, monaco, openPlayground, verdict } from "./support/playground";

const EXISTING = '{\n    "model": "opus",\n    "permissions": { "deny": ["WebFetch"] }\n}\n';

async function expectCommands(page, verdicts) {
  for (const [command, kind] of Object.entries(verdicts)) {
    await commandBox(page).fill(command);
    await expectVerdict(page, kind);
  }
}

test("from an empty timeline to a proven hook in the user's own settings", async ({ page, browser }, info) => {
  await openPlayground(page);
  await card(page, "Blocks rm -rf").press("Delete");
  await expectVerdict(page, "never-started");

  await lifecycle(page).getByRole("button", { name: "Add a hook to PreToolUse" }).click();
  const composer = page.getByRole("region", { name: "Composer" });
  await composer.getByLabel("Program", { exact: true }).fill("rm");
  await composer.getByLabel("Flags or words").fill("-rf");
  await expectCommands(page, { "ls -la": "no-objection", "cd web && rm -rf dist": "blocked" });
  await expect(verdict(page)).toContainText("never ran");

  // The condition becomes `-rf` for `cp`, so the same command now passes.
  await monaco(page)
    .locator(".view-line", { hasText: /^if.runs/ })
    .click();
  await page.keyboard.press("Home");
  for (let step = 0; step < 'if runs "$command" '.length; step++) await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Delete");
  await page.keyboard.press("Delete");
  await page.keyboard.type("cp");
  await expectVerdict(page, "no-objection");
  const edited = { "rm -rf dist": "no-objection", "cp -rf a b": "blocked" };
  await expectCommands(page, edited);

  const link = await (
    await openDialog(page, "Share")
  )
    .getByRole("textbox", { name: "Link" })
    .and(page.locator(":not(:placeholder-shown)"))
    .inputValue();
  const guest = await (await browser.newContext()).newPage();
  await guest.goto(link);
  await expectVerdict(guest, "blocked");
  await expectCommands(guest, edited);

  const dialog = await openDialog(guest, "Export");
  await dialog.getByRole("textbox", { name: /^Your existing/ }).fill(EXISTING);
  const zip = await downloadFrom(dialog.getByRole("button", { name: "Download ZIP" }));
  const project = writeTree(info.outputPath("my project"), { "hooks.zip": zip });
  execFileSync("unzip", ["-q", "hooks.zip"], { cwd: project });

  const merged = readFileSync(`${project}/.claude/settings.json`, "utf8");
  expect(merged).toContain('    "model": "opus",\n    "permissions": { "deny": ["WebFetch"] }');
  const [{ command: hook }] = JSON.parse(merged).hooks.PreToolUse[0].hooks;
  for (const [command, kind] of Object.entries(edited)) {
    const input = JSON.stringify({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command } });
    const { status } = spawnSync("bash", ["-c", hook], {
      input,
      cwd: "/",
      env: { ...process.env, HOME: project, CLAUDE_PROJECT_DIR: project },
    });
    expect(status).toBe(kind === "blocked" ? 2 : 0);
  }
});
