import { expect, it } from "vitest";
import { EVENT_NAMES } from "@/lib/claude/protocol/events";
import { listHooks } from "@/lib/claude/settings/entries";
import { detachRule } from "./composed";
import { editHook } from "./edit-hook";
import { INTENTS } from "./intents";
import { changeEvent, intentChanges, momentOf } from "./moments";
import { starterWorkspace } from "./starter";

const hookIn = (workspace) => listHooks(workspace)[0];
const standing = (workspace) => momentOf(workspace, hookIn(workspace));
const starter = starterWorkspace();
const typed = editHook(starter, hookIn(starter).ref, {
  rule: {
    ...standing(starter).script.rule,
    conditions: [{ field: "tool_input.command", test: "contains", value: "terraform destroy" }],
    action: { kind: "ask", message: "Mine." },
    failClosed: true,
  },
}).workspace;

/** Chooses each event name under Event, and each intent under When. */
function choose(workspace, ...choices) {
  const left = [];
  return choices.reduce((current, choice) => {
    const entry = hookIn(current);
    const edit =
      typeof choice === "string"
        ? changeEvent(current, entry, choice, left)
        : editHook(current, entry.ref, intentChanges(current, entry, choice, left));
    left.push(momentOf(current, entry));
    return edit.workspace;
  }, workspace);
}

it.each(INTENTS.slice(1))("a rule survives When going to “$label” and back", (intent) => {
  expect(standing(choose(typed, intent, INTENTS[0]))).toEqual(standing(typed));
  expect(standing(choose(typed, intent, "SessionEnd", "PreToolUse", INTENTS[0]))).toEqual(standing(typed));
});

it.each(EVENT_NAMES)("a rule survives Event going to %s and back", (event) => {
  expect(standing(choose(typed, event, "PreToolUse"))).toEqual(standing(typed));
});

it("a hook without a rule gets its matcher back", () => {
  const plain = detachRule(typed, Object.keys(typed.rules)[0]);
  expect(standing(choose(plain, "Stop", "PreToolUse")).matcher).toBe("Bash|Monitor|PowerShell");
});
