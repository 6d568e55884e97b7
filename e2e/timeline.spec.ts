import { expect, test } from "@playwright/test";
import { EVENT_NAMES } from "@/lib/claude/protocol/events";
import { commandBox, expectVerdict, lifecycle, monaco, openPlayground, replaceInEditor } from "./support/playground";

const row = (page, event) => lifecycle(page).getByRole("group", { name: event, exact: true });
const cards = (page, event) => row(page, event).getByRole("listitem");
const starter = (page) => lifecycle(page).getByRole("button", { name: /^block-rm Bash/ });

async function act(page, item) {
  await lifecycle(page).getByRole("button", { name: "Actions for block-rm", exact: true }).click();
  await page.getByRole("menuitem", { name: item }).click();
}

test.beforeEach(({ page }) => openPlayground(page));

test("all events unfold inside their loops, and the run's event is lit", async ({ page }) => {
  await expect(row(page, "PreToolUse").getByRole("img", { name: "Blocked" }).first()).toBeVisible();
  await page.getByRole("button", { name: "Show all 35 events" }).click();
  for (const event of EVENT_NAMES) await expect(row(page, event)).toContainText(/can block|cannot block/);
  const toolLoop = row(page, "Each session")
    .getByRole("group", { name: "Each prompt" })
    .getByRole("group", { name: "Each tool call" });
  await expect(toolLoop).toContainText("PostToolUse");
  await expect(toolLoop).not.toContainText("UserPromptSubmit");
});

test("by mouse: switch off and on, drag to another event, and undo", async ({ page }) => {
  await act(page, "Switch off");
  await expectVerdict(page, "never-started");
  await page.getByRole("button", { name: "Switch on block-rm" }).click();
  await expectVerdict(page, "blocked");

  await cards(page, "PreToolUse").dragTo(row(page, "PostToolUse"));
  await expect(cards(page, "PostToolUse")).toHaveCount(1);
  await expect(page.getByLabel("Event to try")).toHaveValue("PostToolUse");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(cards(page, "PreToolUse")).toHaveCount(1);
  await expectVerdict(page, "blocked");
});

test("by keyboard: duplicate, reorder, delete, undo and move", async ({ page }) => {
  await starter(page).press("ControlOrMeta+d");
  await expect(cards(page, "PreToolUse")).toHaveCount(2);
  await expect(cards(page, "PreToolUse").nth(1).getByRole("button").first()).toBeFocused();
  await page.keyboard.press("Alt+ArrowUp");
  await expect(cards(page, "PreToolUse").nth(1)).toHaveText("block-rmBash");
  await expect(cards(page, "PreToolUse").first().getByRole("button").first()).toBeFocused();
  await page.keyboard.press("Delete");
  await expect(cards(page, "PreToolUse")).toHaveText(["block-rmBash"]);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(cards(page, "PreToolUse")).toHaveCount(2);

  await page.getByRole("button", { name: "Actions for block-rm", exact: true }).press("Enter");
  await page.getByRole("menuitem", { name: "Move to another event" }).press("Enter");
  await page.getByLabel("To the event").selectOption("PermissionRequest");
  await page.getByRole("button", { name: "Move", exact: true }).press("Enter");
  await expect(cards(page, "PermissionRequest")).toHaveCount(1);
});

test("settings.json and the timeline follow each other", async ({ page }) => {
  await page.getByRole("tab", { name: "settings.json" }).click();
  const hooks = [{ hooks: [{ type: "command", command: "echo done" }] }];
  await replaceInEditor(page, JSON.stringify({ hooks: { Stop: hooks, PreCommit: hooks } }));
  await expect(cards(page, "Stop")).toHaveText(/echo done/);
  await expect(lifecycle(page)).toContainText("PreCommit is not an event");

  await page.getByRole("button", { name: "Add a hook to SessionStart" }).click();
  await page.getByRole("tab", { name: "settings.json" }).click();
  await expect(monaco(page)).toContainText("SessionStart");
});

test("a typed payload that a click replaces can be brought back, or undone", async ({ page }) => {
  await commandBox(page).fill("rm -rf my-own-folder");
  await row(page, "Stop").getByRole("button", { name: "Stop", exact: true }).click();
  await expect(page.getByLabel("Event to try")).toHaveValue("Stop");
  await page.getByRole("button", { name: "Bring mine back" }).click();
  await expect(commandBox(page)).toHaveValue("rm -rf my-own-folder");

  await page.getByLabel("Event to try").selectOption("UserPromptSubmit");
  await page.getByLabel("prompt", { exact: true }).fill("My own prompt");
  await starter(page).click();
  await expect(page.getByLabel("Event to try")).toHaveValue("PreToolUse");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByLabel("prompt", { exact: true })).toHaveValue("My own prompt");
});

test("the first hook of an empty workspace opens on something that it catches", async ({ page }) => {
  await page.getByRole("button", { name: /^Workspace:/ }).click();
  await page.getByRole("menuitem", { name: "New workspace" }).click();
  await page.getByRole("button", { name: "Create", exact: true }).click();
  await expectVerdict(page, "never-started");
  await page.getByRole("button", { name: "Compose a hook" }).click();
  await expectVerdict(page, "blocked");
});
