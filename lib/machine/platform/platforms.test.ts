import { describe, expect, test } from "vitest";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";
import { createMachine } from "../machine";
import { nodeHost } from "../node-host";
import { diskPath } from "../paths";
import { namedCases } from "../testing/named-cases";
import { platformOfBrowser } from "./names";

const CHOICES = {
  linux: {},
  macos: { platform: "macos" },
  homebrew: { platform: "macos", homebrew: true },
  windows: { platform: "windows" },
};

function run(choice, script) {
  const environment = { ...DEFAULT_ENVIRONMENT, ...choice, git: null };
  const machine = createMachine({ files: { "hook.sh": { text: script } }, environment }, nodeHost);
  const cwd = diskPath(".", environment);
  return machine.run({
    argv: [choice.platform === "windows" ? "/bin/bash" : "bash", "hook.sh"],
    cwd,
    env: {},
    stdin: "{}\n",
    timeoutSeconds: 60,
  });
}

// Each case is a script, then a line `> machine: output` for each machine, with ⏎ for a line break.
describe.each(["bash", "utilities", "apple-sources", "runtimes", "windows"])("%s", (file) => {
  for (const [name, text] of namedCases(new URL(`testing/${file}.txt`, import.meta.url))) {
    const script = text.replace(/^> .*\n?/gm, "");
    for (const [, machine, output] of text.matchAll(/^> (\w+): ?(.*)$/gm)) {
      test(`${name}, on ${machine}`, async () => {
        const { stdout, stderr, caveats } = await run(CHOICES[machine], script);
        expect(stdout.trimEnd().replaceAll("\n", "⏎"), stderr).toBe(output);
        expect(caveats).toEqual([]);
      });
    }
  }
});

test("a run notes each difference at its line, with a portable spelling", async () => {
  const script = `mapfile -t a\ngrep -P x f\ntimeout 1 true\npython3 -c 'from datetime import UTC'\njq -n trim\nls |& cat`;
  const { differences } = await run(CHOICES.macos, script);
  const ids = ["bash:mapfile", "grep:-P", "program:timeout", "python:datetime.UTC", "jq:trim/0", "bash:pipeBoth"];
  const file = "/Users/user/project/hook.sh";
  expect(differences).toMatchObject(
    ids.map((id, index) => ({ id, file, line: index + 1, portable: expect.any(String) })),
  );
});

test("on Linux, a run notes what only a Mac takes", async () => {
  const { differences, caveats } = await run(CHOICES.linux, "sed -i '' s/a/b/ hook.sh\ntail -r hook.sh");
  expect(differences).toMatchObject([
    { id: "sed:bsd", line: 1 },
    { id: "tail:bsd", line: 2 },
  ]);
  expect(caveats).toEqual([]);
});

test("a portable script meets no difference", async () => {
  const script = `set -eu; a=(); c=$(jq -r '{a: (.b // 1)} | .a'); case $c in 1) echo "\${c/1/2}" ;; esac | grep -E '[0-9]+'`;
  expect(await run(CHOICES.macos, script)).toMatchObject({ stdout: "2\n", differences: [] });
});

test.each([
  ["linux", "python -c 1", /no `python`/],
  ["macos", "cut -w -f1 hook.sh", /option -w/],
  ["macos", "grep -oE 'a+?' hook.sh", /regular expression/],
  ["windows", `node -e 'child_process.execSync("echo $HOME")'`, /cmd.exe/],
  ["macos", "echo É | tr '[:upper:]' '[:lower:]'", /not ASCII/],
  ["linux", "git init -q; git -c color.ui=always branch", /color.ui=always/],
  ["linux", "git init -q; git -c diff.noprefix diff", /diff.noprefix=true/],
  ["macos", "zsh -c true", /no zsh/],
])("on %s, %s has a caveat", async (machine, script, message) => {
  expect((await run(CHOICES[machine], script)).caveats).toMatchObject([{ message: expect.stringMatching(message) }]);
});

test("a visitor's system is read from the browser", () => {
  expect(platformOfBrowser("Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)")).toBe("macos");
  expect(platformOfBrowser("Mozilla/5.0 (Windows NT 10.0; Win64; x64)")).toBe("windows");
  expect(platformOfBrowser("Mozilla/5.0 (X11; CrOS x86_64)")).toBe("linux");
});
