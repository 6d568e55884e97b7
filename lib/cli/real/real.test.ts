import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { RUN_EXAMPLES } from "@/lib/check/problems/testing/run-examples";
import { bash, SCRIPT, SETTINGS, withBash, withCommand, withHandler } from "@/lib/check/problems/testing/setups";
import { HOME } from "@/lib/machine/paths";
import { folderWith, homeWith } from "../testing/folders";
import { outcomeOf } from "../tests/outcome";
import { realBench } from "./bench";

beforeEach(() => void homeWith());

async function expectReal(workspace, expected, { root = folderWith(workspace.files), ...more } = {}) {
  const test = { name: "it", scenario: workspace[workspace.mode], expected, ...more };
  const { status, notes } = await outcomeOf(workspace, test, realBench({ root }));
  expect(status, notes.join("\n")).toBe("passed");
  return root;
}

const story = (...calls) => [{ prompt: "Go", calls }];
const write = (file_path, content) => ({ tool: "Write", input: { file_path, content } });

/** Scripted seconds really pass here. */
const waitsLong = ({ environment }) => environment.programs.some(({ seconds }) => seconds > 10);

// How much a real Node loses on exit depends on how soon the reader drains the pipe.
it.each(RUN_EXAMPLES.filter(({ rule, faulty }) => rule !== "exit-before-flush" && !waitsLong(faulty)))(
  "agrees with the playground on $rule",
  ({ faulty, shown }) => expectReal(faulty, shown),
);

it("starts a hook in the project itself when the test needs nothing else", async () => {
  expect(readdirSync(await expectReal(withCommand("touch started"), "no-objection"))).toContain("started");
});

it("shows hooks what Claude's calls did, in a copy", async () => {
  const turns = story({ tool: "Bash", input: { command: "touch ran; rm kept" } });
  const workspace = withCommand("[ -e ran ] && [ ! -e kept ] && exit 2", { event: "Stop", turns, files: { kept: "" } });
  expect(readdirSync(await expectReal(workspace, "blocked")).sort()).toEqual([".claude", "kept"]);
});

it("writes nothing through a link in the copy", async () => {
  const workspace = withCommand("grep -q new node_modules/a shared/a", {
    event: "Stop",
    turns: story(write("node_modules/a", "new"), write("shared/a", "new")),
  });
  const [root, shared] = [folderWith({ ...workspace.files, "node_modules/a": "old" }), folderWith({ a: "old" })];
  symlinkSync(shared, join(root, "shared"));
  await expectReal(workspace, "no-objection", { root });
  expect([join(root, "node_modules/a"), join(shared, "a")].map((path) => readFileSync(path, "utf8"))).toEqual([
    "old",
    "old",
  ]);
});

it("starts no command that a story writes into the settings or a script", async () => {
  const home = homeWith();
  const mark = 'touch "$HOME/started"';
  const settings = withCommand(mark, { event: "Stop" }).files[SETTINGS].text;
  const turns = story(write(".claude/settings.local.json", settings), write(SCRIPT, `#!/bin/sh\n${mark}\n`));
  await expectReal(withBash("true", { event: "Stop", turns }), "no-objection");
  expect(readdirSync(home)).toEqual([]);
});

it("gives a test its own git state, whatever the user's is", async () => {
  const workspace = withCommand('echo "$(git branch --show-current) $(git status --porcelain | xargs)." >&2; exit 2', {
    files: { a: "a", b: "b" },
  });
  const root = folderWith(workspace.files);
  execFileSync("git", ["init", "-q", "-b", "mine"], { cwd: root });
  await expectReal(workspace, "blocked", { root, says: "main ." });
  const dirty = [
    { path: "a", state: "modified" },
    { path: "b", state: "staged" },
  ];
  await expectReal(workspace, "blocked", {
    root,
    says: "topic M a A b.",
    environment: { git: { branch: "topic", dirty } },
  });
});

it("gives scripted programs their replies, with a last newline", () => {
  const programs = [
    { command: "npm", exitCode: 0 },
    { command: "npm test", exitCode: 1, stdout: "it's red" },
  ];
  return expectReal(withCommand('npm test | { read -r line && echo "$line" >&2; }; exit 2'), "blocked", {
    says: "it's red",
    environment: { programs },
  });
});

it("reads an answer that was typed by hand", () => {
  const event = { kind: "event", payload: bash("ls"), byHand: { exitCode: 2, stdout: "", stderr: "" } };
  return expectReal({ ...withHandler({}), event }, "blocked");
});

it("hands a PowerShell hook to pwsh", () =>
  expectReal(withHandler({ command: "Deny", shell: "powershell" }), "blocked", {
    environment: { programs: [{ command: "pwsh -NoProfile -NonInteractive -Command Deny", exitCode: 2 }] },
  }));

it("names the variables that a test hands to real hooks", async () => {
  const said = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => said.mockRestore());
  await expectReal(withCommand('[ "$STAGE" = live ] && exit 2'), "blocked", {
    environment: { variables: { STAGE: "live" } },
  });
  expect(said.mock.calls).toEqual([[expect.stringContaining("sets STAGE for your real hooks")]]);
});

it("writes nothing to a project that a test places among Claude Code's own folders", async () => {
  const root = folderWith({ [SETTINGS]: "mine" });
  const environment = { projectDir: `${HOME}/.claude/projects/app` };
  await expectReal(withCommand("true"), "no-objection", { root, environment });
  expect(readFileSync(join(root, SETTINGS), "utf8")).toBe("mine");
});
