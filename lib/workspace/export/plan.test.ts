import { describe, expect, it } from "vitest";
import { hooksInFile } from "@/lib/claude/settings/entries";
import { rememberHooks } from "@/lib/workspace/known-hooks";
import { command, script, SETTINGS, settingsWith, workspaceOf } from "@/lib/workspace/testing/workspaces";
import { GUARD_FILES, planFor } from "./testing/examples";

const handlersIn = ({ merged }) => hooksInFile(merged.path, merged.text).map(({ handler }) => handler);
const withSettings = (text, files = {}) => workspaceOf({ ...GUARD_FILES, [SETTINGS]: text, ...files });

describe("the plan of an export", () => {
  const inProject = ['"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh', ".claude/hooks/"];

  it.each([
    ["project", ".claude/settings.json", ...inProject],
    ["local", ".claude/settings.local.json", ...inProject],
    ["skill", ".claude/skills/demo/SKILL.md", ...inProject],
    ["agent", ".claude/agents/demo.md", ...inProject],
    ["user", "~/.claude/settings.json", '"$HOME/.claude/hooks/guard.sh"', "~/.claude/hooks/"],
    [
      "managed",
      "/etc/claude-code/managed-settings.json",
      '"/etc/claude-code/hooks/guard.sh"',
      "/etc/claude-code/hooks/",
    ],
    ["plugin", "hooks/hooks.json", '"${CLAUDE_PLUGIN_ROOT}/hooks/guard.sh"', "hooks/"],
  ])("gives the %s target its paths and the helpers", (layer, file, text, folder) => {
    const plan = planFor(layer);
    expect([plan.merged.path, handlersIn(plan)]).toEqual([file, [command(text)]]);
    const scripts = plan.scripts.filter(({ onlyIfMissing }) => !onlyIfMissing).map(({ path }) => path);
    expect(scripts).toEqual(["guard.sh", "lib/say.sh", "lib/reason.txt"].map((name) => folder + name));
    expect([plan.needs, plan.warnings]).toEqual([["bash", "jq"], []]);
    expect(planFor(layer, { existing: plan.merged.text }).merged.text).toBe(plan.merged.text);
  });

  it.each([
    ["project", `timeout 5 "$CLAUDE_PROJECT_DIR"/.claude/hooks/'a&b.sh'`, ".claude/hooks/a&b.sh"],
    ["user", 'timeout 5 "$HOME/.claude/hooks/a&b.sh"', "~/.claude/hooks/a&b.sh"],
  ])("takes a wrapped script with a quoted name to the %s target", (layer, text, path) => {
    const hook = command(`timeout 5 "$CLAUDE_PROJECT_DIR"/.claude/hooks/'a&b.sh'`);
    const workspace = workspaceOf({
      [SETTINGS]: settingsWith([["Stop", undefined, hook]]),
      ".claude/hooks/a&b.sh": "#!/bin/sh\n",
    });
    const plan = planFor(layer, { workspace });
    expect([handlersIn(plan), plan.scripts.map((file) => file.path)]).toEqual([[command(text)], [path]]);
  });

  it("quotes the space in macOS's managed folder", () => {
    expect(handlersIn(planFor("managed", { system: "macos" }))).toEqual([
      command('"/Library/Application Support/ClaudeCode/hooks/guard.sh"'),
    ]);
  });

  it("needs a shell to reach the home folder, and no other", () => {
    const handler = command("bash", { args: ["${CLAUDE_PROJECT_DIR}/.claude/hooks/guard.sh", "a $b"] });
    const workspace = withSettings(settingsWith([["Stop", undefined, handler]]));
    expect(handlersIn(planFor("user", { workspace }))).toEqual([
      command('bash "$HOME/.claude/hooks/guard.sh" "a \\$b"'),
    ]);
    expect(handlersIn(planFor("plugin", { workspace }))[0].args).toEqual([
      "${CLAUDE_PLUGIN_ROOT}/hooks/guard.sh",
      "a $b",
    ]);
  });

  it("takes a plugin's scripts and their imports into a project", () => {
    const files = {
      "~/kit/hooks/hooks.json": settingsWith([["Stop", undefined, command("python3 ${CLAUDE_PLUGIN_ROOT}/bin/a.py")]]),
      "~/kit/bin/a.py": "from utils.git import branch\n",
      "~/kit/bin/utils/__init__.py": "",
      "~/kit/bin/utils/git.py": "",
    };
    const plan = planFor("project", { workspace: workspaceOf(files, { environment: { pluginDirs: ["~/kit"] } }) });
    expect(handlersIn(plan)).toEqual([command('python3 "${CLAUDE_PROJECT_DIR}/.claude/hooks/kit/bin/a.py"')]);
    expect(plan.scripts.map(({ path }) => path)).toEqual(
      ["a.py", "utils/__init__.py", "utils/git.py"].map((name) => `.claude/hooks/kit/bin/${name}`),
    );
  });

  it("merges the other settings, or says that the target cannot hold them", () => {
    const workspace = withSettings(settingsWith([], { allowedHttpHookUrls: ["https://b"] }));
    const existing = '{"allowedHttpHookUrls":["https://a"]}';
    expect(planFor("user", { workspace, existing }).merged.text).toBe(
      '{"allowedHttpHookUrls":["https://a","https://b"]}',
    );
    expect(
      planFor("user", { workspace, existing, keyChoices: new Map([["allowedHttpHookUrls", false]]) }).merged.text,
    ).toBe(existing);
    expect(planFor("plugin", { workspace }).warnings.join()).toContain("`allowedHttpHookUrls`");
  });

  it.each([
    [
      "settings in another file",
      { workspace: workspaceOf({ ...GUARD_FILES, ".claude/settings.local.json": '{"permissions":{}}' }) },
      "`permissions` in",
    ],
    [
      "a missing script",
      { workspace: withSettings(settingsWith([["Stop", undefined, script("gone.sh")]])) },
      "`.claude/hooks/gone.sh`",
    ],
    [
      "a helper that cannot be followed",
      { workspace: workspaceOf({ ...GUARD_FILES, ".claude/hooks/guard.sh": ". .claude/hooks/lib/say.sh" }) },
      "old place",
    ],
    ["a malformed entry", { workspace: withSettings('{"hooks":{"Stop":[{"command":"flat"}]}}') }, "malformed"],
    ["a malformed entry of the user's", { existing: '{"hooks":{"Stop":[{"command":"flat"}]}}' }, "skip all of it"],
    ["a comment", { existing: "// mine\n{}" }, "line 1, column 1: JSON allows no comments"],
    ["hooks that are switched off", { existing: '{"disableAllHooks":true}' }, "will not run"],
  ])("warns of %s", (_name, request, warning) => {
    expect(planFor("user", request).warnings.join()).toContain(warning);
  });

  it("leaves a hook that was deleted here in the user's file, and says so", () => {
    const deleted = { event: "Stop", handler: command("say done") };
    const workspace = rememberHooks(workspaceOf(GUARD_FILES), [deleted]);
    const plan = planFor("project", { workspace, existing: settingsWith([["Stop", undefined, deleted.handler]]) });
    expect(handlersIn(plan)).toHaveLength(2);
    expect(plan.warnings.join()).toContain("Stop hook on line 6 is no longer in this workspace");
  });

  it("hands an imported file back as it is", () => {
    const text = '{\r\n\t"hooks": { "Later": "x" },\r\n\t"model":  "opus"\r\n}';
    expect(planFor("project", { workspace: withSettings(text) }).merged.text).toBe(text);
  });

  it("names the line and column of broken JSON", () => {
    expect(() => planFor("project", { existing: '\uFEFF{ "a": 1 "b": 2 }' })).toThrow(
      "line 1, column 10: a comma is missing",
    );
  });
});
