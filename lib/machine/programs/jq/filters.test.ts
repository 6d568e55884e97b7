import { expect, test } from "vitest";
import { createMachine } from "../../machine";
import { nodeHost } from "../../node-host";

const projectDir = "/home/user/project";
const environment = { projectDir, cwd: "", sh: "dash", variables: {}, git: null, programs: [], uninstalled: [] };

/** The first rounds compile the filter and keep it, so the last two meet what was kept. */
async function rounds(step) {
  const script = `for value in 1 1 1 2 1; do ${step}; done 2>&1`;
  const request = { argv: ["bash", "-c", script], cwd: projectDir, env: {}, stdin: "", timeoutSeconds: 60 };
  const { stdout } = await createMachine({ files: {}, environment }, nodeHost).run(request);
  return stdout.trim().split("\n");
}

test.each([
  ["its input", `echo "{\\"a\\": $value}" | jq .a`],
  ["an input file", "echo $value > in.json; jq . in.json"],
  ["an argument", "jq -n --argjson a $value '$a'"],
  ["a positional argument", "jq -n '$ARGS.positional[0]' --jsonargs $value"],
  ["a variable", "A=$value jq -rn '$ENV.A'"],
  ["a variable read later", "A=$value jq -rn env.A"],
  ["the filter's file", "echo $value > filter.jq; jq -nf filter.jq"],
  ["a filter from a pipe", "jq -nf <(echo $value)"],
  ["a filter from stdin", "echo $value | jq -nf /dev/stdin"],
  ["a raw file", "printf $value > raw; jq -rn --rawfile a raw '$a'"],
  ["a slurped file", "echo $value > all; jq -n --slurpfile a all '$a[0]'"],
  ["a module", `echo "def a: $value;" > m.jq; jq -n -L . 'include "m"; a'`],
  ["imported data", `echo $value > d.json; jq -n -L . 'import "d" as $d; $d[0]'`],
  ["~/.jq", `echo "def a: $value;" > ~/.jq; jq -n a`],
])("a kept filter follows a change of %s", async (_, step) => {
  expect(await rounds(step)).toEqual(["1", "1", "1", "2", "1"]);
});

test("a kept filter reads the clock anew", async () => {
  const times = await rounds("sleep 10; jq -n 'now | floor'");
  expect(times.map((time) => time - times[0])).toEqual([0, 10, 20, 30, 40]);
});

test("an invalid filter is reported every time", async () => {
  const lines = await rounds("jq -n nothing_here; echo $?");
  expect(lines.filter((line) => line.includes("is not defined"))).toHaveLength(5);
  expect(lines.filter((line) => line === "3")).toHaveLength(5);
});

test("a kept filter survives other filters, and a heap that has grown", async () => {
  const step = `jq -n '[range(200000)] | length' > /dev/null; echo $value | jq -r 'tostring | sub("1"; "one")'`;
  expect(await rounds(step)).toEqual(["one", "one", "one", "2", "one"]);
});
