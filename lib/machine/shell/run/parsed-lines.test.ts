import { expect, test } from "vitest";
import { createMachine } from "../../machine";
import { nodeHost } from "../../node-host";

const environment = { projectDir: "/p", cwd: "", sh: "dash", variables: {}, git: null, programs: [], uninstalled: [] };
const run = (...argv) =>
  createMachine({ files: {}, environment }, nodeHost).run({ argv, cwd: "/p", env: {}, stdin: "", timeoutSeconds: 9 });

test.each([
  ["a function and a here-document", "f() {\n cat <<E\n$1\nE\n}\nf $LINENO\nf $LINENO"],
  ["a warning", "echo a\ncat <<E\nnever closed"],
  ["a syntax error after good lines", "echo a\nif then\necho b"],
  ["a line that is skipped", "a=(1 &)\necho $LINENO"],
])("a script with %s runs the same when it is kept", async (_, script) => {
  const first = await run("bash", "-c", script);
  expect(first.stdout).not.toBe("");
  expect(await run("bash", "-c", script)).toEqual(first);
});

test("a kept line is parsed again under another dialect or option", async () => {
  const script = '[ -z "$1" ] || shopt -s extglob\ncase a in @(a|b)) echo yes;; esac';
  expect((await run("bash", "-c", script, "bash", "on")).stdout).toBe("yes\n");
  expect((await run("bash", "-c", script)).exitCode).toBe(2);
  expect((await run("bash", "-c", "cat <<< a")).stdout).toBe("a\n");
  expect((await run("dash", "-c", "cat <<< a")).exitCode).toBe(2);
});

test("what an older bash lacks is noted in every run, and in no run of a newer one", async () => {
  const request = { argv: ["bash", "-c", "echo a &>> log"], cwd: "/p", env: {}, stdin: "", timeoutSeconds: 9 };
  const differencesOn = async (platform) =>
    (await createMachine({ files: {}, environment: { ...environment, platform } }, nodeHost).run(request)).differences;
  const first = await differencesOn("macos");
  expect(first).toMatchObject([{ id: "bash:appendBoth", line: 1 }]);
  expect((await differencesOn("linux")) ?? []).toEqual([]);
  expect(await differencesOn("macos")).toEqual(first);
});
