import { mkdirSync, writeFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { bash, call, session, user } from "@/lib/check/replay/testing/rows";
import { decodeLink } from "@/lib/workspace/link";
import { openDialog } from "./support/files";
import { expectVerdict, openPlayground, replaceInEditor, workspaceWith } from "./support/playground";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const answer = (page) => page.getByRole("status", { name: "Replay" }).and(page.locator("[aria-busy=false]"));
const table = (page) => page.getByRole("table", { name: "Replayed calls" });
const details = (page) => page.getByRole("region", { name: "Replayed call" });
const jsonl = (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join("");
const upload = (name, rows) => ({ name, mimeType: "text/plain", buffer: Buffer.from(jsonl(rows)) });

const guard = (word) =>
  `#!/bin/bash\nif jq -r .tool_input.command | grep -q '${word}'; then echo No. >&2; exit 2; fi\n`;
const hooked = (text, name = "guard.sh") =>
  workspaceWith({ command: `"$CLAUDE_PROJECT_DIR"/${name}`, files: { [name]: text } });

async function openHistory(page, workspace) {
  await openPlayground(page, workspace);
  await page.getByRole("tab", { name: "History" }).click();
}

/** Every value in localStorage, sessionStorage and IndexedDB. */
const stored = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const values = [{ ...localStorage }, { ...sessionStorage }, location.href];
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        values.push(await result(database.transaction(store).objectStore(store).getAll()));
      database.close();
    }
    return JSON.stringify(values);
  });

test("replays a folder, explains a row, shows what an edit changed, and keeps only a saved test", async ({
  page,
}, info) => {
  const folder = info.outputPath("projects");
  const refused = { is_error: true, content: "The user doesn't want to proceed with this tool use." };
  const shop = session("a", [
    user("PRIVATE prompt"),
    call("1", "Bash", { command: "rm -rf PRIVATE" }, refused),
    bash("2", "git push --token=abc123def456"),
  ]);
  const blog = session("b", bash("3", "ls PRIVATE"), { cwd: "/Users/ada/blog" });
  mkdirSync(`${folder}/one`, { recursive: true });
  writeFileSync(`${folder}/one/a.jsonl`, `${jsonl(shop)}{"broken\n`);
  writeFileSync(`${folder}/b.jsonl`, jsonl(blog));

  await openHistory(page, hooked(guard("rm -rf")));
  await page.getByLabel("Folder of transcripts").setInputFiles(folder);
  await expect(answer(page)).toHaveText("3 calls in 2 sessions: 1 blocked.");
  await page.getByText("1 broken line skipped").click();
  await expect(page.getByText("projects/one/a.jsonl, line 6")).toBeVisible();

  await table(page).getByRole("button", { name: "rm -rf PRIVATE" }).click();
  await expectVerdict(page, "blocked");
  await expect(details(page)).toContainText("You refused the call.");
  await expect(details(page).getByRole("region", { name: "Why" })).toContainText("exited 2");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await details(page).getByRole("button", { name: "Open in One call" }).click();
  await page.getByRole("button", { name: "Save as test" }).click();
  await expect(page.getByRole("dialog")).toContainText("can hold secrets");
  await page.getByRole("button", { name: "Cancel" }).click();
  const share = await openDialog(page, "Share");
  await share.getByRole("radio", { name: "Everything" }).check();
  const link = share.getByRole("textbox", { name: "Link" });
  await expect(link).toHaveValue(/#v=1/);
  expect(JSON.stringify(await decodeLink(new URL(await link.inputValue()).hash))).not.toContain("PRIVATE");
  await page.keyboard.press("Escape");
  await page.getByRole("tab", { name: "History" }).click();

  await page.getByRole("button", { name: "Show the editor" }).click();
  await replaceInEditor(page, guard("push"));
  const changes = page.getByRole("region", { name: "Changes" });
  await expect(changes).toContainText("1 newly let through");
  await changes.getByRole("button", { name: "1 newly blocked" }).click();
  await table(page).getByRole("button", { name: "git push" }).click();
  await details(page).getByRole("button", { name: "Should be blocked" }).click();
  await expect(page.getByRole("dialog")).toContainText("looks like a password or key");
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect.poll(() => stored(page)).toContain("git push --token");
  expect(await stored(page)).not.toContain("PRIVATE");

  await page.getByRole("button", { name: "2 projects" }).click();
  await page.getByLabel("/Users/ada/blog").uncheck();
  await expect(page.getByText("2 calls in 1 session: 1 blocked.")).toBeVisible();
  await page.getByLabel("First day").fill("2026-02-01");
  await page.getByRole("button", { name: "Done" }).click();
  await expect(answer(page)).toContainText("no calls");
});

test("Import sends a transcript to History, where a row is explained with what its session kept", async ({ page }) => {
  const secondTime = `#!/usr/bin/env node
const fs = require("fs");
if (fs.existsSync("/tmp/seen")) process.exit(2);
fs.writeFileSync("/tmp/seen", "");
`;
  await openPlayground(page, hooked(secondTime, "once.cjs"));
  await page.getByRole("button", { name: "Import" }).click();
  await page
    .getByLabel("Files to import")
    .setInputFiles([
      upload("a.jsonl", session("a", [bash("1", "first"), bash("2", "second")])),
      upload("b.jsonl", session("b", bash("3", "other"))),
    ]);
  await expect(answer(page)).toHaveText("3 calls in 2 sessions: 1 blocked.");
  await table(page).getByRole("button", { name: "second" }).click();
  await expectVerdict(page, "blocked");
  await expect(details(page)).toContainText("came earlier in the session");
});

test("the sample and pasted lines need no files, and a replay can be stopped", async ({ page }) => {
  const mayHang = `#!/usr/bin/env node
const { command = "" } = JSON.parse(require("fs").readFileSync(0, "utf8")).tool_input;
while (command === "hang");
process.exit(command.startsWith("rm -rf") ? 2 : 0);
`;
  await openHistory(page, hooked(mayHang, "guard.cjs"));
  await page.getByRole("button", { name: "Try a made-up sample" }).click();
  await expect(answer(page)).toHaveText(/^\d+ calls in 6 sessions: \d+ blocked/);
  await page.getByRole("button", { name: "Clear" }).click();

  await page.getByRole("button", { name: "Paste commands or paths" }).click();
  const box = page.getByLabel("Commands or paths, one to a line");
  await box.fill("rm -rf build\nls\n.env");
  await expect(answer(page)).toHaveText("3 calls: 1 blocked.");
  await page.getByLabel("Search the calls").fill("env");
  await expect(table(page).getByRole("row")).toHaveText([/Verdict/, /No objection.*\.env/]);
  await page.getByRole("button", { name: "Show all" }).click();

  await box.fill(`${"ls\n".repeat(100)}hang`);
  await expect(page.getByRole("status", { name: "Replay" })).toContainText("100 calls");
  await page.getByRole("button", { name: "Stop the replay" }).click();
  await expect(answer(page)).toContainText("Stopped at");
  expect(await table(page).getByRole("row").count()).toBeLessThan(80);
});
