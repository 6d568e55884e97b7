import { expect, test } from "@playwright/test";
import { expectVerdict, openPlayground, verdict, workspaceWith } from "./support/playground";

const ASK = `echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"ask"}}'`;

test("claude -p turns a question into a refusal, and an old version gets a warning", async ({ page }) => {
  await openPlayground(page, workspaceWith({ command: ASK }));
  await expectVerdict(page, "asks");
  await page.getByRole("tab", { name: "Environment" }).click();
  await page.getByLabel("Started as").selectOption("claude -p");
  await expectVerdict(page, "blocked");
  await expect(verdict(page)).toContainText("nobody can answer");

  await page.getByLabel("Oldest version in your team").fill("1.0.50");
  await page.getByRole("tab", { name: /^Problems/ }).click();
  await expect(page.getByText("this question becomes a refusal")).toBeVisible();
  await expect(page.getByText("came in Claude Code 1.0.59")).toBeVisible();

  await page.getByRole("tab", { name: "Session" }).click();
  await expect(page.getByRole("list", { name: "Steps" })).toContainText("claude -p exits");
  await page.getByRole("region", { name: "Story" }).getByLabel("Started as").selectOption("claude");
  await expect(page.getByRole("list", { name: "Steps" })).toContainText("You exit");

  await page.getByRole("button", { name: "Export" }).click();
  await expect(page.getByRole("dialog")).toContainText("Needs Claude Code 1.0.59 or later");
});
