import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { writeTree } from "./support/files";
import { expectVerdict } from "./support/playground";

let folder;
const npx = (...args) => spawnSync("npx", ["--no", "--", "hookline", ...args], { cwd: folder, encoding: "utf8" });

// One worker, so that the package is packed and installed once.
test.describe.configure({ mode: "default" });

test.beforeAll(() => {
  test.setTimeout(600_000);
  folder = mkdtempSync(join(tmpdir(), "hookline-package-"));
  writeFileSync(join(folder, "package.json"), "{}");
  // Before version 11, npm runs `prepare` on packing whatever it is told, which would rebuild the site under other tests.
  const manifest = JSON.parse(readFileSync("package.json", "utf8"));
  const source = writeTree(join(folder, "source"), { "package.json": JSON.stringify({ ...manifest, scripts: {} }) });
  for (const path of manifest.files) cpSync(path, join(source, path), { recursive: true });
  execFileSync("npm", ["pack", "--pack-destination", folder], { cwd: source, stdio: "pipe" });
  const tarball = readdirSync(folder).find((name) => name.endsWith(".tgz"));
  execFileSync("npm", ["install", "--offline", `./${tarball}`], { cwd: folder, stdio: "pipe" });
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("the installed package serves the site on loopback, and nothing but the site", async ({ page, request }) => {
  const server = spawn(join(folder, "node_modules/.bin/hookline"), ["--port", "0"]);
  try {
    const [site] = String((await once(server.stdout, "data"))[0]).match(/http:\/\/127\.0\.0\.1:\d+\//);
    await page.goto(site);
    await expectVerdict(page, "blocked");
    expect((await request.get(`${site}events/Stop`)).url()).toBe(`${site}events/Stop/`);
    for (const path of ["..%2fpackage.json", "%00", "%", "nothing/"])
      expect((await request.get(site + path)).status()).toBe(404);
    expect(npx("--port", new URL(site).port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("is in use"),
    });
  } finally {
    server.kill();
  }
});

test("it explains its options, and refuses bad ones", () => {
  expect(npx("--help")).toMatchObject({ status: 0, stdout: expect.stringContaining("--port") });
  expect(npx("--port", "web")).toMatchObject({ status: 1, stderr: expect.stringContaining("not a port") });
  expect(npx("--host", "x")).toMatchObject({ status: 1, stderr: expect.stringContaining("Usage") });
});
