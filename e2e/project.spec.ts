import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { sampleTranscript } from "@/lib/claude/session/sample-transcript";
import { expectVerdict, openPlayground, verdict, workspaceWith } from "./support/playground";

const section = (page, name) => page.getByRole("region", { name, exact: true });
const shows = (page, text) => expect(page.getByText(text).first()).toBeVisible();

async function openEnvironment(page, workspace) {
  await openPlayground(page, workspace);
  await page.getByRole("tab", { name: "Environment" }).click();
}

async function chooseAction(page, path, action) {
  await page.getByRole("button", { name: `Actions for ${path}`, exact: true }).click();
  await page.getByRole("menuitem", { name: action }).click();
}

function withHandler(handler) {
  const settings = JSON.stringify({ hooks: { PreToolUse: [{ hooks: [handler] }] } });
  return workspaceWith({ command: "", files: { ".claude/settings.json": settings } });
}

test("a script can lose its run bit, be renamed, be deleted and come back", async ({ page }) => {
  await openPlayground(page, workspaceWith({ command: "./guard.sh", files: { "guard.sh": "#!/bin/sh\nexit 2\n" } }));
  await page.getByRole("tab", { name: "Files" }).click();
  await chooseAction(page, "guard.sh", "Remove the run bit");
  await expect(verdict(page)).not.toHaveAttribute("data-verdict", "blocked");
  await chooseAction(page, "guard.sh", "Set the run bit");
  await expectVerdict(page, "blocked");

  await chooseAction(page, "guard.sh", "Rename");
  await page.getByRole("dialog").getByLabel("Path").fill(".claude");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(".claude already exists.");
  await page.getByRole("dialog").getByLabel("Path").fill("tools/stop.sh");
  await page.keyboard.press("Enter");
  await chooseAction(page, "tools", "Delete");
  await expect(verdict(page)).not.toHaveAttribute("data-verdict", "blocked");
  await page.getByText("Deleted tools.").locator("..").getByRole("button", { name: "Undo" }).click();
  await expectVerdict(page, "blocked");
});

test("a new file in the home folder reaches the hook", async ({ page }) => {
  await openPlayground(page, workspaceWith({ command: "! test -f ~/frozen || exit 2" }));
  await page.getByRole("tab", { name: "Files" }).click();
  await page.getByRole("button", { name: "New home file" }).click();
  await page.getByRole("dialog").getByLabel("Path").fill("~/frozen");
  await page.keyboard.press("Enter");
  await expect(section(page, "Home files").getByRole("button", { name: "frozen", exact: true })).toHaveAttribute(
    "aria-current",
  );
  await expectVerdict(page, "blocked");
});

test("passing and failing tests are one click apart", async ({ page }) => {
  await openPlayground(page, workspaceWith({ command: "npm test >&2 || exit 2" }));
  await page.getByRole("button", { name: "Script its reply" }).click();
  await expect(page.getByRole("list", { name: "Calls in the last run" })).toContainText(
    "npm test, which exited with 0",
  );
  await expect(verdict(page)).not.toHaveAttribute("data-verdict", "blocked");
  await page.getByRole("radio", { name: "Fails" }).check();
  await expectVerdict(page, "blocked");
  await section(page, "Outside programs").getByLabel("Exit code").fill("300");
  await expect(section(page, "Outside programs").getByRole("alert")).toHaveText("Use 0 to 255.");
});

test("git, the machine, variables and the transcript follow the panel", async ({ page }) => {
  const facts =
    "$(git branch --show-current) $(git status --porcelain) $(git rev-parse --git-common-dir) $PWD $WHO $CLAUDE_CODE_REMOTE $(jq -r .transcript_path | xargs grep -c type)";
  await openEnvironment(page, workspaceWith({ command: `echo facts: ${facts} >&2; exit 2` }));
  await page.getByLabel("Branch", { exact: true }).fill("fix/a");
  await page.getByRole("button", { name: "Add a dirty file" }).click();
  await page.getByLabel("Linked worktree").check();
  await page.getByRole("button", { name: "Edit as a file" }).click();
  await page.getByLabel("Project path").fill("/home/user/my app/");
  await page.getByLabel("Claude's working folder").fill("src");
  await page.getByLabel("Remote (").check();
  await page.getByRole("button", { name: "Add a variable" }).click();
  await section(page, "Variables").getByLabel("Name", { exact: true }).fill("WHO");
  await section(page, "Variables").getByLabel("Value").fill("me");
  const rows = sampleTranscript("/").trimEnd().split("\n").length;
  await shows(page, `facts: fix/a M changed.txt /home/user/main-checkout/.git /home/user/my app/src me true ${rows}`);
  await expect(page.getByRole("button", { name: "Open the transcript" })).toBeVisible();
  await page.getByRole("tab", { name: "Files" }).click();
  await expect(section(page, "Home files")).toContainText("-home-user-my-app");
  expect((await new AxeBuilder({ page }).include("section[aria-label]").analyze()).violations).toEqual([]);
});

const DENIAL = JSON.stringify({
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: "No." },
});

for (const [handler, title, box, text] of [
  [{ type: "http", url: "https://hooks.example.com/check" }, "HTTP replies", "Body", DENIAL],
  [{ type: "mcp_tool", server: "policy", tool: "review" }, "MCP replies", "Text", DENIAL],
  [{ type: "prompt", prompt: "Is it safe?" }, "Model replies", "The model answers", '{"ok": false, "reason": "No."}'],
]) {
  test(`a scripted reply decides a hook of type ${handler.type}`, async ({ page }) => {
    await openEnvironment(page, withHandler(handler));
    const before = await verdict(page).getAttribute("data-verdict");
    await expect(section(page, title)).toBeInViewport();
    await section(page, title).getByRole("button", { name: "Add" }).click();
    await section(page, title).getByLabel(box).fill(text);
    await expect(verdict(page)).toHaveAttribute("data-verdict", /blocked|halted/);
    await section(page, title).getByRole("button", { name: "Remove" }).click();
    await expectVerdict(page, before);
  });
}
