import { describe, expect, it } from "vitest";
import { hooksInFile, listHooks } from "@/lib/claude/settings/entries";
import { editHook } from "@/lib/workspace/compose/edit-hook";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { parkHook } from "@/lib/workspace/edit-hooks";
import { movePath, putFile } from "@/lib/workspace/file-edits";
import { receive } from "@/lib/workspace/import/incoming";
import { importFiles } from "@/lib/workspace/import/setup";
import { rememberHooks } from "@/lib/workspace/known-hooks";
import { incomingFile } from "@/lib/workspace/repository/source";
import { read } from "@/lib/workspace/repository/testing/repositories";
import { command, SETTINGS, settingsWith, workspaceOf } from "@/lib/workspace/testing/workspaces";
import { addComposedHook } from "../compose/hooks";
import { GUARD_FILES, planFor } from "./testing/examples";
import { zipOf } from "./zip";

const commandsIn = ({ merged }) => hooksInFile(merged.path, merged.text).map(({ handler }) => handler.command);
const frontmatter = (event, handler) =>
  `---\nname: demo\nhooks: ${JSON.stringify({ [event]: [{ hooks: [handler] }] })}\n---\n`;
const SKILL = ".claude/skills/careful/SKILL.md";
const AGENT = ".claude/agents/db.md";

async function throughZip(layer, workspace) {
  const zip = new Blob([await zipOf(planFor(layer, { workspace }))]);
  return importFiles((await receive([incomingFile("a.zip", zip)])).files).workspace;
}

describe("an exported ZIP, imported", () => {
  it("is the same workspace, with its switched-off hooks and the files of its tests", async () => {
    const added = addComposedHook(starterWorkspace());
    const scenario = { kind: "event", payload: { hook_event_name: "PreToolUse", tool_input: { file_path: ".env" } } };
    const parked = putFile(parkHook(added.workspace, added.ref), ".env", { text: "A=1\n" });
    const workspace = { ...parked, tests: [...parked.tests, { name: "a", scenario, expected: "blocked" }] };
    const { name, files, rules, tests, parkedHooks, environment } = workspace;
    expect(await throughZip("project", workspace)).toMatchObject(
      JSON.parse(JSON.stringify({ name, files, rules, tests, parkedHooks, environment })),
    );
  });

  it.each(["local", "user", "plugin", "skill", "agent"])("keeps the forms and tests of a %s export", async (layer) => {
    const { rules, tests, files } = await throughZip(layer, starterWorkspace());
    const [path] = Object.keys(rules);
    expect([Object.values(rules), path in files]).toEqual([Object.values(starterWorkspace().rules), true]);
    expect(tests.map(({ fromRule }) => fromRule)).toEqual([path, path]);
  });
});

