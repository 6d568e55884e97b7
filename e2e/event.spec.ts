import { expect, test } from "@playwright/test";
import {
  commandBox,
  expectVerdict,
  monaco,
  openPlayground,
  replaceInEditor,
  showPayloadOptions,
  workspaceWith,
} from "./support/playground";

const region = (page, name) => page.getByRole("region", { name, exact: true });
const withScript = (text) => workspaceWith({ command: "./hook.sh", files: { "hook.sh": text } });

test("opens on a verdict with its readers and reasons, and marks the deciding line", async ({ page }) => {
  await openPlayground(page);
  await expect(region(page, "Claude sees")).toContainText("Use trash");
  await expect(region(page, "You see")).toContainText("PreToolUse:Bash hook error");
  await expect(region(page, "Why")).toContainText(/matcher Bash\S* matches.*exit code\s*2/s);
  await expect(monaco(page).locator(".view-line", { hasText: "ended here" })).toContainText("exit 2");
  await expect(monaco(page).locator(".line-taken").first()).toBeVisible();

  await showPayloadOptions(page);
  await page.getByLabel("Tool", { exact: true }).selectOption("Write");
  await expectVerdict(page, "never-started");
  await expect(region(page, "Why")).toContainText("Write");
});

test("the payload is one thing as a form and as JSON, and broken JSON loses nothing", async ({ page }) => {
  await openPlayground(page);
  await showPayloadOptions(page);
  await page.getByRole("radio", { name: "JSON" }).check();
  await expect(monaco(page, /^Payload/)).toContainText("session_id");
  await replaceInEditor(
    page,
    '{"hook_event_name": "PreToolUse", "tool_name": "Bash", "tool_input": {"command": "ls"}}',
    /^Payload/,
  );
  await expectVerdict(page, "no-objection");
  await page.keyboard.type(",");
  await expect(region(page, "Payload")).toContainText(/line 1, column/i);
  await page.getByRole("radio", { name: "Form" }).check();
  await expect(commandBox(page)).toHaveValue("ls");
});

test("an answer typed by hand shows what it would do", async ({ page }) => {
  await openPlayground(page);
  await showPayloadOptions(page);
  await page.getByRole("checkbox", { name: /by hand/ }).check();
  await expectVerdict(page, "failed");
  await page.getByLabel("Exit code").fill("2");
  await expectVerdict(page, "blocked");
  await page.getByLabel("Exit code").fill("0");
  await page
    .getByRole("textbox", { name: "stdout" })
    .fill('{"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}');
  await expectVerdict(page, "allowed");
});

test("an outside program is named as the playground's gap, and one click scripts it", async ({ page }) => {
  await openPlayground(page, withScript("#!/bin/bash\nnpm test || exit 2\necho ok > result.txt\n"));
  await expect(page.getByRole("status", { name: "Verdict" })).toHaveText(
    /^This run needed something that the playground lacks/,
  );
  await page.getByRole("button", { name: "Script its reply" }).click();
  await expectVerdict(page, "no-objection");
  await expect(region(page, "Why")).toContainText(/npm test scripted to exit 0.*Created \S*result\.txt/s);
});

test("a script's request is shown, and its reply is scripted", async ({ page }) => {
  await openPlayground(page, withScript("#!/bin/bash\ncurl -fsS -d @- https://policy.test/check || exit 2\n"));
  await page.getByRole("button", { name: "Script its reply" }).click();
  await expectVerdict(page, "no-objection");
  await page.getByText("Would send POST to policy.test").click();
  await expect(region(page, "Why")).toContainText('"hook_event_name"');
  await page.getByRole("radio", { name: "Is down" }).check();
  await expectVerdict(page, "blocked");
});

test("Monaco completes, explains and validates from the schemas, and lets the keyboard out", async ({ page }) => {
  await openPlayground(page);
  await replaceInEditor(page, "#!/bin/bash\njq .tool_inp");
  await page.keyboard.press("Control+Space");
  await expect(page.locator(".suggest-widget")).toContainText("tool_input");
  await page.keyboard.press("Escape");

  await page.getByRole("tab", { name: "settings.json" }).click();
  // The JSON worker starts with the first JSON file, and a hover before that finds nothing.
  await expect(async () => {
    await page.mouse.move(0, 0);
    await monaco(page).getByText('"matcher"').hover();
    await expect(page.locator(".monaco-hover", { hasText: /\w/ }).first()).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 20_000 });
  await replaceInEditor(
    page,
    '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "x", "timeout": "5"}]}], "PreT',
  );
  await expect(monaco(page).locator(".squiggly-error, .squiggly-warning").first()).toBeVisible();
  await page.keyboard.press("Control+Space");
  await expect(page.locator(".suggest-widget")).toContainText("PreToolUse");

  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await expect(monaco(page).getByRole("textbox")).not.toBeFocused();
});

test("editing a CRLF script keeps its line ends, so the verdict stays true", async ({ page }) => {
  await openPlayground(page, withScript("#!/bin/bash\r\nexit 2\r\n"));
  await expectVerdict(page, "failed");
  await monaco(page).click();
  await page.keyboard.type("# note");
  await expect(monaco(page)).toContainText("# note");
  await expectVerdict(page, "failed");
});

test("one click tries an example that the hook catches, or one that it lets through", async ({ page }) => {
  await openPlayground(page, withScript("#!/bin/bash\ngrep -q 'kubectl delete' && exit 2\nexit 0\n"));
  const own = await commandBox(page).inputValue();
  await page.getByRole("button", { name: "Try a few examples" }).click();
  await page.getByRole("button", { name: "Caught kubectl delete" }).click();
  await expectVerdict(page, "blocked");
  await page.getByRole("button", { name: "Let through ls -la" }).click();
  await expectVerdict(page, "no-objection");
  await page.getByRole("button", { name: "Put back" }).click();
  await expect(commandBox(page)).toHaveValue(own);
});

test("boxes keep what is typed, and the payload stays true to the form and the settings", async ({ page }) => {
  const payload = { hook_event_name: "PostToolUse", tool_name: "Write", tool_input: { content: "a", size: 5 } };
  const command = "jq -r .tool_response.content >&2; exit 2";
  const files = { ".claude/settings.local.json": '{"permissions": {"defaultMode": "acceptEdits"}}' };
  const workspace = workspaceWith({ event: "PostToolUse", command, files });
  await openPlayground(page, { ...workspace, event: { kind: "event", payload } });
  await showPayloadOptions(page);
  await page.getByRole("radio", { name: "JSON" }).check();
  await expect(monaco(page, /^Payload/)).toContainText("acceptEdits");
  await monaco(page, /^Payload/).click();
  await page.keyboard.press("ControlOrMeta+End");
  await page.keyboard.type(" ");
  await page.getByRole("radio", { name: "Form" }).check();
  await page.getByLabel("tool_input.content").fill("typed later");
  await expect(region(page, "Claude sees")).toContainText("typed later");

  await page.getByText("more fields").click();
  await expect(page.getByLabel("permission_mode")).toHaveValue("acceptEdits");
  for (const name of ["duration_ms", "tool_input.size"]) {
    await page.getByLabel(name).fill("");
    await page.keyboard.type("1200");
    await expect(page.getByLabel(name)).toHaveValue("1200");
  }
  await page.getByLabel("Tool", { exact: true }).selectOption("MCP or other");
  await page.getByLabel("Tool name").fill("");
  await page.keyboard.type("ReadMcpResourceTool");
  await expect(page.getByLabel("Tool name")).toHaveValue("ReadMcpResourceTool");
});
