import { describe, expect, it } from "vitest";
import { parkHook } from "@/lib/workspace/edit-hooks";
import { listHooks } from "@/lib/claude/settings/entries";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { encodeLink } from "@/lib/workspace/link";
import { USER_SETTINGS } from "@/lib/claude/settings/places";
import { detachRule, entryAt, isEditedByHand } from "./composed";
import { BLANK_HANDLERS, POWERSHELL_HANDLER, replaceHandler, replaceWithRule } from "./convert";
import { editHook } from "./edit-hook";
import { composedOf } from "./find-rule";
import { addComposedHook, addIntent, deleteHook, duplicateHook, moveHook } from "./hooks";
import { findIntent, INTENTS, STARTER_INTENT } from "./intents";
import { intentChanges } from "./moments";
import { LANGUAGES } from "./rule";
import { starterWorkspace } from "./starter";

const SCRIPT = ".claude/hooks/block-rm.sh";
const HELPER = ".claude/hooks/lib/commands.sh";
const starter = starterWorkspace();
const [{ ref }] = listHooks(starter);
const rule = starter.rules[SCRIPT];
const edited = { ...starter, files: { ...starter.files, [SCRIPT]: { text: "#!/bin/sh\nexit 0\n", executable: true } } };

const scriptsIn = (workspace) => Object.keys(workspace.files).filter((path) => !/\.json$|\/lib\//.test(path));
const running = (value, words?) => ({ ...rule, conditions: [{ ...rule.conditions[0], value, words }] });
const handlerAfter = (edit) => entryAt(edit.workspace, edit.ref).handler;

it("the starter has its two tests", () => {
  expect(starter.tests.map(({ expected }) => expected)).toEqual(["blocked", "no-objection"]);
});

it.each(LANGUAGES)(
  "a link to any intent in %s leaves room for an address within 2,000 characters",
  async (language) => {
    for (const intent of INTENTS) {
      const added = addIntent(EMPTY_WORKSPACE, intent);
      const [written] = Object.values(added.workspace.rules);
      const { workspace } = editHook(added.workspace, added.ref, { rule: { ...written, language } });
      expect((await encodeLink(workspace)).length).toBeLessThan(1900);
    }
  },
);

// After a change to the generator, `npx vitest run lib/workspace/compose/hooks --update` writes the file again.
it("the stored starter is what the composer makes of its rule", async () => {
  const { files: all, rules, tests } = addIntent(EMPTY_WORKSPACE, STARTER_INTENT).workspace;
  const { [HELPER]: helper, ...files } = all;
  await expect(`${JSON.stringify({ files, rules, tests }, null, 2)}\n`).toMatchFileSnapshot("starter.json");
  expect(starter.files[HELPER]).toEqual(helper);
});

describe("editing a composed hook", () => {
  it("takes the script, its entry, rule and tests along to another language and settings file", () => {
    const python = editHook(starter, ref, { rule: { ...rule, language: "python" } });
    const moved = editHook(python.workspace, python.ref, { file: USER_SETTINGS, name: "no rm!" });
    const path = "~/.claude/hooks/no-rm.py";
    expect(handlerAfter(moved).command).toBe('"$HOME"/.claude/hooks/no-rm.py');
    expect(scriptsIn(moved.workspace)).toEqual([path]);
    expect(Object.keys(moved.workspace.files).filter((each) => each.includes("/lib/"))).toEqual([
      "~/.claude/hooks/lib/commands.py",
    ]);
    expect(Object.keys(moved.workspace.rules)).toEqual([path]);
    expect(moved.workspace.tests.map(({ fromRule }) => fromRule)).toEqual([path, path]);
  });

  it("sets onFailure for fail closed, and keeps unknown fields", () => {
    const marked = editHook(starter, ref, { handler: { ...entryAt(starter, ref).handler, future: 1 } });
    const closed = editHook(marked.workspace, ref, { rule: { ...rule, failClosed: true } });
    expect(handlerAfter(closed)).toMatchObject({ onFailure: "block", future: 1 });
    expect(handlerAfter(editHook(closed.workspace, ref, { rule }))).toEqual(handlerAfter(marked));
  });

  it("leaves a script edited by hand alone unless it is given a rule", () => {
    expect(isEditedByHand(edited, composedOf(edited, entryAt(edited, ref)))).toBe(true);
    const moved = moveHook(edited, ref, "PostToolUse");
    const renamed = editHook(moved.workspace, moved.ref, { name: "mine", matcher: "Bash|Read" });
    expect(renamed.workspace.files[".claude/hooks/mine.sh"]).toEqual(edited.files[SCRIPT]);
    expect(editHook(edited, ref, { rule }).workspace.files[SCRIPT]).toEqual(starter.files[SCRIPT]);
  });

  it("keeps the conditions, and swaps an action that the new event does not honour", () => {
    const moved = moveHook(starter, ref, "SessionEnd");
    expect(moved.workspace.rules[".claude/hooks/log-rm.sh"]).toMatchObject({
      event: "SessionEnd",
      conditions: rule.conditions,
      action: { kind: "log" },
    });
    expect(entryAt(moved.workspace, moved.ref).matcher).toBeUndefined();
  });

  it("keeps the user's own message through a change of intent", () => {
    const action = { kind: "block", message: "Mine." };
    const { workspace } = editHook(starter, ref, { rule: { ...rule, action } });
    const changes = intentChanges(workspace, entryAt(workspace, ref), findIntent("PreToolUse", "Write|Edit"));
    expect(editHook(workspace, ref, changes).workspace.rules).toMatchObject({
      ".claude/hooks/block-migrations.sh": { action, conditions: [{ field: "tool_input.file_path" }] },
    });
  });
});

describe("the event under Try it", () => {
  const typed = {
    ...starter,
    event: { kind: "event", payload: { ...starter.event.payload, tool_input: { command: "make" } } },
  };

  it("follows the conditions, even through an unfinished one", () => {
    const emptied = editHook(starter, ref, { rule: running("") }).workspace;
    expect(emptied.tests).toEqual([]);
    const { event } = editHook(emptied, ref, { rule: running("git", "push") }).workspace;
    expect(event.payload.tool_input).toEqual({ command: "git push" });
  });

  it("stays with the finished conditions when a blank one is added", () => {
    const finished = running("git", "push");
    const before = editHook(starter, ref, { rule: finished }).workspace;
    const conditions = [...finished.conditions, ...running("").conditions];
    expect(editHook(before, ref, { rule: { ...finished, conditions } }).workspace.event).toEqual(before.event);
  });

  it("keeps a typed payload until the event or tool changes", () => {
    expect(editHook(typed, ref, { rule: running("git") }).workspace.event).toEqual(typed.event);
    expect(editHook(typed, ref, { matcher: "Bas" }).workspace.event).toEqual(typed.event);
    expect(addComposedHook(typed).workspace.event).toEqual(typed.event);
    expect(editHook(typed, ref, { matcher: "Read" }).workspace.event.payload.tool_name).toBe("Read");
    expect(moveHook(typed, ref, "Stop").workspace.event.payload.hook_event_name).toBe("Stop");
  });

  it("shows a new hook at work", () => {
    expect(addComposedHook(starter).workspace.event.payload.tool_input).toEqual({ command: "git push --force" });
  });
});

describe("copying, replacing and deleting", () => {
  it("a duplicate has its own script, rule and tests, which go with it", () => {
    const copy = duplicateHook(starter, ref);
    expect(scriptsIn(copy.workspace)).toEqual([SCRIPT, ".claude/hooks/block-rm-2.sh"]);
    expect(copy.workspace.tests).toHaveLength(4);
    expect(deleteHook(copy.workspace, copy.ref)).toEqual(starter);
  });

  it("a script stays while a switched-off hook still names it", () => {
    const shared = { ...starter, parkedHooks: parkHook(starter, ref).parkedHooks };
    expect(scriptsIn(deleteHook(shared, ref))).toEqual([SCRIPT]);
  });

  it("another handler type keeps the shared and the unknown fields", () => {
    const handler = { ...entryAt(starter, ref).handler, timeout: 5, async: true, future: 1 };
    const http = replaceHandler(editHook(starter, ref, { handler }).workspace, ref, BLANK_HANDLERS.http);
    expect(handlerAfter(http)).toEqual({ ...BLANK_HANDLERS.http, timeout: 5, future: 1 });
    expect(http.workspace).toMatchObject({ tests: [] });
    expect(scriptsIn(http.workspace)).toEqual([]);
  });

  it("a PowerShell hook can become a rule again", () => {
    const { workspace } = replaceHandler(starter, ref, POWERSHELL_HANDLER);
    const again = replaceWithRule(workspace, ref, rule.action);
    expect(handlerAfter(again)).toEqual({
      type: "command",
      command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/block-git-push-force.sh',
    });
    expect(again.workspace.tests).toHaveLength(2);
  });

  it("dropping the rule leaves the script and the tests to the user", () => {
    const detached = detachRule(edited, SCRIPT);
    expect(composedOf(detached, entryAt(detached, ref))).toBeUndefined();
    expect(detached.files).toEqual(edited.files);
    expect(detached.tests.map(({ fromRule }) => fromRule)).toEqual([undefined, undefined]);
  });
});
