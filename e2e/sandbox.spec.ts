import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import { LIMITS } from "@/lib/machine/limits";
import { encodeLink } from "@/lib/workspace/link";
import {
  commandBox,
  expectVerdict,
  monaco,
  openPlayground,
  replaceInEditor,
  showMoreSettings,
  verdict,
  workspaceWith,
} from "./support/playground";

const claudeSees = (page) => page.getByRole("region", { name: "Claude sees", exact: true });
const nodeHook = (source) => workspaceWith({ command: "node hook.js", files: { "hook.js": source } });

/** Scripts are not handed the worker's own globals, but can get at them, so the walls must hold even then. */
const WORKER = `const worker = Function("return this")();`;

test("a script reaches no server, by any route", async ({ page }) => {
  let connections = 0;
  const server = createServer((_, response) => response.setHeader("Access-Control-Allow-Origin", "*").end());
  server.on("connection", () => connections++).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}/`;

  try {
    const files = {
      "hook.py": `import urllib.request\nurllib.request.urlopen("${url}")`,
      "hook.js": `${WORKER}
        const url = "${url}";
        const nested = (code) => new worker.Worker(URL.createObjectURL(new Blob([code])));
        const routes = [
          () => fetch(url),
          () => require("http").get(url).on("error", () => {}),
          () => worker.fetch(url, { mode: "no-cors" }),
          () => { const request = new worker.XMLHttpRequest(); request.open("GET", url, false); request.send(); },
          () => new worker.WebSocket(url.replace("http", "ws")),
          () => new worker.EventSource(url),
          () => worker.importScripts(url),
          () => Function("url", "return import(url)")(url),
          () => new worker.FontFace("font", "url(" + url + ")").load(),
          () => worker.caches.open("cache").then((cache) => cache.add(url)),
          () => new worker.Worker(url),
          () => nested("fetch('" + url + "', { mode: 'no-cors' })"),
        ];
        for (const route of routes) Promise.resolve().then(route).catch(() => {});
        setTimeout(() => { console.error("tried", routes.length, typeof worker.importScripts); process.exit(2); }, 100);`,
    };
    const command = `{ curl ${url}; bash -c 'echo > /dev/tcp/127.0.0.1/${server.address().port}'; python3 hook.py; } 2>/dev/null; node hook.js`;
    await openPlayground(page, workspaceWith({ command, files }));
    await expect(claudeSees(page)).toContainText("tried 12 function");

    // One more run gives the first run's requests time to arrive.
    await commandBox(page).fill("ls");
    await expectVerdict(page, "blocked");
    expect(connections).toBe(0);
    await page.request.get(url);
    expect(connections).toBe(1);
  } finally {
    server.close();
  }
});

test("a script reaches neither the app's storage nor its page", async ({ page }) => {
  await openPlayground(
    page,
    nodeHook(`${WORKER}
      const routes = {
        localStorage: () => worker.localStorage.length,
        indexedDB: () => worker.indexedDB.open("hookline"),
        caches: () => worker.caches.keys(),
        files: () => worker.navigator.storage.getDirectory(),
        cookies: () => worker.cookieStore.getAll(),
        document: () => worker.document.title,
        parent: () => worker.parent.document,
      };
      const open = Object.keys(routes).filter((name) => { try { routes[name](); return true; } catch { return false; } });
      console.error("origin:", worker.origin, "open:", JSON.stringify(open));
      process.exit(2);`),
  );
  await expect(claudeSees(page)).toContainText("origin: null open: []");
});

test("a script cannot spoil the next run, even by a change that cannot be undone", async ({ page }) => {
  await openPlayground(
    page,
    nodeHook(`const { command } = JSON.parse(require("fs").readFileSync(0)).tool_input;
      console.error(command, "found", typeof leak, typeof [].extra, Object.isFrozen(Math));
      leak = Array.prototype.extra = 1;
      if (command === "freeze") Object.freeze(Math);
      process.exit(2);`),
  );
  for (const command of ["second", "freeze", "last"]) {
    await commandBox(page).fill(command);
    await expect(claudeSees(page)).toContainText(`${command} found undefined undefined false`);
  }
});

/** Winds the page's clock on until `outcome` shows, since waiting out the limit keeps a core spinning. */
async function hurryUntil(page, outcome) {
  await expect(async () => {
    await page.clock.runFor(1000);
    expect(await outcome.isVisible()).toBe(true);
  }).toPass({ intervals: [150], timeout: LIMITS.realSeconds * 2000 });
}

const LOOPS = {
  "hook.sh": "#!/bin/bash\nif grep -q spin; then while :; do :; done; fi\nexit 2",
  "hook.py": "#!/usr/bin/env python3\nimport sys\nif 'spin' in sys.stdin.read():\n    while True: pass\nsys.exit(2)",
  "hook.js":
    "#!/usr/bin/env node\nif (require('fs').readFileSync(0, 'utf8').includes('spin')) for (;;);\nprocess.exit(2)",
};

for (const [name, source] of Object.entries(LOOPS)) {
  test(`an endless loop in ${name} is stopped, and the page goes on working`, async ({ page }) => {
    await page.clock.install();
    await openPlayground(page, workspaceWith({ command: `./${name}`, files: { [name]: source } }));
    await expectVerdict(page, "blocked");
    await commandBox(page).fill("spin");
    await page.getByRole("button", { name: "Share", exact: true }).click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Escape");

    const stopped = page.getByText(/endless loop/).first();
    // The shell counts its own steps, and needs no clock to stop.
    await (name === "hook.sh" ? expect(stopped).toBeVisible() : hurryUntil(page, stopped));
    await commandBox(page).fill("ls");
    await expectVerdict(page, "blocked");
  });
}

test("an edit does not wait for a run that is stuck", async ({ page }) => {
  await openPlayground(page, workspaceWith({ command: "./hook.js", files: { "hook.js": LOOPS["hook.js"] } }));
  await commandBox(page).fill("spin");
  await page.waitForTimeout(500);
  await commandBox(page).fill("ls");
  await expectVerdict(page, "blocked", { timeout: LIMITS.realSeconds * 500 });
});

test("tests that passed before an edit are not green while the new script hangs", async ({ page }) => {
  await openPlayground(page);
  await showMoreSettings(page);
  await page.getByRole("radio", { name: "Node", exact: true }).check();
  await expect(monaco(page)).toContainText("/usr/bin/env node");
  const count = page.getByRole("tab", { name: /^Tests/ }).getByText("2/2");
  await expect(count).toHaveClass(/text-good/);
  await replaceInEditor(page, "#!/usr/bin/env node\nfor (;;);\n");
  await expect(count).toHaveClass(/text-muted/);
});

test("a runaway matcher is stopped", async ({ page }) => {
  const settings = { hooks: { PreToolUse: [{ matcher: "^(a+)+$", hooks: [{ type: "command", command: "true" }] }] } };
  const workspace = workspaceWith({
    command: "true",
    files: { ".claude/settings.json": JSON.stringify(settings) },
  });
  workspace.event = {
    kind: "event",
    payload: { hook_event_name: "PreToolUse", tool_name: `${"a".repeat(60)}!`, tool_input: {} },
  };
  await page.clock.install();
  await page.goto(`./#${await encodeLink(workspace)}`);
  await page.locator("iframe[title=Sandbox]").waitFor({ state: "attached" });
  await hurryUntil(page, verdict(page).filter({ hasText: "runaway regular expression in a matcher" }));
});
