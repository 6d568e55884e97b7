import { expect, test } from "@playwright/test";
import { openDialog } from "./support/files";
import {
  commandBox,
  expectVerdict,
  monaco,
  openPlayground,
  showPayloadOptions,
  verdict,
  workspaceWith,
} from "./support/playground";

async function typeInEditor(page, text) {
  await monaco(page).locator(".view-lines").click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(text);
  await expect(monaco(page)).toContainText(text);
}

test("a panel, a dialog and a link that fail to load say so in place, and can be tried again", async ({
  page,
  context,
}) => {
  await openPlayground(page);
  await expect(monaco(page)).toBeVisible();
  await context.setOffline(true);
  await page.getByRole("tab", { name: "Environment" }).click();
  const failure = page.getByRole("alert").filter({ hasText: "did not load" });
  await expect(failure).toBeVisible();
  await expectVerdict(page, "blocked");
  await context.setOffline(false);
  await failure.getByRole("button", { name: "Try again" }).click();
  await expect(page.getByRole("tabpanel", { name: "Environment" })).toContainText("Outside programs");

  await context.setOffline(true);
  const dialog = await openDialog(page, "Share");
  await expect(failure).toContainText("This dialog");
  // The dialog now arrives, but not the code that it asks for in turn.
  await context.setOffline(false);
  await page.route("**/*.js", async (route) => {
    const isOpen = await dialog.getByText("Nothing is uploaded").isVisible();
    await (isOpen ? route.abort() : route.continue());
  });
  await failure.getByRole("button", { name: "Try again" }).click();
  await expect(failure).toContainText("packs a link");
  await page.unrouteAll();
  await failure.getByRole("button", { name: "Try again" }).click();
  await expect(dialog.getByRole("textbox", { name: "Link" })).toHaveValue(/#/);
});

test("after a run that never finished, nothing runs until asked", async ({ page, context }) => {
  const command = `grep -q hang && node -e 'for (;;);'; exit 2`;
  await openPlayground(page, workspaceWith({ command }));
  await commandBox(page).fill("hang");
  await page.waitForFunction(() =>
    performance.getEntriesByType("resource").some(({ name }) => name.endsWith("node.js")),
  );
  const session = await context.newCDPSession(page);
  await Promise.all([page.waitForEvent("crash"), void session.send("Page.crash").catch(() => {})]);
  await page.close();

  const reopened = await context.newPage();
  await openPlayground(reopened);
  await expect(verdict(reopened)).toContainText("never finished");
  await commandBox(reopened).fill("ls");
  await expect(reopened.getByRole("button", { name: "Run again" })).toBeVisible();
  await reopened.getByRole("button", { name: "Run again" }).click();
  await expectVerdict(reopened, "blocked");
  await reopened.reload();
  await expectVerdict(reopened, "blocked");
});

test("the form and the editor share one undo, and When can go and come back", async ({ page }) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await openPlayground(page);
  const when = page.getByRole("combobox", { name: "When", exact: true });
  await when.selectOption("Claude is about to finish its turn");
  await monaco(page).locator(".view-lines").click();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(when).toHaveValue("Claude is about to run a command");
  await when.selectOption("Claude is about to read a file");
  await when.selectOption("Claude is about to run a command");
  await expect(monaco(page)).toContainText("rm -rf");

  await page.getByRole("tab", { name: "settings.json" }).click();
  await expect(monaco(page)).toContainText("PreToolUse");
  await showPayloadOptions(page);
  await page.getByText("JSON", { exact: true }).click();
  await expect(monaco(page, /^Payload JSON/)).toContainText("session_id");
  expect(errors).toEqual([]);
});

test("undo in the editor stays within its own workspace", async ({ page }) => {
  const named = (name) => workspaceWith({ name, command: "./guard.sh", files: { "guard.sh": "#!/bin/sh\n" } });
  for (const name of ["First", "Second"]) {
    await openPlayground(page, named(name));
    await expect(page.getByRole("button", { name })).toBeVisible();
    await typeInEditor(page, `#in${name}`);
  }
  await page.getByRole("button", { name: "Workspace: Second" }).click();
  await page.getByRole("menuitem", { name: "First" }).click();
  await expect(monaco(page)).toContainText("#inFirst");
  await monaco(page).locator(".view-lines").click();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(monaco(page)).not.toContainText(/#inFirst|#inSecond/);
});
