import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createMachine } from "@/lib/machine/machine";
import { nodeHost } from "@/lib/machine/node-host";
import { DEBIAN_PATH, inRealFolder, writeReal } from "@/lib/machine/testing/real-folder";
import { recorded } from "@/lib/machine/testing/recorded";
import { programIndex } from "@/lib/shell/unwrap";
import { WRAPPERS } from "@/lib/shell/wrappers";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { shellText } from "../testing/arbitraries";
import { DRIVERS } from "../testing/drivers";
import { RUNS_CASES } from "../testing/runs-cases";
import { EDITIONS, helperText } from "./editions";
import { runs } from "./lib/commands.mjs";
import { withTables } from "./tables";

const listed = (options) => options?.split(" ") ?? [];

/** Each wrapper bare, and with each of its options. The answer is that of Hookline's own reader. */
const WRAPPER_CASES = WRAPPERS.flatMap(({ name, valued, inert, operands = [] }) =>
  [[], ...listed(valued).map((option) => [option, "value"]), ...listed(inert).map((option) => [option])].map(
    (options) => {
      const words = [...name.split(" "), ...options, ...operands, "target"];
      return ["target", "", words[programIndex(words)] === "target", words.join(" ")];
    },
  ),
);

/** No answer is right for a jumble, but every language has to give the same one. */
const JUMBLES = fc
  .sample(shellText, { seed: 4, numRuns: 150 })
  .map((command) => ["rm", "-rf", runs(command, "rm -rf"), command]);

function runReal(program, files, script) {
  return recorded([program, files], () =>
    inRealFolder((root) => {
      for (const [path, text] of Object.entries(files)) writeReal(join(root, path), text);
      // REAL_BASH names another bash to record with, such as 3.2.
      const real = { node: process.execPath, bash: process.env.REAL_BASH }[program] ?? program;
      const env = { PATH: DEBIAN_PATH, LANG: "C.UTF-8" };
      const { stdout, stderr } = spawnSync(real, [script], { cwd: root, env, encoding: "utf8" });
      return { stdout, stderr };
    }),
  );
}

async function runOurs(program, files, script) {
  const texts = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, { text }]));
  const machine = createMachine({ ...EMPTY_WORKSPACE, files: texts }, nodeHost);
  const cwd = EMPTY_WORKSPACE.environment.projectDir;
  const request = { argv: [program, script], cwd, env: { PATH: DEBIAN_PATH }, stdin: "", timeoutSeconds: 600 };
  const { stdout, stderr, caveats } = await machine.run(request);
  expect(caveats).toEqual([]);
  return { stdout, stderr };
}

describe.each(DRIVERS)("commands.$extension", ({ extension, program, write }) => {
  it.each([
    ["answers the table of cases", RUNS_CASES],
    ["looks past the same wrappers as lib/shell", WRAPPER_CASES],
    ["reads a jumble as the other languages do", JUMBLES],
  ])("%s, under the real interpreter and ours", async (_, cases) => {
    const questions = cases.map(([name, words, , command, tool = "Bash"]) => [command, `${name} ${words}`, tool]);
    const [script, helper] = [`ask.${extension}`, `commands.${extension}`];
    const files = { [script]: write(questions), [`lib/${helper}`]: helperText(helper) };
    for (const run of [runReal, runOurs]) {
      const { stdout, stderr } = await run(program, files, script);
      const wrong = cases.filter(([, , expected], index) => stdout[index] !== (expected ? "1" : "0"));
      expect({ stderr, wrong: wrong.map((each) => JSON.stringify(each)) }, run.name).toEqual({ stderr: "", wrong: [] });
    }
  });
});

it("has each helper, with today's tables, as its latest edition", () => {
  const folder = join(import.meta.dirname, "lib");
  for (const name of readdirSync(folder)) {
    const text = readFileSync(join(folder, name), "utf8");
    expect([withTables(text), helperText(name)], "Run helpers/write.ts").toEqual([text, text]);
  }
});

it("names each edition by its text", () => {
  for (const { id, text } of EDITIONS) expect(createHash("sha256").update(text).digest("hex").slice(0, 8)).toBe(id);
});
