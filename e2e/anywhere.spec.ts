import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, renameSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { serve } from "@/bin/serve.mjs";
import { encodeLink } from "@/lib/workspace/link";
import { openDialog } from "./support/files";
import { commandBox, expectVerdict, monaco, workspaceWith } from "./support/playground";

const EVERY_RUNTIME = workspaceWith({
  command: "./hook.py",
  files: {
    "hook.py":
      '#!/usr/bin/env python3\nimport subprocess, sys\nsys.exit(subprocess.call(["node", "-e", "process.exit(2)"]))\n',
  },
});

async function startServer(root) {
  const server = serve(root, 0);
  await once(server, "listening");
  const stop = () => server.close().closeAllConnections();
  return { origin: `http://127.0.0.1:${server.address().port}`, stop };
}

/** Uses the shell, jq, Monaco with its worker, Python, Node, a dialog and each kind of page. */
async function tour(page, site) {
  await page.goto(site);
  await expectVerdict(page, "blocked");
  await commandBox(page).fill("ls");
  await expectVerdict(page, "no-objection");
  await page.getByRole("tab", { name: "settings.json" }).click();
  await expect(monaco(page)).toContainText("PreToolUse");
  await expect(await openDialog(page, "Export")).toContainText("block-rm.sh");

  await page.goto(`${site}learn/`);
  await page.getByRole("link", { name: "Events", exact: true }).click();
  await page.getByRole("link", { name: /^PreToolUse/ }).click();
  await page.getByRole("link", { name: /exit 1/ }).click();
  await expectVerdict(page, "failed");

  await page.getByRole("link", { name: "Recipes", exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Recipes");
  await page.goto(`${site}#${await encodeLink(EVERY_RUNTIME)}`);
  await expectVerdict(page, "blocked", { timeout: 60_000 });
}

function watchRequests(context) {
  const requests = { all: [], missing: [] };
  context.on("request", (request) => requests.all.push(request.url()));
  context.on("response", (response) => response.status() === 404 && requests.missing.push(response.url()));
  return requests;
}

const outside = (urls, site) => urls.filter((url) => !url.startsWith(site) && !/^(blob|data):/.test(url));

test("a build for a sub-path works there, and asks for nothing outside it or from another origin", async ({
  page,
  context,
}, info) => {
  test.setTimeout(600_000);
  // Next writes the path into every page, so the pages are exported again, and only into a folder of the project.
  const env = { ...process.env, BASE_PATH: "/hookline", SITE_DIR: "out-sub-path" };
  execFileSync("npm", ["run", "pages"], { env, stdio: "pipe" });
  mkdirSync(info.outputPath("pages"));
  renameSync(env.SITE_DIR, info.outputPath("pages/hookline"));

  const { origin, stop } = await startServer(info.outputPath("pages"));
  const requests = watchRequests(context);
  await tour(page, `${origin}/hookline/`).finally(stop);
  expect(requests.all.some((url) => url.endsWith("python.wasm"))).toBe(true);
  expect(outside(requests.all, `${origin}/hookline/`)).toEqual([]);
  expect(requests.missing).toEqual([]);
});

async function untilStored(page, files) {
  const areStored = (names) =>
    Promise.all(names.map((name) => caches.match(`/generated/${name}`))).then((all) => all.every(Boolean));
  await expect.poll(() => page.evaluate(areStored, files), { timeout: 60_000 }).toBe(true);
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a lesson that was only read runs with its server gone", async ({ page }) => {
    const { origin, stop } = await startServer("out");
    await page.goto(`${origin}/learn/lifecycle/`);
    await untilStored(page, ["worker.js", "jq.wasm"]);
    stop();
    await page.goto(`${origin}/learn/stdin/`);
    await page.getByRole("button", { name: "Use the solution" }).click();
    await expect(page.getByRole("status", { name: "Checks" })).toContainText("Solved");
  });

  test("after one visit, the site works with its server gone", async ({ page }) => {
    const { origin, stop } = await startServer("out");
    await page.goto(`${origin}/#${await encodeLink(EVERY_RUNTIME)}`);
    await expectVerdict(page, "blocked", { timeout: 60_000 });
    const needed = [
      "jq.wasm",
      "problems.js",
      "python.wasm",
      "python-stdlib.zip",
      "node.js",
      "monaco/monaco.js",
      "monaco/json.worker.js",
    ];
    await untilStored(page, needed);
    await page.waitForLoadState("networkidle");
    stop();

    await page.goto(`${origin}/recipes/`);
    await page.evaluate(async () => {
      localStorage.clear();
      for (const { name } of await indexedDB.databases()) indexedDB.deleteDatabase(name);
    });
    await tour(page, `${origin}/`);
  });
});
