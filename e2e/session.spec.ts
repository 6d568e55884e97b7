import { expect, test } from "@playwright/test";
import { commandBox, expectVerdict, lifecycle, openPlayground, workspaceWith } from "./support/playground";

const steps = (page) => page.getByRole("list", { name: "Steps" });
const fired = (page, event) => steps(page).locator(`[data-fired=${event}]`);
const litEvent = (page) => lifecycle(page).locator("[aria-current=step]");

async function openSession(page, workspace) {
  await openPlayground(page, workspace);
  await page.getByRole("tab", { name: "Session" }).click();
}

test("plays, steps and scrubs, lighting the timeline, and opens a step as an event", async ({ page }) => {
  await openSession(page);
  await page.getByLabel("Ready story").selectOption("Change folder, then carry on");
  await expect(fired(page, "CwdChanged")).toHaveCount(1);
  await expect(fired(page, "PreToolUse").last().locator("[data-reader=claude]")).toContainText("Use trash");

  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(litEvent(page)).toHaveText("UserPromptSubmit");
  await page.getByRole("button", { name: "Pause" }).click();
  await page.getByRole("slider", { name: "Step" }).press("Home");
  await expect(litEvent(page)).toHaveText("SessionStart");
  await expect(steps(page)).not.toContainText("Use trash");
  await page.getByRole("button", { name: "Next step" }).click();
  await expect(page.getByRole("slider", { name: "Step" })).toHaveValue("1");

  await fired(page, "PreToolUse").last().getByRole("button").click();
  await page.getByRole("button", { name: "Open as a single event" }).click();
  await expect(commandBox(page)).toHaveValue("rm -rf dist");
  await expectVerdict(page, "blocked");
});

test("a refused call names its rule, and an event opened alone keeps the story's files", async ({ page }) => {
  const workspace = workspaceWith({ event: "Stop", command: "test -f notes.txt || exit 2" });
  const settings = workspace.files[".claude/settings.json"];
  settings.text = JSON.stringify({ ...JSON.parse(settings.text), permissions: { deny: ["Edit(/src/**)"] } });
  const calls = ["notes.txt", "src/a.ts"].map((file_path) => ({ tool: "Write", input: { file_path, content: "x" } }));
  await openSession(page, { ...workspace, session: { kind: "session", turns: [{ prompt: "Go", calls }] } });
  await expectVerdict(page, "blocked");
  await page.getByRole("button", { name: /is refused by the rule/ }).click();
  await expect(page.getByRole("region", { name: "Why" })).toContainText("The deny rule Edit(/src/**)");

  await fired(page, "Stop").getByRole("button").click();
  await page.getByRole("button", { name: "Open as a single event" }).click();
  await expectVerdict(page, "no-objection");
  await page.getByRole("button", { name: "Run it without the story" }).click();
  await expectVerdict(page, "blocked");
});

test("a story built from steps really writes the file that a hook then reads", async ({ page }) => {
  const command = 'cat "$(jq -r .tool_input.file_path)" >&2; exit 2';
  await openSession(page, workspaceWith({ event: "PostToolUse", command }));
  await page.getByRole("button", { name: "Remove Bash call" }).click();
  await page.getByRole("button", { name: "Add to turn 1" }).click();
  await page.getByRole("menuitem", { name: "Writes a file" }).click();
  await expect(fired(page, "PostToolUse").locator("[data-reader=terminal]")).toContainText("export const answer");

  await page.getByRole("button", { name: "Add to turn 1" }).click();
  await page.getByRole("menuitem", { name: "Your answer to permission prompts" }).click();
  await expect(fired(page, "PostToolUse")).toHaveCount(0);

  await page.getByRole("button", { name: "Add a turn" }).click();
  await page.getByRole("menuitem", { name: "/clear" }).click();
  await expect(fired(page, "SessionStart")).toHaveCount(2);
});

test("offers only the tools that a session has, and a new MCP call works as it is", async ({ page }) => {
  await openSession(page);
  const tool = page.getByRole("region", { name: "Story" }).getByLabel("Tool", { exact: true });
  await expect(tool).not.toContainText(/Glob|Grep|PowerShell/);
  await expect(fired(page, "PostToolUse")).toHaveCount(0);
  await tool.selectOption("MCP or other");
  await expect(fired(page, "PostToolUse")).toContainText("mcp__memory__create_entities");
});

test("a new edit or finished task comes with the call that it needs", async ({ page }) => {
  await openSession(page);
  for (const name of ["Edits a file", "Completes a task"]) {
    await page.getByRole("button", { name: "Add to turn 1" }).click();
    await page.getByRole("menuitem", { name }).click();
  }
  await expect(steps(page)).toContainText("PostToolUse:Edit");
  await expect(fired(page, "TaskCompleted")).toHaveCount(1);
});

test("the waterfall sums up scripted time, and the pointer and the keyboard move both views", async ({ page }) => {
  const command = `npm test || { grep -q 'active":true' || { echo Mend it >&2; exit 2; }; }`;
  const environment = { programs: [{ command: "npm test", exitCode: 1 }] };
  await openSession(page, workspaceWith({ event: "Stop", command, environment }));
  await page.getByLabel("Ready story").selectOption("Just answer, then stop");
  const summary = page.getByRole("note", { name: "Summary" });
  await expect(summary).toHaveText(/^Sent back once; no hook has a scripted wait/);
  await page.getByLabel("Seconds that npm test takes").fill("45");
  await expect(summary).toHaveText("Sent back once; hooks add 90 s to each turn, as scripted");

  await page.getByRole("list", { name: "Lanes" }).getByText("45 s · Sends back").click();
  await expect(litEvent(page)).toHaveText("Stop");
  await expect(steps(page).locator("[data-reader=claude]", { hasText: "Mend it" })).toBeVisible();
  await page.keyboard.press("ArrowLeft");
  await expect(steps(page)).not.toContainText("Mend it");
  await page.keyboard.press("Space");
  await expect(steps(page)).toContainText("Mend it");
  await page.keyboard.press("Escape");
  await expect(steps(page).locator("[aria-current=step]")).toHaveCount(0);

  await page.getByRole("button", { name: "Slow Stop gate" }).click();
  await expect(page.getByText("adds 90 s to a turn that changed no file")).toBeVisible();
});

test("a long story draws the rows that are scrolled to, and its boxes keep what is typed", async ({ page }) => {
  const calls = Array.from({ length: 40 }, (_, index) => ({ tool: "Bash", input: { command: `echo ${index}` } }));
  const session = { kind: "session", turns: [{ prompt: "Go", calls, waitSeconds: 50 }] };
  await openSession(page, workspaceWith({ command: "true", session }));
  await page.getByRole("slider", { name: "Step" }).press("Home");
  await page.keyboard.press("End");
  await expect(steps(page).getByRole("button", { name: "Bash echo 39 runs" })).toBeAttached();

  const idle = page.getByRole("textbox", { name: "Idle seconds afterwards" });
  await idle.fill("");
  await idle.pressSequentially("1.5");
  await expect(idle).toHaveValue("1.5");
  await expect(page.getByLabel("Bash command").last()).toHaveValue("echo 39");
  await page.getByLabel("Tool", { exact: true }).last().selectOption("MCP or other");
  await page.getByLabel("Tool name").fill("");
  await page.keyboard.type("ReadMcpResourceTool");
  await expect(page.getByLabel("Tool name")).toHaveValue("ReadMcpResourceTool");
});
