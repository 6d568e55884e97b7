import { expect, test } from "@playwright/test";
import { commandBox, expectVerdict, openPlayground, verdict, workspaceWith } from "./support/playground";

const region = (page, name) => page.getByRole("region", { name, exact: true });

const PYTHON_GUARD = `#!/usr/bin/env -S uv run --script
# /// script
# dependencies = []
# ///
import json, subprocess, sys, time
from rules import FORBIDDEN
command = json.load(sys.stdin)["tool_input"]["command"]
if FORBIDDEN in command:
    branch = subprocess.check_output("git branch --show-current", shell=True, text=True).strip()
    print("Not on", branch, "in", time.strftime("%Z %z"), file=sys.stderr)
    sys.exit(2)
`;

test.use({ timezoneId: "Asia/Tokyo" });

test("a shell hook fetches no interpreter", async ({ page }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await openPlayground(page);
  expect(fetched.filter((url) => /generated\/(python|node)/.test(url))).toEqual([]);
});

test("Python loads with a progress bar, and then judges each edit", async ({ page }) => {
  await page.route("**/generated/python.wasm", async (route) => {
    await expect(page.getByRole("progressbar", { name: /Loading Python/ })).toBeVisible();
    await route.continue();
  });
  await openPlayground(
    page,
    workspaceWith({ command: "./guard.py", files: { "guard.py": PYTHON_GUARD, "rules.py": "FORBIDDEN = 'rm'" } }),
  );
  await expectVerdict(page, "blocked");
  await expect(region(page, "Claude sees")).toContainText("Not on main in UTC +0000");
  await commandBox(page).fill("ls");
  await expectVerdict(page, "no-objection");
});

test("a failed download is named, and tried again on the next edit", async ({ page }) => {
  await page.route("**/generated/node.js", (route) => route.abort());
  await openPlayground(page, workspaceWith({ command: "node -e 'process.exit(2)'" }));
  await expect(verdict(page)).toContainText("Could not download");
  await page.unroute("**/generated/node.js");
  await commandBox(page).fill("ls");
  await expectVerdict(page, "blocked");
});

test("a Python traceback names the script's line", async ({ page }) => {
  const files = { "hook.py": "import json, sys\njson.load(sys.stdin)['params']\n" };
  await openPlayground(page, workspaceWith({ command: "python3 hook.py", files }));
  await expectVerdict(page, "failed");
  await expect(page.getByText(/hook\.py", line 2/).first()).toBeAttached();
});

test("TypeScript, Python and the shell share one disk and call each other", async ({ page }) => {
  const files = {
    "hook.ts": `import { execSync } from "node:child_process";
      import { appendFile } from "node:fs/promises";
      const { tool_name }: { tool_name: string } = await Bun.stdin.json();
      await appendFile("note", tool_name);
      console.error(execSync("python3 shout.py | tr S Z").toString().trim(), new Date(0).getHours());
      process.exitCode = 2;`,
    "shout.py": "print(open('note').read().upper())",
  };
  await openPlayground(page, workspaceWith({ command: "bun hook.ts", files }));
  await expect(region(page, "Claude sees")).toContainText("BAZH 0");
});

test("a rejection that nothing handles fails the hook, at its line", async ({ page }) => {
  const files = { "hook.js": "setTimeout(() => process.exit(2), 10);\nPromise.reject(new Error('no'));\n" };
  await openPlayground(page, workspaceWith({ command: "node hook.js", files }));
  await expectVerdict(page, "failed");
  await expect(page.getByText(/hook\.js:2/).first()).toBeAttached();
});

test("both languages can catch a failed system call", async ({ page }) => {
  const files = {
    "hook.py": "try: open('missing')\nexcept OSError as error: print(type(error).__name__)",
    "hook.js": "try { require('fs').readFileSync('missing') } catch (error) { console.log(error.code) }",
  };
  await openPlayground(page, workspaceWith({ command: "echo $(python3 hook.py) $(node hook.js) >&2; exit 2", files }));
  await expect(region(page, "Claude sees")).toContainText("FileNotFoundError ENOENT");
});
