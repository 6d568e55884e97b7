import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { encodeLink } from "@/lib/workspace/link";
import { downloadFrom, openDialog, upload } from "./support/files";
import { commandBox, expectVerdict, lifecycle, openPlayground, workspaceWith } from "./support/playground";

const fixture = (name) => readFileSync(`e2e/fixtures/${name}`, "utf8").trim();
const THEIRS = workspaceWith({ name: "Theirs", command: "echo theirs" });

const menuButton = (page) => page.getByRole("button", { name: /^Workspace:/ });
const summary = (page) => page.getByRole("region", { name: "Shared with you" });
async function fromMenu(page, item) {
  await menuButton(page).click();
  await page.getByRole("menuitem", { name: item }).click();
}
const plant = (page, text) => page.addInitScript((saved) => localStorage.setItem("hookline.workspace.a", saved), text);
async function draft(page) {
  await openPlayground(page);
  await commandBox(page).fill("my draft");
}

test("a reload straight after typing loses nothing", async ({ page }) => {
  await draft(page);
  await page.reload();
  await expect(commandBox(page)).toHaveValue("my draft");
});

test("a shared link explains itself, and is saved only when its reader chooses", async ({ page, browser }) => {
  await draft(page);
  const dialog = await openDialog(page, "Share");
  await dialog.getByRole("textbox", { name: "Title" }).fill("No [rm]");
  await dialog.getByRole("textbox", { name: "Note" }).fill("<b>For</b> the team");
  await dialog.getByRole("button", { name: "Copy Markdown badge" }).click();
  await expect(dialog.getByText("Copied")).toBeAttached();
  const badge = await page.evaluate(() => navigator.clipboard.readText());
  const [, picture, link] = /^\[!\[No \\\[rm\\\].*\]\((.+)\)\]\((.+)\)$/.exec(badge);
  await expect(dialog.getByRole("textbox", { name: "Link" })).toHaveValue(link);
  await expect(await page.request.get(picture)).toBeOK();

  const fresh = await browser.newPage();
  await fresh.goto(link);
  for (const text of ["No [rm]", "<b>For</b> the team", "rm", "jq", "2 of 2 passed"])
    await expect(summary(fresh)).toContainText(text);
  await expect(commandBox(fresh)).toHaveValue("my draft");
  await commandBox(fresh).fill("rm -rf /tmp/a");
  await expectVerdict(fresh, "blocked");
  await fresh.goto(link.split("#")[0]);
  await expectVerdict(fresh, "blocked");
  await expect(menuButton(fresh)).toHaveText("My hooks");
  await fresh.goto(link);
  await summary(fresh).getByRole("button", { name: "Open", exact: true }).click();
  await expect(summary(fresh)).toBeHidden();
  await expect(fresh).toHaveURL(link.split("#")[0]);
  await fresh.reload();
  await expect(menuButton(fresh)).toHaveText("No [rm]");
  await fresh.close();
});

test("Share warns of a test that needs what stays behind, and the link adds to the reader's hooks", async ({
  page,
}) => {
  const saved = { name: "Finds notes", scenario: THEIRS.event, expected: "blocked" };
  await draft(page);
  await openPlayground(
    page,
    workspaceWith({ name: "Theirs", command: "! ls *.txt || exit 2", files: { "a.txt": "" }, tests: [saved] }),
  );
  const dialog = await openDialog(page, "Share");
  await dialog.getByRole("radio", { name: "One hook" }).check();
  await expect(dialog).toContainText("leaves 1 file behind");
  await expect(dialog).toContainText("“Finds notes” would fail");
  const link = await dialog.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  await fromMenu(page, "My hooks");
  await page.goto(link);
  await expect(summary(page)).toContainText("1 of 1 failed");
  await summary(page).getByRole("button", { name: "Add to my hooks" }).click();
  await expect(menuButton(page)).toHaveText("My hooks");
  await expect(lifecycle(page).getByRole("listitem")).toHaveCount(2);
});

test("a link opens beside the draft, and a bad one says what is wrong", async ({ page }) => {
  await draft(page);
  const link = await encodeLink(THEIRS);
  await page.goto(`./#${link}`);
  await expect(page.getByText("opened as a workspace of its own, “Theirs”")).toBeVisible();
  await fromMenu(page, "My hooks");
  for (const [fragment, message] of [
    [link.slice(0, -20), "cut off"],
    ["v=2&open=x", "newer Hookline"],
  ]) {
    await page.goto(`./#${fragment}`);
    await expect(page.getByRole("alert").filter({ hasText: message })).toBeVisible();
    await expect(commandBox(page)).toHaveValue("my draft");
  }
});

test("an add link merges, and can be undone", async ({ page }) => {
  await draft(page);
  await page.goto(`./#${await encodeLink(THEIRS, "add")}`);
  await expect(lifecycle(page)).toContainText("echo theirs");
  await expectVerdict(page, "blocked");
  await page.getByRole("button", { name: "Undo" }).last().click();
  await expect(lifecycle(page)).not.toContainText("echo theirs");
  await expect(commandBox(page)).toHaveValue("my draft");
});

