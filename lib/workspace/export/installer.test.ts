import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { hooksInFile, listHooks } from "@/lib/claude/settings/entries";
import { editHook } from "@/lib/workspace/compose/edit-hook";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { rememberHooks, rememberRecord } from "@/lib/workspace/known-hooks";
import { command, onlyAdds, script, SETTINGS, settingsWith, workspaceOf } from "@/lib/workspace/testing/workspaces";
import { installerFor } from "./installer";
import { GUARD_FILES, planFor } from "./testing/examples";

const GUARD = ".claude/hooks/guard.sh";
const MERGE_PROGRAM = readFileSync(new URL("merge.py", import.meta.url), "utf8");
const SHELLS = [["bash", "--norc", "-i"], ["zsh", "-f", "-i"], ["dash"]].filter(
  ([name]) => !spawnSync(name, ["-c", ":"]).error,
);

let home;
let project;
beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "hookline home "));
  project = join(home, "my project");
  mkdirSync(project);
});
afterEach(() => rmSync(home, { recursive: true }));

const onDisk = (path) => (path.startsWith("~/") ? join(home, path.slice(2)) : join(project, path));
const read = (path) => readFileSync(onDisk(path), "utf8");
function write(path, text) {
  mkdirSync(dirname(onDisk(path)), { recursive: true });
  writeFileSync(onDisk(path), text);
}
function run(input, [shell, ...args] = ["sh"], cwd = project) {
  const env = {
    PATH: process.env.PATH,
    LANG: "C.UTF-8",
    HOME: home,
    TMPDIR: home,
    CLAUDE_PROJECT_DIR: project,
    CLAUDE_PLUGIN_ROOT: project,
  };
  return spawnSync(shell, args, { input, cwd, env, encoding: "utf8", detached: true });
}
const install = (plan, options) => run(installerFor(plan, MERGE_PROGRAM, options));
const backups = (folder) => readdirSync(onDisk(folder)).filter((name) => name.includes(".backup-"));