describe("a hook that moves", () => {
  const skill = workspaceOf({
    [SKILL]: frontmatter("Stop", command('"${CLAUDE_PLUGIN_ROOT}/check.sh"')),
    ".claude/skills/careful/check.sh": "#!/bin/sh\n",
  });

  it.each([
    ["project", '"${CLAUDE_PROJECT_DIR}/.claude/skills/careful/check.sh"', ".claude/skills/careful/check.sh"],
    ["user", '"$HOME/.claude/skills/careful/check.sh"', "~/.claude/skills/careful/check.sh"],
    ["plugin", '"${CLAUDE_PLUGIN_ROOT}/skills/careful/check.sh"', "skills/careful/check.sh"],
    ["skill", '"${CLAUDE_PLUGIN_ROOT}/check.sh"', ".claude/skills/demo/check.sh"],
  ])("takes a skill's own script to the %s target", (layer, text, path) => {
    const plan = planFor(layer, { workspace: skill });
    expect([commandsIn(plan), plan.scripts[0].path]).toEqual([[text], path]);
    expect(plan.warnings.join()).not.toContain("CLAUDE_PLUGIN_");
  });

  it("takes the scripts of a project that is its own plugin", () => {
    const files = {
      "hooks/hooks.json": settingsWith([["Stop", undefined, command('"${CLAUDE_PLUGIN_ROOT}/a.sh"')]]),
      "a.sh": "",
    };
    const plan = planFor("user", { workspace: workspaceOf(files, { environment: { pluginDirs: ["."] } }) });
    expect(plan.scripts.map(({ path }) => `"$HOME${path.slice(1)}"`)).toEqual(commandsIn(plan));
  });

  it.each([
    [SETTINGS, "SessionStart", "skill", "no longer runs when a session starts"],
    [SETTINGS, "Setup", "skill", "never runs"],
    [SETTINGS, "Stop", "agent", "no longer when Claude does"],
    [SETTINGS, "UserPromptSubmit", "agent", "never runs"],
    [SETTINGS, "SubagentStart", "agent", "never runs"],
    [AGENT, "Stop", "project", "every SubagentStop"],
    [AGENT, "PreToolUse", "user", "sees every call"],
    [SKILL, "Stop", "project", "whether or not the skill is invoked"],
    [SKILL, "Stop", "agent", "`once` counts only in a skill"],
  ])("from %s on %s to the %s target gets a warning", (file, event, layer, warning) => {
    const handler = command("true", { once: true });
    const text = file === SETTINGS ? settingsWith([[event, undefined, handler]]) : frontmatter(event, handler);
    expect(planFor(layer, { workspace: workspaceOf({ [file]: text }) }).warnings.join()).toContain(warning);
  });

  it("gets a manifest with the new name, and with nothing that the export lacks", () => {
    const hooks = JSON.parse(settingsWith([["Stop", undefined, command("true")]]));
    const manifest = { name: "kit", version: "1.0.0", agents: ["./a.md"], ...hooks };
    const files = { "~/kit/.claude-plugin/plugin.json": JSON.stringify(manifest) };
    const plan = planFor("plugin", { workspace: workspaceOf(files, { environment: { pluginDirs: ["~/kit"] } }) });
    expect([commandsIn(plan), JSON.parse(plan.scripts[0].text)]).toEqual([
      ["true"],
      { name: "demo", version: "1.0.0" },
    ]);
  });

  it.each(["local", "user", "managed", "plugin"])("takes no `env` or allow rule to the %s target unasked", (layer) => {
    const keys = { env: { TOKEN: "s3cret" }, permissions: { allow: ["Bash"] } };
    const workspace = workspaceOf({ [SETTINGS]: settingsWith([["Stop", undefined, command("echo $TOKEN")]], keys) });
    expect(planFor(layer, { workspace }).merged.text).not.toMatch(/s3cret|Bash/);
    expect(planFor("project", { workspace }).merged.text).toContain("s3cret");
    expect(planFor("user", { workspace }).warnings.join()).toContain("`TOKEN` from `env`");
    expect(planFor("user", { workspace, keyChoices: new Map([["env", true]]) }).merged.text).toContain("s3cret");
  });
});

describe("a script that is renamed after it was installed", () => {
  const running = (workspace, value) => {
    const [rule] = Object.values(workspace.rules);
    const conditions = [{ ...rule.conditions[0], value }];
    return editHook(workspace, listHooks(workspace)[0].ref, { rule: { ...rule, conditions } }).workspace;
  };

  it.each(["project", "user"])("replaces its %s hook, at each export", (layer) => {
    let [workspace, existing] = [starterWorkspace(), ""];
    for (const edit of [
      (each) => each,
      (each) => running(running(each, "s"), "shred"),
      (each) => running(each, "dd"),
      (each) => movePath(each, Object.keys(each.rules)[0], ".claude/hooks/mine.sh"),
    ]) {
      workspace = edit(workspace);
      const plan = planFor(layer, { workspace, existing });
      expect(commandsIn(plan)).toEqual([plan.hooks[0].handler.command]);
      [workspace, existing] = [rememberHooks(workspace, plan.hooks), plan.merged.text];
    }
    expect(existing).toContain("mine.sh");
  });
});

it("asks for no program that a composed guard's helper only names", () => {
  expect(planFor("project", { workspace: starterWorkspace() }).needs).toEqual(["bash", "jq"]);
});

it("merges an imported project into its own file, where nothing is new", async () => {
  const { workspace } = await read(GUARD_FILES);
  const { existing, merged, changes } = planFor("project", { workspace });
  expect([existing, merged.text, changes[0].action]).toEqual([GUARD_FILES[SETTINGS], existing, "present"]);
});
