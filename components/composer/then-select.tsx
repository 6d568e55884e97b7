import type { ReactNode } from "react";
import { withUndoToast } from "@/components/store/playground";
import { Select } from "@/components/ui/fields";
import { ACTION_KINDS, actionsFor, switchAction } from "@/lib/workspace/compose/actions";
import { inputKeyOf, subjectOf } from "@/lib/workspace/compose/fields";
import type { ActionKind } from "@/lib/workspace/compose/rule";
import { EVENTS, type EventName, HANDLER_TYPES, type HandlerType, isEventName } from "@/lib/claude/protocol/events";
import { textOf } from "@/lib/claude/protocol/json";
import type { HookForm } from "./use-hook-form";

const ACTION_LABELS: Record<ActionKind, string> = {
  block: "block it",
  ask: "ask me first",
  allow: "allow it without asking",
  rewrite: "rewrite the input",
  context: "add context for Claude",
  warn: "warn me",
  log: "log it",
  notify: "notify me",
  run: "run a command",
  require: "require a command to pass",
};

const HANDLER_LABELS: Record<HandlerType, string> = {
  command: "run my own command",
  http: "post to a URL (http)",
  mcp_tool: "call an MCP tool (mcp_tool)",
  prompt: "ask a model (prompt)",
  agent: "ask an agent (agent)",
};

function actionLabel(event: EventName, kind: ActionKind): string {
  if (kind === "rewrite" && EVENTS[event].answersDialog) return "rewrite the input and allow it";
  if (kind !== "block") return ACTION_LABELS[kind];
  if (EVENTS[event].blocks === null) return "tell Claude to fix it";
  return EVENTS[event].sendsBack ? "make Claude carry on" : ACTION_LABELS.block;
}

const REPLACED = "The hook's handler was replaced.";

/** What the hook does: one of the rule's actions, or a handler with no generated script. */
export function ThenSelect({ form }: { form: HookForm }): ReactNode {
  const { entry, composed } = form;
  const { ref } = entry;
  const event = isEventName(ref.event) ? ref.event : undefined;
  const current = composed?.rule.action.kind ?? textOf(entry.handler.type);
  const actions = event ? actionsFor(event) : [];
  const types = event ? EVENTS[event].handlerTypes : HANDLER_TYPES;

  function choose(choice: string): void {
    const type = HANDLER_TYPES.find((each) => each === choice);
    const kind = ACTION_KINDS.find((each) => each === choice);
    if (type)
      withUndoToast(REPLACED, () =>
        form.overwrite((workspace, { replaceHandler, BLANK_HANDLERS }) =>
          replaceHandler(workspace, ref, BLANK_HANDLERS[type]),
        ),
      );
    if (kind && event) {
      const action = switchAction(kind, inputKeyOf(subjectOf(event, entry.matcher)), composed?.rule.action);
      if (composed) return form.update({ rule: { ...composed.rule, action } });
      withUndoToast(REPLACED, () =>
        form.apply((workspace, { replaceWithRule }) => replaceWithRule(workspace, ref, action)),
      );
    }
  }

  return (
    <Select aria-label="Then" value={current} onChange={(change) => choose(change.target.value)}>
      {![...actions, ...types].some((each) => each === current) && (
        <option value={current}>{current ? `${current} (not available here)` : "no type is set"}</option>
      )}
      {event && actions.length > 0 && (
        <optgroup label="With a script written for you">
          {actions.map((kind) => (
            <option key={kind} value={kind}>
              {actionLabel(event, kind)}
            </option>
          ))}
        </optgroup>
      )}
      <optgroup label="Other handler types">
        {types.map((type) => (
          <option key={type} value={type}>
            {HANDLER_LABELS[type]}
          </option>
        ))}
      </optgroup>
    </Select>
  );
}
