import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, it } from "vitest";
import { hookIdentity } from "@/lib/claude/settings/earlier-copy";
import { rememberHooks } from "@/lib/workspace/known-hooks";
import { command, script, SETTINGS, settingsWith, workspaceOf } from "@/lib/workspace/testing/workspaces";
import { mergeJob } from "./installer";
import { planFor } from "./testing/examples";

// Named in full, since a version manager's shim takes longer to start than the merge takes to run.
const PYTHON = execFileSync("python3", ["-c", "import sys; print(sys.executable)"], { encoding: "utf8" }).trim();
const folder = mkdtempSync(join(tmpdir(), "hookline-merge-"));
afterAll(() => rmSync(folder, { recursive: true }));

function mergeInPython(plan, existing) {
  const [job, file] = [join(folder, "job.json"), join(folder, "settings.json")];
  writeFileSync(job, mergeJob(plan));
  writeFileSync(file, existing);
  const program = fileURLToPath(new URL("merge.py", import.meta.url));
  return spawnSync(PYTHON, [program, job, file], { encoding: "utf8" });
}

/** Python leaves an event's list behind when it has emptied it. */
function contentOf(text) {
  const { hooks, ...settings } = JSON.parse(text);
  return { ...settings, hooks: Object.fromEntries(Object.entries(hooks).filter(([, groups]) => groups.length > 0)) };
}

const hookOf = ([event, matcher, handler]) => ({ event, matcher, handler });
const on = (event, handler, matcher?) => [event, matcher, handler];
const prompt = (text) => on("Stop", { type: "prompt", prompt: text });
const guard = on("PreToolUse", script("guard.sh"), "Bash");
const guardOnStop = on("Stop", script("guard.sh"));
const [done, passing] = [prompt("Is it dône?"), prompt("Do the tests pass?")];
const [sayOnStop, sayOnNotice] = ["Stop", "Notification"].map((event) => on(event, command("say done")));
const inPython = on("PreToolUse", script("guard.py"), "Bash");

// `known`: the workspace once held their hooks. `stops`: Python must refuse a file that the page was not shown.
const REPLACED = [
  { name: "the same hook", theirs: [guard], ours: guard },
  { name: "a new timeout", theirs: [guard], ours: on("PreToolUse", { ...script("guard.sh"), timeout: 5 }, "Bash") },
  { name: "a new matcher", theirs: [guard], ours: on("PreToolUse", script("guard.sh"), "Edit|Write") },
  { name: "a new event", theirs: [guard], ours: guardOnStop },
  {
    name: "another way to name the script",
    theirs: [on("PreToolUse", command("bash .claude/hooks/guard.sh"), "Bash")],
    ours: guard,
    stops: true,
  },
  {
    name: "an inline command with a new matcher",
    theirs: [on("PostToolUse", command("make"), "Edit")],
    ours: on("PostToolUse", command("make"), "Write"),
  },
  { name: "a known prompt, reworded", theirs: [done], ours: passing, known: true, stops: true },
  { name: "a known inline command, moved", theirs: [sayOnStop], ours: sayOnNotice, known: true },
  { name: "a known script in another language", theirs: [guard], ours: inPython, known: true, stops: true },
];
const ADDED = [
  { name: "an unknown prompt", theirs: [done], ours: passing },
  { name: "an unknown inline command on another event", theirs: [sayOnStop], ours: sayOnNotice },
  { name: "an unknown script in another language", theirs: [guard], ours: inPython },
  { name: "another script on the same matcher", theirs: [on("PreToolUse", script("audit.sh"), "Bash")], ours: guard },
  {
    name: "a script of the same name elsewhere",
    theirs: [on("PreToolUse", command("~/.claude/hooks/guard.sh"), "Bash")],
    ours: guard,
    stops: true,
  },
  {
    name: "the same script with other arguments",
    theirs: [on("Stop", script("guard.sh lint"))],
    ours: on("Stop", script("guard.sh test")),
    stops: true,
  },
  {
    name: "a script in use on several other events",
    theirs: [guardOnStop, on("SessionEnd", script("guard.sh"))],
    ours: guard,
    stops: true,
  },
];

const THEIR_KEYS = { model: "opus", permissions: { allow: ["Read"] } };
const OUR_KEYS = { model: "haiku", permissions: { allow: ["Read", "Grep"], deny: ["Bash"] } };
const MERGED_KEYS = { ...OUR_KEYS, model: "opus" };

function workspaceWith(ours) {
  const scripts = { ".claude/hooks/guard.sh": "#!/bin/sh\n", ".claude/hooks/guard.py": "pass\n" };
  return workspaceOf({ ...scripts, [SETTINGS]: settingsWith([ours], OUR_KEYS) });
}

describe("the page's merge and merge.py", () => {
  it.each([
    ...REPLACED.map((row) => ({ ...row, outcome: "keep one copy of", result: [row.ours] })),
    ...ADDED.map((row) => ({ ...row, outcome: "add beside", result: [...row.theirs, row.ours] })),
  ])("$outcome $name", ({ theirs, ours, known, stops, result }) => {
    const existing = settingsWith(theirs, THEIR_KEYS);
    const workspace = rememberHooks(workspaceWith(ours), known ? theirs.map(hookOf) : []);
    const expected = JSON.parse(settingsWith(result, MERGED_KEYS));

    const shown = planFor("project", { workspace, existing });
    expect(JSON.parse(shown.merged.text)).toEqual(expected);
    expect(contentOf(mergeInPython(shown, existing).stdout)).toEqual(expected);

    const unseen = mergeInPython(planFor("project", { workspace }), existing);
    if (stops) expect(unseen).toMatchObject({ status: 1, stderr: expect.stringContaining("may be an earlier copy") });
    else expect(contentOf(unseen.stdout)).toEqual(expected);
  });

  it("keep both copies when the user says so", () => {
    const existing = settingsWith([guard]);
    const keepBoth = new Set([hookIdentity(hookOf(guardOnStop))]);
    const plan = planFor("project", {
      workspace: workspaceWith(guardOnStop),
      existing,
      keepBoth,
      keyChoices: new Map(Object.keys(OUR_KEYS).map((key) => [key, false])),
    });
    expect(plan.merged.text).toBe(settingsWith([guard, guardOnStop]));
    expect(mergeInPython(plan, existing).stdout).toBe(plan.merged.text);
  });

  it("take an earlier copy out of a group that it shares", () => {
    const existing = JSON.stringify({ hooks: { Stop: [{ hooks: [script("guard.sh"), command("mine")] }] } });
    const expected = JSON.parse(settingsWith([on("Stop", command("mine")), guard]));
    expect(JSON.parse(planFor("project", { existing }).merged.text)).toEqual(expected);
    expect(JSON.parse(mergeInPython(planFor("project"), existing).stdout)).toEqual(expected);
  });
});
