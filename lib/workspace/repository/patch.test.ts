import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { addComposedHook } from "@/lib/workspace/compose/hooks";
import { finish } from "@/lib/workspace/steps";
import { SEEDED, SETTINGS, workspaceOf } from "@/lib/workspace/testing/workspaces";
import { reviewChanges } from "./review";
import { read } from "./testing/repositories";

function applied(files, patch) {
  const folder = mkdtempSync(join(tmpdir(), "hookline-patch-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, { text, executable }] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text, { mode: executable ? 0o755 : 0o644 });
  }
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: "1", GIT_CEILING_DIRECTORIES: dirname(folder) };
  execFileSync("git", ["apply"], { cwd: folder, input: patch, env, stdio: "pipe" });
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  const fileAt = (path) => ({ text: readFileSync(path, "utf8"), executable: (statSync(path).mode & 0o100) !== 0 });
  return Object.fromEntries(paths.map((path) => [path.normalize(), fileAt(join(folder, path))]));
}

it("writes a patch that git applies, whatever the names, line ends and run bits", () => {
  const piece = fc.constantFrom(
    "a",
    "b\n",
    "\n",
    "\r\n",
    "\r",
    "\uFEFF",
    "-- a\n",
    "++ b\n",
    "\\ c",
    "é ",
    "@@ -1 +1 @@\n",
  );
  const file = fc.record({ text: fc.string({ unit: piece, maxLength: 14 }), executable: fc.boolean() });
  const name = fc.constantFrom("a.sh", "my hook.sh", 'q"uote', "é ü.py", "-x", "a b/c d", "it's $a", "end ", " b/x");
  const side = fc.option(file, { nil: undefined, freq: 4 });
  const rows = fc.sample(fc.tuple(name, side, side, fc.nat(4)), { ...SEEDED, numRuns: 300 });
  const [before, after] = [{}, {}];
  rows.forEach(([path, was, now, onlyMode], index) => {
    if (was) before[`${index}/${path}`] = was;
    if (now) after[`${index}/${path}`] = was && onlyMode === 0 ? { ...now, text: was.text } : now;
  });
  const long = (word) => ({
    text: `1\n2\n3\n4\n${Array.from({ length: 500 }, (_, n) => `${word} ${n}\n`).join("")}5\n6\n7\n8`,
    executable: false,
  });
  Object.assign(before, { long: long("old") });
  Object.assign(after, { long: long("new"), "long and new": long("new") });

  const { patches } = finish(
    reviewChanges({ ...workspaceOf({}), files: after, baseline: { roots: [], files: before } }),
  );
  expect(applied(before, patches[0].text)).toEqual(after);
});

it("describes the change, and warns of a script that is left out", async () => {
  const { workspace } = addComposedHook((await read({ [SETTINGS]: "{}\n" })).workspace);
  const [script] = Object.keys(workspace.rules);
  const { patches, warnings } = finish(reviewChanges(workspace));
  expect([patches[0].description, warnings]).toEqual([
    expect.stringMatching(/^Add the PreToolUse hook block-[^]*forms and 2 tests/),
    [],
  ]);
  expect(finish(reviewChanges(workspace, new Set([script]))).warnings.join()).toContain("will not be there");
});
