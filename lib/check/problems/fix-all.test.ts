import { describe, expect, it } from "vitest";
import { listHooks } from "@/lib/claude/settings/entries";
import { canExtract } from "@/lib/workspace/extract/command-line";
import { extractScript } from "@/lib/workspace/extract/extract";
import { findProblems } from "./find-problems";
import { applyFix } from "./fix";
import { fixAll } from "./fix-all";
import { groupProblems } from "./order";
import {
  bash,
  problemsOf,
  REFUSE,
  run,
  SCRIPT,
  SETTINGS,
  START,
  withBash,
  withCommand,
  withGroups,
  withHandler,
} from "./testing/setups";

const verdictOf = async (workspace, command) =>
  (await run(workspace, { kind: "event", payload: bash(command) })).verdict.kind;
const commandsOf = (workspace) => listHooks(workspace).map(({ handler }) => handler.command);
const LONG_GUARD = `cmd=$(jq -r '.tool_input.command'); if [[ "$cmd" == *'git push'* ]]; then echo 'Blocked: open a pull request' >&2; exit 1; fi`;

describe("a set-up with one slip many times over", () => {
  const hooks = Array.from({ length: 60 }, (_, index) => ({
    type: "command",
    command: `$CLAUDE_PROJECT_DIR/${SCRIPT} ${index}`,
  }));
  const guard = { type: "command", command: "grep -q sudo && { echo Blocked >&2; exit 1; }; exit 0" };
  const workspace = withGroups([{ hooks: [...hooks, guard] }], { files: { [SCRIPT]: "#!/bin/sh\n" } });

  it("lists the guard that does not block above one group of the rest", () => {
    const groups = groupProblems(findProblems(workspace));
    expect(groups.map((group) => [group[0].rule, group.length])).toEqual([
      ["exit-1-does-not-block", 1],
      ["unquoted-placeholder", 60],
    ]);
  });

  it("is mended whole, or for one rule", async () => {
    const { workspace: mended, fixed, left } = await fixAll(workspace, findProblems);
    expect([fixed.length, left]).toEqual([61, []]);
    expect(commandsOf(mended).slice(0, 60)).toEqual(hooks.map((_, index) => `${START} ${index}`));
    const some = await fixAll(workspace, findProblems, ({ rule }) => rule === "unquoted-placeholder");
    expect(some.left.map(({ rule }) => rule)).toEqual(["exit-1-does-not-block"]);
  });
});

it("leaves to the author a fix that would send a secret", async () => {
  const workspace = withGroups([
    { hooks: [{ type: "http", url: "https://example.com", headers: { "X-Key": "$KEY" } }] },
  ]);
  expect(await fixAll(workspace, findProblems)).toMatchObject({
    workspace,
    fixed: [],
    left: [{ fix: { isChoice: true } }],
  });
});

it("points at the column, in a script and inside a JSON string", () => {
  const at = (workspace) => {
    const [{ file, line, column }] = findProblems(workspace);
    return workspace.files[file].text.split("\n")[line - 1].slice(column - 1);
  };
  expect(at(withBash('  echo "$CLAUDE_SESSION_ID"'))).toBe('$CLAUDE_SESSION_ID"');
  expect(at(withCommand('echo "é" "$CLAUDE_SESSION_ID"'))).toBe('$CLAUDE_SESSION_ID\\""');
});

describe("a fix to a command longer than a line", () => {
  it("makes a script that is named for what it does", async () => {
    const { workspace, left } = await fixAll(withCommand(LONG_GUARD), problemsOf);
    expect(left).toEqual([]);
    expect(commandsOf(workspace)).toEqual(['"$CLAUDE_PROJECT_DIR"/.claude/hooks/block-git-push.sh']);
    expect(workspace.files[".claude/hooks/block-git-push.sh"]).toEqual({
      executable: true,
      text: `#!/usr/bin/env bash
cmd=$(jq -r '.tool_input.command')
if [[ "$cmd" == *'git push'* ]]; then
  echo 'Blocked: open a pull request' >&2
  exit 2
fi
`,
    });
    expect([await verdictOf(workspace, "git push"), await verdictOf(workspace, "ls")]).toEqual([
      "blocked",
      "no-objection",
    ]);
  });

  it("gives two alike a script each", async () => {
    const hooks = ["", " "].map((end) => ({ type: "command", command: LONG_GUARD + end }));
    const { workspace } = await fixAll(withGroups([{ hooks }]), findProblems);
    expect(new Set(commandsOf(workspace).filter((command) => command.endsWith(".sh"))).size).toBe(2);
  });

  it("hides no other problem in the script", async () => {
    const command = `[[ -n "$FILE" ]] && cd $CLAUDE_PROJECT_DIR && npx prettier --write --log-level silent --ignore-unknown "$FILE"`;
    const { workspace } = await fixAll(withCommand(command, { event: "PostToolUse" }), findProblems);
    expect(workspace.files[".claude/hooks/run-prettier.sh"].text).toMatch(
      /bash\nFILE=\$\(jq[^]*cd "\$CLAUDE_PROJECT_DIR"/,
    );
  });

  it("never nests quotes, even in a short one", () => {
    const workspace = withCommand("[[ -n 'a' ]]");
    expect(applyFix(workspace, findProblems(workspace)[0].fix).files[SETTINGS].text).not.toContain("bash -c");
  });
});

describe("moving a command to a script", () => {
  it.each([
    [{ command: `grep -q sudo && { ${REFUSE}; }; exit 0` }, "block-sudo.sh", "#!/bin/sh"],
    [{ command: "bash", args: ["-c", "[[ $(cat) != *sudo* ]] || exit 2"] }, "block-sudo.sh", "#!/usr/bin/env bash"],
    [
      { command: `python3 -c "import sys; sys.exit(2 * ('sudo' in input()))"` },
      "block-sudo.py",
      "#!/usr/bin/env python3",
    ],
    [
      { command: `node -e 'process.exit(/sudo/.test(require("fs").readFileSync(0)) * 2)'` },
      "on-pre-tool-use.cjs",
      "#!/usr/bin/env node",
    ],
  ])("keeps what %j does", async (handler, name, shebang) => {
    const before = withHandler({ ...handler, timeout: 5 });
    const { workspace, path } = extractScript(before, listHooks(before)[0]);
    expect(path).toBe(`.claude/hooks/${name}`);
    expect(workspace.files[path].text.split("\n")[0]).toBe(shebang);
    expect([await verdictOf(workspace, "sudo ls"), await verdictOf(workspace, "ls")]).toEqual([
      "blocked",
      "no-objection",
    ]);
    const [after] = listHooks(workspace);
    expect([after.handler.timeout, canExtract(workspace, after)]).toEqual([5, false]);
  });
});

it("gives a statement that it adds a line of its own, in a command of several lines", async () => {
  const { workspace } = await fixAll(withCommand('# Logs it\necho "$CLAUDE_TOOL_NAME" >> /tmp/log'), findProblems);
  expect(Object.values(workspace.files).at(-1).text).toMatch(/empty'\)\n# Logs it\n/);
});