describe("the installer", () => {
  it.each(["project", "local", "user", "plugin", "skill", "agent"])(
    "installs a working %s hook, and changes nothing the second time",
    (layer) => {
      const plan = planFor(layer);
      expect(install(plan).status).toBe(0);
      const [{ handler }] = hooksInFile(plan.merged.path, read(plan.merged.path));
      expect(run(handler.command)).toMatchObject({ status: 2, stderr: "No!" });
      expect(install(plan).stdout).not.toMatch(/Wrote|Backed up/);
    },
  );

  it("replaces the hook and the record of a rule that was edited and so renamed, but never someone else's record", () => {
    const first = planFor("project", { workspace: starterWorkspace() });
    install(first);
    const known = rememberRecord(rememberHooks(starterWorkspace(), first.hooks), first.record.text);
    const [rule] = Object.values(known.rules);
    const edit = { rule: { ...rule, conditions: [{ ...rule.conditions[0], value: "shred" }] } };
    const second = planFor("project", { workspace: editHook(known, listHooks(known)[0].ref, edit).workspace });
    expect(install(second).status).toBe(0);
    expect(hooksInFile(SETTINGS, read(SETTINGS)).map(({ handler }) => handler)).toEqual([second.hooks[0].handler]);
    expect(read(second.record.path)).toBe(second.record.text);

    write(second.record.path, "theirs");
    expect([install(second).stdout, read(second.record.path)]).toEqual([expect.stringContaining("Kept"), "theirs"]);
  });

  it("keeps every byte of a line that starts like a here-document's delimiter", () => {
    const text = "#!/bin/sh\ncat <<END\nE→ É\nEND\n";
    const workspace = workspaceOf({
      [SETTINGS]: settingsWith([["Stop", undefined, script("guard.sh")]]),
      [GUARD]: text,
    });
    expect(install(planFor("project", { workspace })).status).toBe(0);
    expect(read(GUARD)).toBe(text);
  });

  it("takes a settings file that holds only a line break for an empty one", () => {
    write(SETTINGS, "\n");
    const plan = planFor("project");
    expect(install(plan).status).toBe(0);
    expect(read(SETTINGS)).toBe(plan.merged.text);
  });

  it.each(SHELLS)("pasted into %s, writes every byte and leaves the shell open when it stops", (...shell) => {
    const texts = [
      "#!/bin/sh\nEND_OF_FILE\nEND_OF_INSTALLER\n!! $(touch ran) `touch ran` 'é' \\\n",
      `#!\t\r\n\uFEFF\x1b1\\c %s !! '${"é".repeat(900)}`,
    ];
    const files = { [GUARD]: texts[0], ".claude/hooks/it's $x.sh": texts[1] };
    const settings = settingsWith([
      ["Stop", undefined, script("guard.sh")],
      ["Stop", undefined, command("./.claude/hooks/b.sh")],
    ]);
    const workspace = workspaceOf({
      [SETTINGS]: settings,
      ...files,
      ".claude/hooks/b.sh": '# loads\nsource "it\'s $x.sh"',
    });
    const paste = () =>
      run(`${installerFor(planFor("project", { workspace }), MERGE_PROGRAM)}echo "still $((40 + 2))"\n`, shell);
    expect(paste().stdout).toContain("Done.");
    expect(Object.keys(files).map(read)).toEqual(texts);
    expect(existsSync(onDisk("ran"))).toBe(false);
    write(GUARD, "mine");
    expect(paste().stdout).toContain("still 42");
  });

  it.each([
    [
      "tabs, CRLF and a byte-order mark",
      '\uFEFF{\r\n\t"permissions": { "allow": ["Read",  "é"] },\r\n\t"hooks": {}\r\n}',
    ],
    ["one line", '{"hooks":{"PreToolUse":[{"matcher":"Bash","hooks":[{"type":"command","command":"mine"}]}]}}'],
    ["no hooks", '{\n    "model": "opus"\n}\n'],
  ])("backs up and merges into a file with %s that the page has not seen", (_name, existing) => {
    const workspace = workspaceOf({
      ...GUARD_FILES,
      [SETTINGS]: settingsWith([["PreToolUse", "Bash", script("guard.sh")]], { permissions: { allow: ["Grep"] } }),
    });
    write(SETTINGS, existing);
    expect(install(planFor("project", { workspace })).status).toBe(0);
    const merged = read(SETTINGS);
    expect(onlyAdds(existing, merged)).toBe(true);
    expect(merged.replace(/\s/g, "")).toBe(planFor("project", { workspace, existing }).merged.text.replace(/\s/g, ""));
    install(planFor("project", { workspace }));
    expect(read(SETTINGS)).toBe(merged);
    expect(backups(".claude").map((name) => read(`.claude/${name}`))).toEqual([existing]);
  });

  it("stops at a reworded hook, until the page has been shown the file", () => {
    const [earlier, edited] = ["Is it dône?", "Is it all done?"].map((prompt) => ({ type: "prompt", prompt }));
    const existing = settingsWith([["Stop", undefined, earlier]]);
    const workspace = rememberHooks(workspaceOf({ [SETTINGS]: settingsWith([["Stop", undefined, edited]]) }), [
      { event: "Stop", handler: earlier },
    ]);
    write(SETTINGS, existing);
    expect(install(planFor("project", { workspace })).stderr).toContain("may be an earlier copy");
    install(planFor("project", { workspace, existing: existing.trim() }));
    expect(JSON.parse(read(SETTINGS))).toEqual(JSON.parse(workspace.files[SETTINGS].text));
  });

  it.each([
    ["project", GUARD, "mine", "exists and differs"],
    ["project", SETTINGS, '{\n"a": 1,\n', "line 3"],
    ["project", SETTINGS, '{"hooks": []}', "unexpected shape"],
    ["agent", ".claude/agents/demo.md", "---\nname: demo\n---\n", "not what Hookline was shown"],
  ])("stops before any write (%s, %s holding %j)", (layer, path, text, message) => {
    write(path, text);
    const before = readdirSync(home, { recursive: true });
    expect(install(planFor(layer))).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
    expect([read(path), readdirSync(home, { recursive: true })]).toEqual([text, before]);
  });

  it("replaces a script when asked, after a backup", () => {
    write(GUARD, "mine");
    install(planFor("project"), { replaceScripts: true });
    expect([read(GUARD), ...backups(".claude/hooks").map((name) => read(`.claude/hooks/${name}`))]).toEqual([
      GUARD_FILES[GUARD],
      "mine",
    ]);
  });

  it("merges into the frontmatter that the page was shown", () => {
    const existing = "---\nname: demo\n---\nMine.\n";
    const plan = planFor("agent", { existing });
    write(plan.merged.path, existing);
    install(plan);
    expect(read(plan.merged.path)).toBe(plan.merged.text);
  });

  it("does nothing in the home folder, or when the paste is cut short", () => {
    const installer = installerFor(planFor("project"), MERGE_PROGRAM);
    expect(run(installer, ["sh"], home).stderr).toContain("not in your home folder");
    run(installer.slice(0, installer.indexOf("put merged")));
    expect(readdirSync(home, { recursive: true })).toEqual(["my project"]);
  });
});
