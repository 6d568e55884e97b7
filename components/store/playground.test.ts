import { describe, expect, it } from "vitest";
import { createStore } from "zustand";
import { deleteTest } from "@/lib/check/tests/edit-tests";
import { listHooks } from "@/lib/claude/settings/entries";
import { addComposedHook, deleteHook } from "@/lib/workspace/compose/hooks";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { writeDocument } from "@/lib/workspace/document";
import { addHook, removeHook, updateHook } from "@/lib/workspace/edit-hooks";
import { findHook } from "./focus";
import { playground } from "./playground";

const handler = (command) => ({ type: "command", command });
const adding = (command, matcher) => (workspace) =>
  addHook(workspace, { file: ".claude/settings.json", event: "PreToolUse", matcher, handler: handler(command) });
const refOf = (workspace, command) => listHooks(workspace).find((entry) => entry.handler.command === command).ref;
const removing = (command) => (workspace) => removeHook(workspace, refOf(workspace, command));
const rewriting = (from, to) => (workspace) => updateHook(workspace, refOf(workspace, from), { handler: handler(to) });
const commandsIn = (workspace) => listHooks(workspace).map((entry) => entry.handler.command);

function storeWith(workspace, ...edits) {
  const refusals = [];
  const { getState: state } = createStore(playground((message) => refusals.push(message)));
  state().load("a", workspace);
  edits.forEach((edit) => state().change(edit));
  return { state, refusals, toastFor: (edit) => state().undoable(() => state().change(edit)) };
}

describe.each([
  ["one group", () => "Bash"],
  ["a group each", (command) => command],
])("three hooks in %s", (_, matcherOf) => {
  const three = () => storeWith(EMPTY_WORKSPACE, ...["a", "b", "c"].map((name) => adding(name, matcherOf(name))));

  it.each([
    ["an edit of the next", rewriting("b", "b2"), ["a", "b2", "c"]],
    ["another deletion", removing("b"), ["a", "c"]],
    ["a new hook", adding("d", "Bash"), ["a", "b", "c", "d"]],
  ])("a toast brings the first back after %s", async (_, later, expected) => {
    const { state, toastFor } = three();
    const undo = toastFor(removing("a"));
    state().change(later);
    await undo();
    expect(commandsIn(state().saved)).toEqual(expected);
  });

  it("undo leaves the hook that another tab edited", async () => {
    const { state } = three();
    state().change(rewriting("a", "mine"));
    state().amend((saved) => rewriting("b", "theirs")(saved).workspace);
    await state().undo();
    expect(commandsIn(state().saved)).toEqual(["a", "theirs", "c"]);
  });

  it("undo refuses to overwrite what another tab made of the same hook", async () => {
    const { state, refusals } = three();
    state().change(rewriting("a", "mine"));
    state().amend((saved) => rewriting("mine", "theirs")(saved).workspace);
    await state().undo();
    expect([commandsIn(state().saved), refusals.length]).toEqual([["theirs", "b", "c"], 1]);
  });

  it("the second stays selected when the first goes and returns", async () => {
    const { state } = three();
    const selected = () => findHook(state().workspace, state().selection).handler.command;
    state().select(refOf(state().saved, "b"));
    state().change(removing("a"));
    expect(selected()).toBe("b");
    await state().undo();
    expect(selected()).toBe("b");
  });
});

it("a deleted hook returns with its script and tests beside a new hook that took its name", async () => {
  const first = addComposedHook(EMPTY_WORKSPACE);
  const { state, toastFor, refusals } = storeWith(first.workspace);
  const script = state().activeFile;
  const undo = toastFor((workspace) => deleteHook(workspace, first.ref));
  state().change((workspace) => addComposedHook(workspace));
  state().change((workspace) => ({ ...workspace, files: { ...workspace.files, [script]: { text: "newer" } } }));
  await undo();
  expect(refusals).toEqual([]);
  expect(new Set(commandsIn(state().saved)).size).toBe(2);
  const texts = Object.values(state().saved.files).map(({ text }) => text);
  expect(texts).toEqual(expect.arrayContaining(["newer", first.workspace.files[script].text]));
});

it("a deleted test returns to its place, and a later edit stays", async () => {
  const { state, toastFor } = storeWith(starterWorkspace());
  const undo = toastFor((workspace) => deleteTest(workspace, 0));
  state().change((workspace) => ({ ...workspace, tests: [{ ...workspace.tests[0], name: "Renamed" }] }));
  await undo();
  expect(state().saved.tests.map(({ name }) => name)).toEqual([starterWorkspace().tests[0].name, "Renamed"]);
});

it("a story written after a private preview is the workspace's own", () => {
  const { state } = storeWith(EMPTY_WORKSPACE);
  state().showPreview({ scenario: EMPTY_WORKSPACE.event, isPrivate: true });
  state().showTryView("session");
  state().change((workspace) => ({ ...workspace, session: { ...workspace.session, turns: [] } }));
  expect(state().saved.session.turns).toEqual([]);
});

it("a private preview reaches the saved workspace through no edit", () => {
  const { state } = storeWith(EMPTY_WORKSPACE);
  const payload = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "secret-tool" } };
  state().showPreview({ scenario: { kind: "event", payload }, isPrivate: true });
  state().change((workspace) => ({ ...workspace, event: { ...workspace.event, payload: { ...payload, cwd: "/" } } }));
  state().change((workspace) => addComposedHook(workspace));
  expect(commandsIn(state().saved)).toHaveLength(1);
  expect(writeDocument(state().saved)).not.toContain("secret-tool");
});
