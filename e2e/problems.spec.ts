import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { bash, REFUSE, SCRIPT, SETTINGS, withBash, withGroups } from "@/lib/check/problems/testing/setups";
import { install } from "@/lib/check/tests/testing/install";
import { downloadFrom, openDialog, upload } from "./support/files";
import { closeMap, commandBox, expectVerdict, openPlayground, showDetails } from "./support/playground";

const NAIVE = `jq -r .tool_input.command | grep -q 'rm -rf' && { ${REFUSE}; }\nexit 0`;

const tab = (page, name) => page.getByRole("tab", { name: new RegExp(`^${name}`) });
const savedTests = (page) => page.getByRole("list", { name: "Saved tests" }).getByRole("listitem");

test("imports a broken setup, fixes it by clicks and exports it", async ({ page }, testInfo) => {
  const settings = `{
  // Keep the build safe
  "hooks": {
    "preToolUse": [
      { "matcher": "bash", "hooks": [{ "type": "command", "command": "$CLAUDE_PROJECT_DIR/${SCRIPT}", "timeout": 5000 }] }
    ]
  }
}`;
  const script = `#!/bin/bash\r\nif jq -r .command | grep -q 'rm -rf'; then\r\n  echo 'Blocked: use trash' > /dev/stderr\r\n  exit 1\r\nfi\r\n`;
  await openPlayground(page);
  const importing = await openDialog(page, "Import");
  await importing
    .getByLabel("Files to import")
    .setInputFiles(upload("setup.zip", zipSync({ [SETTINGS]: strToU8(settings), [SCRIPT]: strToU8(script) })));
  await expect(importing).toContainText("2 files read");
  await importing.getByRole("button", { name: "Open as a new workspace" }).click();
  await closeMap(page);

  const problems = page.getByRole("list", { name: "Problems" });
  await expect(problems).toContainText("skips the whole file");
  await expectVerdict(page, "never-started");
  const fixes = [
    "Make it strict JSON",
    "Rename to PreToolUse",
    "Change it to Bash",
    "Change it to 5",
    "Read tool_input.command",
    "Write to stderr directly",
    "Exit 2 instead",
    "Convert to LF",
  ];
  for (const title of fixes) await problems.getByRole("button", { name: `Fix: ${title}` }).click();

  await expect(problems.getByRole("listitem")).toHaveCount(1);
  await problems.getByRole("button", { name: "Show me" }).click();
  await expectVerdict(page, "failed");
  await problems.getByRole("button", { name: "Fix: Put it in quotes" }).click();
  await expect(page.getByText("No problems found")).toBeVisible();
  await expectVerdict(page, "blocked");

  const exporting = await openDialog(page, "Export");
  await exporting.getByRole("radio", { name: "Merge into a settings file" }).click();
  await exporting.getByRole("button", { name: "Copy installer" }).click();
  const cwd = testInfo.outputPath("my project");
  mkdirSync(cwd, { recursive: true });
  const env = { ...process.env, HOME: testInfo.outputPath(), CLAUDE_PROJECT_DIR: cwd };
  expect(spawnSync("bash", { cwd, env, input: await page.evaluate(() => navigator.clipboard.readText()) }).status).toBe(
    0,
  );
  const { hooks } = JSON.parse(
    String(await downloadFrom(exporting.getByRole("button", { name: "Download settings.json" }))),
  );
  const real = spawnSync("sh", ["-c", hooks.PreToolUse[0].hooks[0].command], {
    cwd,
    env,
    input: JSON.stringify(bash("rm -rf build")),
    encoding: "utf8",
  });
  expect(real).toMatchObject({ status: 2, stderr: "Blocked: use trash\n" });
});

test("stresses a guard, opens a row and saves another as a test", async ({ page }) => {
  await openPlayground(page, withBash(NAIVE));
  await tab(page, "Stress").click();
  await page.getByRole("button", { name: "Stress this hook" }).click();
  await expect(page.getByText(/^Breaks in 7 of/).first()).toBeVisible();
  const row = (name) => page.getByRole("table", { name: "Stress results" }).getByRole("row", { name });
  await expect(row(/rm -fr build/)).toContainText(/No objection.*should be “Blocked”/);

  await row(/Without jq/)
    .getByRole("button", { name: /^Without jq/ })
    .click();
  await expectVerdict(page, "no-objection");
  await page.getByRole("main").getByRole("button", { name: "Put back" }).click();
  await expectVerdict(page, "blocked");

  await row(/rm -fr build/)
    .getByRole("button", { name: /^Save as test/ })
    .click();
  await tab(page, "Tests").click();
  await expect(savedTests(page)).toContainText("Expected “Blocked”, got “No objection”");
});

