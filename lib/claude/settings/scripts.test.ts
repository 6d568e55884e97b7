import { describe, expect, it } from "vitest";
import { command, SETTINGS, workspaceOf } from "@/lib/workspace/testing/workspaces";
import { hookLabel, scriptsOf } from "./scripts";

const PLUGIN = "~/demo/hooks/hooks.json";
const workspace = workspaceOf(
  { [PLUGIN]: "{}", ".claude/hooks/a.sh": "" },
  { environment: { pluginDirs: ["~/demo"] } },
);
const entry = (handler, file = SETTINGS) => ({ ref: { file }, handler });

describe("scriptsOf", () => {
  it.each([
    ['"$CLAUDE_PROJECT_DIR"/.claude/hooks/a.sh', [".claude/hooks/a.sh"]],
    ['X=1 uv run --script "${CLAUDE_PROJECT_DIR:-.}/my hooks/é.py" --flag', ["my hooks/é.py"]],
    ['"$(git rev-parse --show-toplevel)/bin/check" 2>&1 || true', ["bin/check"]],
    ["cd $CLAUDE_PROJECT_DIR && node ./a.mjs | bash ~/b.sh > out/log.sh", ["a.mjs", "~/b.sh"]],
    ["/usr/bin/python3 /home/user/project/a.py", ["a.py"]],
    ['& "$env:CLAUDE_PROJECT_DIR\\hooks\\a.ps1"', ["hooks/a.ps1"]],
    ["echo 'run test.sh' see a.sh; jq -r .a.b; node_modules/.bin/eslint $FILE.js", []],
    ["${CLAUDE_PLUGIN_ROOT}/a.sh", []],
    ['"${CLAUDE_PROJECT_DIR:-$(git rev-parse --show-toplevel)}"/a.sh', ["a.sh"]],
    ["timeout -k 1 5 ./hook", ["hook"]],
    [`"$CLAUDE_PROJECT_DIR"/.claude/hooks/'a&b.sh'`, [".claude/hooks/a&b.sh"]],
    ["bash -c './a.sh; ./b.sh'", ["a.sh", "b.sh"]],
    ['eslint "$CLAUDE_PROJECT_DIR/src/*.ts" <<END\n./a.sh\nEND', []],
    ["./a.sh; fi", ["a.sh"]],
  ])("finds the scripts in %s", (text, paths) => {
    expect(scriptsOf(workspace, entry(command(text))).map(({ path }) => path)).toEqual(paths);
  });

  it("follows the plugin's root, and reads arguments", () => {
    const handler = command("node", { args: ["${CLAUDE_PLUGIN_ROOT}/my dir/a.js"] });
    expect(scriptsOf(workspace, entry(handler, PLUGIN))).toEqual([{ path: "~/demo/my dir/a.js", exists: false }]);
  });
});

describe("hookLabel", () => {
  it.each([
    [command("bash .claude/hooks/a.sh"), "a"],
    [command("npm   test"), "npm test"],
    [{ type: "http", url: "https://example.com/audit" }, "example.com/audit"],
    [{ type: "agent" }, "agent hook"],
  ])("names %j", (handler, label) => {
    expect(hookLabel(workspace, entry(handler))).toBe(label);
  });
});
