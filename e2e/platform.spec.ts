import { expect, test } from "@playwright/test";
import { expectVerdict, openPlayground, verdict, workspaceWith } from "./support/playground";

const GUARD = '#!/usr/bin/env bash\nmapfile -t lines\n[ "${#lines[@]}" -gt 0 ] && exit 2\nexit 0\n';

test("a guard that blocks on Linux lets the call through on a stock Mac", async ({ page }) => {
  await openPlayground(page, workspaceWith({ command: "./guard.sh", files: { "guard.sh": GUARD } }));
  await expectVerdict(page, "blocked");
  await expect(verdict(page)).toContainText("on Linux");

  await page.getByRole("tab", { name: "Environment" }).click();
  await page.getByRole("combobox", { name: /^System/ }).selectOption("macOS");
  await expectVerdict(page, "no-objection");
  await expect(verdict(page)).toContainText("on macOS");

  await page.getByLabel("Homebrew's bash and GNU tools").check();
  await expectVerdict(page, "blocked");
  await expect(verdict(page)).toContainText("on macOS with Homebrew");
});

test.describe("on a Mac", () => {
  test.use({ userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 Chrome/140.0.0.0" });

  test("a new workspace starts on macOS, and a link keeps its own machine", async ({ page }) => {
    await openPlayground(page);
    await expectVerdict(page, "blocked");
    await expect(verdict(page)).toContainText("on macOS");

    await openPlayground(page, workspaceWith({ command: "exit 2" }));
    await expect(verdict(page)).toContainText("on Linux");
  });
});

test.describe("on Windows", () => {
  test.use({ userAgent: "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 Chrome/140.0.0.0" });

  test("the starter blocks without Git Bash or jq, and installs from PowerShell", async ({ page }) => {
    await openPlayground(page);
    await expectVerdict(page, "blocked");
    await expect(verdict(page)).toContainText("on Windows, by its documentation");

    await page.getByRole("tab", { name: "Environment" }).click();
    await page.getByRole("combobox", { name: /^jq/ }).selectOption("Not installed");
    await page.getByLabel("Git Bash is installed").uncheck();
    await expect(verdict(page)).toContainText("on Windows without Git Bash");
    await expect(verdict(page)).not.toContainText("still running");
    await expectVerdict(page, "blocked");

    await page.getByRole("button", { name: "Export", exact: true }).click();
    await expect(page.getByRole("list", { name: "Files" })).toContainText("install-hooks.ps1");
    await page.getByRole("radio", { name: "Managed" }).click();
    await expect(page.getByRole("dialog")).toContainText("C:/Program Files/ClaudeCode/managed-settings.json");
  });
});

test("the Machines table names the line that differs, previews its run and mends it", async ({ page }) => {
  const workspace = workspaceWith({ command: "./guard.sh", files: { "guard.sh": GUARD } });
  const tests = [{ name: "Stops it", scenario: workspace.event, expected: "blocked" }];
  await openPlayground(page, { ...workspace, tests });
  const summary = page.getByRole("list", { name: "On each machine" });
  await expect(summary).toContainText(/Linux ok.*macOS differs.*Windows ok \(docs\).*claude -p ok/);
  await summary.getByRole("button", { name: "macOS differs" }).click();

  const table = page.getByRole("table", { name: "Machines" });
  await expect(table.getByRole("columnheader", { name: "Windows from docs" })).toBeVisible();
  const cell = table.getByRole("button", { name: /^Stops it on macOS/ });
  await expect(cell).toHaveAccessibleName(/No objection, differs, guard\.sh:2, .*mapfile/);
  await cell.click();
  await expectVerdict(page, "no-objection");
  await expect(verdict(page)).toContainText("on macOS");
  await page.getByRole("main").getByRole("button", { name: "Put back" }).click();
  await expectVerdict(page, "blocked");

  await table.getByRole("button", { name: "Fix: Read with a loop" }).click();
  await expect(cell).toHaveAttribute("data-state", "ok");
  await expect(summary).toContainText("macOS ok");
  await page.getByRole("button", { name: "Undo", exact: true }).last().click();
  await expect(cell).toHaveAttribute("data-state", "differs");
});