test("saves, edits, reruns, exports and deletes tests", async ({ page }, testInfo) => {
  const workspace = withBash(NAIVE, { matcher: "bash" });
  await openPlayground(page, workspace);
  await page.getByRole("button", { name: "Save as test" }).click();
  await page.getByLabel("Name", { exact: true }).fill("Keeps the build");
  await page.getByLabel("Expected verdict").selectOption("blocked");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect(tab(page, "Tests")).toContainText("0/1");
  await page.getByRole("button", { name: "Fix: Change it to Bash" }).click();
  await expect(tab(page, "Tests")).toContainText("1/1");

  await tab(page, "Tests").click();
  await commandBox(page).fill("ls");
  await savedTests(page)
    .getByRole("button", { name: /^Keeps the build/ })
    .click();
  await expect(commandBox(page)).toHaveValue("rm -rf build");
  await expectVerdict(page, "blocked");

  const cwd = install(withBash(NAIVE, { matcher: "Bash" }), testInfo.outputPath("project"));
  await showDetails(page);
  await page.getByRole("button", { name: "Copy as command" }).click();
  const copied = spawnSync("bash", ["-c", await page.evaluate(() => navigator.clipboard.readText())], {
    cwd,
    encoding: "utf8",
  });
  expect(copied).toMatchObject({ stdout: "exit 2\n", stderr: "no\n" });

  await page.getByRole("button", { name: "Script for CI" }).click();
  writeFileSync(
    `${cwd}/hook-tests.mjs`,
    await downloadFrom(page.getByRole("button", { name: "Download hook-tests.mjs" })),
  );
  expect(spawnSync(process.execPath, ["hook-tests.mjs"], { cwd, encoding: "utf8" }).stdout).toContain(
    "1 passed, 0 failed",
  );
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Edit Keeps the build" }).click();
  await page.getByLabel(/^Must say/).fill("use trash");
  await page.keyboard.press("Enter");
  await expect(savedTests(page)).toContainText("nobody was told “use trash”");
  await page.getByRole("button", { name: "Delete Keeps the build" }).click();
  await expect(page.getByText("No tests yet")).toBeVisible();
});

test("runs 200 tests behind the live verdict, and can cancel them", async ({ page }) => {
  const tests = Array.from({ length: 200 }, (_, index) => ({
    name: `Folder ${index}`,
    scenario: { kind: "event", payload: bash(`rm -rf ${index}`) },
    expected: "blocked",
  }));
  await openPlayground(page, withBash(`for i in {1..300}; do :; done\n${NAIVE}`, { tests }));
  await tab(page, "Tests").click();
  await expect(page.getByRole("progressbar", { name: /^Running [1-9]/ })).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.getByText(/\d+ not run/)).toBeVisible();

  await page.getByRole("button", { name: "Run the rest" }).click();
  await commandBox(page).fill("ls");
  await expectVerdict(page, "no-objection");
  await expect(tab(page, "Tests")).toContainText("200/200", { timeout: 90_000 });
});

test("groups repeats, finds a guard's hidden fault, and fixes all after a preview", async ({ page }) => {
  const repeats = [1, 2, 3].map((number) => ({ type: "command", command: `ls $CLAUDE_PROJECT_DIR/${number}; true` }));
  const answer = `'{"decision": "block", "reason": "Open a pull request instead."}'`;
  const guard = `if jq -r .tool_input.command | grep -q 'git push'; then echo Checking; echo ${answer}; fi`;
  const hooks = [...repeats, { type: "command", command: guard }];
  await openPlayground(page, withGroups([{ matcher: "Bash", hooks }], { payload: bash("ls") }));
  const rows = page.getByRole("list", { name: "Problems", exact: true }).getByRole("listitem");
  await expect(rows).toHaveText([/not alone on stdout.*Found by trying git push/, /not in quotes.*3 places/]);
  await rows.first().getByRole("button", { name: "Show me" }).click();
  await expect(commandBox(page)).toHaveValue("git push");
  await expectVerdict(page, "no-objection");

  await page.getByRole("button", { name: "Fix all" }).click();
  const preview = page.getByRole("dialog", { name: "Fix all" });
  await expect(preview).toContainText(".claude/hooks/block-git-push.sh");
  await preview.getByRole("button", { name: "Apply 4 fixes" }).click();
  await expectVerdict(page, "blocked");
  await expect(page.getByText(/the current run and \d+ other payloads/)).toBeVisible();
  await page.getByRole("button", { name: "Undo" }).last().click();
  await expect(rows).toHaveCount(2);

  await page.getByRole("button", { name: "Move to a script" }).click();
  await expect(page.getByRole("region", { name: "Composer" }).getByRole("textbox")).toHaveValue(/hooks\/run-ls\.sh$/);
});