test("an example survives a reload, and is neither listed nor added to", async ({ page }) => {
  await draft(page);
  await page.goto(`./#${await encodeLink(workspaceWith({ name: "Example", command: "exit 2" }), "example")}`);
  await page.reload();
  await expect(menuButton(page)).toHaveText("Example");
  await page.goto(`./#${await encodeLink(THEIRS, "add")}`);
  await expect(page.getByText("Added “Theirs” to “My hooks”")).toBeVisible();
  await menuButton(page).click();
  await expect(page.getByRole("menu")).not.toContainText("Example");
});

test("an edited example survives a reload straight after the keystroke", async ({ page }) => {
  await page.goto(`./#${await encodeLink(THEIRS, "example")}`);
  await expect(menuButton(page)).toHaveText("Theirs");
  await commandBox(page).fill("my draft");
  await page.reload();
  await expect(commandBox(page)).toHaveValue("my draft");
});

test("a secret is named before there is a link", async ({ page }) => {
  await openPlayground(page, workspaceWith({ command: `echo ghp_${"a1".repeat(18)}` }));
  const dialog = await openDialog(page, "Share");
  await expect(dialog).toContainText(".claude/settings.json, line 8: an access token");
  await expect(dialog.getByRole("textbox", { name: "Link" })).toBeHidden();
  await dialog.getByRole("button", { name: "Share anyway" }).click();
  await expect(dialog.getByRole("textbox", { name: "Link" })).toHaveValue(/#v=1/);
});

test("workspaces are named, made, downloaded, deleted and opened again", async ({ page }) => {
  await draft(page);
  for (const [item, name] of [
    ["Rename", "First"],
    ["New workspace", "Second"],
  ]) {
    await fromMenu(page, item);
    await page.getByRole("dialog").getByRole("textbox", { name: "Name" }).fill(name);
    await page.keyboard.press("Enter");
    await expect(menuButton(page)).toHaveText(name);
  }
  await fromMenu(page, "Rename");
  await page.getByRole("dialog").getByRole("textbox", { name: "Name" }).fill("First ");
  await expect(page.getByRole("button", { name: "Rename" })).toBeDisabled();
  await page.keyboard.press("Escape");
  await fromMenu(page, "First");
  await menuButton(page).click();
  const file = await downloadFrom(page.getByRole("menuitem", { name: "Download" }));
  await fromMenu(page, "Delete");
  await page.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(menuButton(page)).toHaveText("Second");
  await fromMenu(page, "Open a file");
  await page.getByLabel("Files to import").setInputFiles(upload("first.hookline.json", file));
  await page.getByRole("button", { name: "Open as a new workspace" }).click();
  await expect(commandBox(page)).toHaveValue("my draft");
});

test("a second tab follows the first, and a clash keeps both versions", async ({ page, context }) => {
  await draft(page);
  const second = await context.newPage();
  await openPlayground(second);
  await expect(commandBox(second)).toHaveValue("my draft");
  await commandBox(second).fill("from the second tab");
  await expect(commandBox(page)).toHaveValue("from the second tab");
  await second.close();

  // A tab that sends no message is like one whose message arrives too late.
  const third = await context.newPage();
  await third.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await openPlayground(third);
  await commandBox(third).fill("unseen");
  await openPlayground(third);
  await commandBox(page).fill("mine");
  await expect(page.getByText("Both are kept")).toBeVisible();
  await fromMenu(page, "My hooks");
  await expect(commandBox(page)).toHaveValue("unseen");
});

for (const [fault, message, breakStorage] of [
  [
    "full",
    "storage is full",
    () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    },
  ],
  [
    "blocked",
    "does not let Hookline save",
    () => {
      for (const storage of ["localStorage", "indexedDB"])
        Object.defineProperty(window, storage, {
          get() {
            throw new DOMException("Denied", "SecurityError");
          },
        });
    },
  ],
]) {
  test(`${fault} storage is reported, and the work is offered`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await draft(page);
    await expect(page.getByRole("alert").filter({ hasText: message })).toBeVisible();
    await fromMenu(page, "Duplicate");
    await fromMenu(page, "My hooks");
    expect(String(await downloadFrom(page.getByRole("button", { name: "Download workspace" })))).toContain("my draft");
  });
}

test("a damaged workspace is left alone and offered raw", async ({ page }) => {
  const damaged = fixture("format-1.hookline.json").slice(0, 500);
  await plant(page, damaged);
  await draft(page);
  await expect(page.getByRole("alert").filter({ hasText: "It is damaged at line" })).toBeVisible();
  expect(String(await downloadFrom(page.getByRole("button", { name: "Download raw data" })))).toBe(damaged);
  expect(await page.evaluate(() => localStorage.getItem("hookline.workspace.a"))).toBe(damaged);
});

for (const way of ["link", "saved workspace"]) {
  test(`a ${way} of format 1 opens and runs`, async ({ page }) => {
    if (way !== "link") await plant(page, fixture("format-1.hookline.json"));
    await page.goto(way === "link" ? `./${fixture("format-1.link.txt")}` : "./");
    await expect(menuButton(page)).toHaveText("Format 1");
    await expectVerdict(page, "blocked");
  });
}

test("says what the page is for on a first visit, and not once there is work to come back to", async ({ page }) => {
  const welcome = page.getByText("Build and test Claude Code hooks.").filter({ visible: true });
  await openPlayground(page);
  await commandBox(page).fill("ls");
  await expectVerdict(page, "no-objection");
  await expect(welcome).toBeVisible();
  await openPlayground(page);
  await expect(commandBox(page)).toHaveValue("ls");
  await expect(welcome).toBeHidden();
});
