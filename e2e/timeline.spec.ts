import { expect, test } from "@playwright/test";
import { EVENT_NAMES } from "@/lib/claude/protocol/events";
import { downloadFrom } from "./support/files";
import {
  card,
  commandBox,
  expectVerdict,
  lifecycle,
  monaco,
  openPlayground,
  replaceInEditor,
  showPayloadOptions,
} from "./support/playground";

const row = (page, event) => lifecycle(page).getByRole("group", { name: event, exact: true });
const cards = (page, event) => row(page, event).getByRole("listitem");
const starter = (page) => card(page, "Blocks rm -rf");
const tried = (page) => page.getByRole("region", { name: "Payload" }).getByRole("heading");

async function act(page, item) {
  await lifecycle(page).getByRole("button", { name: "Actions for block-rm", exact: true }).click();
  await page.getByRole("menuitem", { name: item }).click();
}

test.beforeEach(({ page }) => openPlayground(page));

test("the first screen has few controls and a tall editor, and the run stops where it was blocked", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(page.getByRole("button", { name: /^Let through/ })).toBeVisible();
  await expect(row(page, "PreToolUse")).toContainText("Stopped here");
  const controls = page.locator(
    ":is(a[href], button, input, select, textarea, summary):not([aria-label=Lifecycle] *):visible",
  );
  expect(await controls.count()).toBeLessThanOrEqual(35);

  await page.getByRole("tab", { name: /^Tests/ }).click();
  const line = await monaco(page).locator(".view-line").first().boundingBox();
  expect((await monaco(page).boundingBox()).height / line.height).toBeGreaterThanOrEqual(15);
  await commandBox(page).fill("ls");
  await expect(lifecycle(page)).not.toContainText("Stopped here");

  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(page.getByRole("button", { name: "Unfold the hooks" })).toBeVisible();
  await expect.poll(async () => (await monaco(page).boundingBox()).height / line.height).toBeGreaterThanOrEqual(10);
  await page.getByRole("button", { name: "Fold this panel" }).click();
  await expect(page.getByText("Before a tool runs")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
});

test("the map holds every event inside its loop, and leaves as a picture or a table", async ({ page }) => {
  await page.getByRole("button", { name: "Map", exact: true }).click();
  for (const event of EVENT_NAMES) await expect(row(page, event)).toContainText(/can block|cannot block/);
  const toolLoop = row(page, "Each session")
    .getByRole("group", { name: "Each prompt" })
    .getByRole("group", { name: "Each tool call" });
  await expect(toolLoop).toContainText("PostToolUse");
  await expect(toolLoop).not.toContainText("UserPromptSubmit");

  const saved = (name) => downloadFrom(page.getByRole("button", { name }));
  expect(String(await saved("Download SVG"))).toContain(">Blocks rm -rf<");
  expect((await saved("Download PNG")).subarray(1, 4).toString()).toBe("PNG");
  await page.getByRole("button", { name: "Copy as Markdown" }).click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain("| PreToolUse | `Bash\\|Monitor\\|PowerShell` | Blocks `rm -rf` |");

  await page.getByRole("button", { name: "Add a hook to PostCompact" }).click();
  await expect(page.getByRole("region", { name: "Map" })).toBeHidden();
  await expect(cards(page, "PostCompact")).toHaveCount(1);
});

test("a recipe is dropped on an event, or added by keyboard", async ({ page }) => {
  const shelf = page.getByRole("region", { name: "Recipes to add" });
  await page.getByRole("button", { name: "Add a recipe" }).click();
  await page.getByLabel("Search the recipes").fill("log every command");
  await shelf.getByRole("listitem").first().dragTo(row(page, "PostToolUse"));
  await expect(cards(page, "PostToolUse")).toHaveText(/^Logs every command/);
  await expect(page.getByText("It was written for PreToolUse")).toBeVisible();

  await page.getByRole("button", { name: "Add a recipe" }).press("Enter");
  await page.getByLabel("Search the recipes").fill("don't stop until `make check` passes");
  await page.keyboard.press("Enter");
  await expect(cards(page, "Stop")).toHaveText(/^No stopping until make check passes/);
});

test("by mouse: switch off and on, drag to another event, and undo", async ({ page }) => {
  await act(page, "Switch off");
  await expectVerdict(page, "never-started");
  await page.getByRole("button", { name: "Switch on block-rm" }).click();
  await expectVerdict(page, "blocked");

  await cards(page, "PreToolUse").dragTo(row(page, "PostToolUse"));
  await expect(cards(page, "PostToolUse")).toHaveCount(1);
  await expect(tried(page)).toHaveText(/^PostToolUse/);
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(cards(page, "PreToolUse")).toHaveCount(1);
  await expectVerdict(page, "blocked");
});

test("by keyboard: duplicate, reorder, delete, undo and move", async ({ page }) => {
  await starter(page).press("ControlOrMeta+d");
  await expect(cards(page, "PreToolUse")).toHaveCount(2);
  await expect(cards(page, "PreToolUse").nth(1).getByRole("button").first()).toBeFocused();
  await page.keyboard.press("Alt+ArrowUp");
  await expect(cards(page, "PreToolUse").nth(1)).toHaveText(/block-rm$/);
  await expect(cards(page, "PreToolUse").first().getByRole("button").first()).toBeFocused();
  await page.keyboard.press("Delete");
  await expect(cards(page, "PreToolUse")).toHaveText([/block-rm$/]);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(cards(page, "PreToolUse")).toHaveCount(2);

  await page.getByRole("button", { name: "Actions for block-rm", exact: true }).press("Enter");
  await page.getByRole("menuitem", { name: "Move to another event" }).press("Enter");
  await page.getByLabel("To the event").selectOption("PermissionRequest");
  await page.getByRole("button", { name: "Move", exact: true }).press("Enter");
  await expect(cards(page, "PermissionRequest")).toHaveCount(1);
  await cards(page, "PermissionRequest").getByRole("button").first().press("Alt+ArrowRight");
  await expect(cards(page, "PostToolUse").getByRole("button").first()).toBeFocused();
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
  await expect(tried(page)).toHaveText("Stop");
  await page.getByRole("button", { name: "Bring mine back" }).click();
  await expect(commandBox(page)).toHaveValue("rm -rf my-own-folder");

  await showPayloadOptions(page);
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
