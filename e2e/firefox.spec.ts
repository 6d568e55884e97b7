import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { encodeLink } from "@/lib/workspace/link";
import { findFirefox } from "@/scripts/find-program";
import { workspaceWith } from "./support/playground";

// Playwright drives only its own patched Firefox. Puppeteer drives the one that people have.
const executablePath = findFirefox();
test.skip(!executablePath, "Firefox is not on PATH, and FIREFOX_PATH is not set.");

// Firefox is slow to start, so one worker starts it once.
test.describe.configure({ mode: "default", timeout: 180_000 });

let browser;
let page;
test.beforeAll(async () => {
  browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    defaultViewport: { width: 1440, height: 900 },
  });
});
test.beforeEach(async () => {
  page = await (await browser.createBrowserContext()).newPage();
  page.setDefaultTimeout(60_000);
});
test.afterEach(() => page.browserContext().close());
test.afterAll(() => browser.close());

const verdictIs = (kind) => page.waitForSelector(`[data-verdict=${kind}][aria-busy=false]`);
const textOf = (selector) =>
  page.waitForSelector(selector).then((element) => element.evaluate(({ textContent }) => textContent));

test("Firefox runs the starter, follows an edit in Monaco, and exports", async ({ baseURL }, info) => {
  await page.goto(baseURL);
  await verdictIs("blocked");
  await page.locator(".monaco-editor .view-line:nth-child(3)").click();
  await page.keyboard.type("exit 1");
  await verdictIs("failed");
  await page.screenshot({ path: info.outputPath("firefox.png") });
  await page.locator("header button::-p-text(Export)").click();
  expect(await textOf("dialog[open]")).toContain("block-rm.sh");
});

test("Firefox runs Python and Node, inside the same walls", async ({ baseURL }) => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on("connection", () => connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const files = {
    "hook.py": '#!/usr/bin/env python3\nimport subprocess, sys\nsys.exit(subprocess.call(["node", "hook.js"]))\n',
    "hook.js": `const worker = Function("return this")();
      const url = "http://127.0.0.1:${server.address().port}/";
      const routes = {
        request() { const request = new worker.XMLHttpRequest(); request.open("GET", url, false); request.send(); },
        script: () => worker.importScripts(url),
        storage: () => worker.indexedDB.open("hookline"),
      };
      const open = Object.keys(routes).filter((name) => { try { routes[name](); return true; } catch { return false; } });
      console.error("origin:", worker.origin, "open:", JSON.stringify(open));
      process.exit(2);`,
  };
  try {
    await page.goto(`${baseURL}/#${await encodeLink(workspaceWith({ command: "./hook.py", files }))}`);
    await verdictIs("blocked");
    expect(await textOf("[aria-label='Claude sees']")).toContain("origin: null open: []");
    expect(connections).toBe(0);
  } finally {
    server.close();
  }
});
