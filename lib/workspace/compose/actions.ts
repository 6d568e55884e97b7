import { EVENTS, type EventName, type EventSpec, isToolEvent } from "@/lib/claude/protocol/events";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";
import type { Action, ActionKind } from "./rule";

export const ACTION_KINDS: ActionKind[] = [
  "block",
  "ask",
  "allow",
  "rewrite",
  "context",
  "warn",
  "log",
  "notify",
  "run",
  "require",
];

function refusalOutcome(event: EventName): VerdictKind | undefined {
  const { blocks, answers } = EVENTS[event];
  if (blocks !== null) return "blocked";
  // After a tool call it is too late to block, but Claude is still told.
  return isToolEvent(event) && answers.block.claude !== undefined ? answers.block.outcome : undefined;
}

/** The verdict that an action brings about, or undefined when the event does not honour it. */
export function outcomeOf(event: EventName, kind: ActionKind): VerdictKind | undefined {
  const { answers, specific, inlineCommand }: EventSpec = EVENTS[event];
  const takes = (...fields: string[]): boolean => specific?.some((field) => fields.includes(field)) ?? false;
  // Its hook takes over the making of the worktree and has to print a path, which no rule does.
  if (takes("worktreePath")) return undefined;
  // A skill cannot wait for approval: there a question or a rewrite blocks, and an approval changes nothing.
  if (inlineCommand && ["ask", "allow", "rewrite"].includes(kind)) return undefined;
  switch (kind) {
    case "block":
    case "require":
      return refusalOutcome(event);
    case "ask":
      return takes("permissionDecision") ? "asks" : undefined;
    case "allow":
      return takes("permissionDecision", "decision") ? "allowed" : undefined;
    case "rewrite":
      return takes("updatedInput", "decision") ? "rewritten" : undefined;
    case "context":
      return answers.context.claude === undefined ? undefined : answers.context.outcome;
    case "warn":
      return answers.systemMessage.outcome === "warned" ? "warned" : undefined;
    case "notify":
      return EVENTS[event].echoesStdout ? undefined : "warned";
    case "log":
    case "run":
      return "no-objection";
  }
}

export function actionsFor(event: EventName): ActionKind[] {
  return ACTION_KINDS.filter((kind) => outcomeOf(event, kind) !== undefined);
}

/** Only a guard can fail closed, and only where there is something to block. */
export function canFailClosed(event: EventName, kind: ActionKind): boolean {
  return EVENTS[event].blocks !== null && ["block", "ask", "rewrite", "require"].includes(kind);
}

/** An action of another kind, keeping the message and the command that were typed. */
export function switchAction(kind: ActionKind, inputKey: string, from?: Action): Action {
  const message = typeof from?.message === "string" ? from.message : undefined;
  const command = typeof from?.command === "string" ? from.command : "npm test";
  switch (kind) {
    case "rewrite":
      return { kind, key: inputKey, how: "replace", find: "", text: "" };
    case "log":
      return { kind, file: ".claude/hook-log.jsonl", field: "" };
    case "run":
      return { kind, command };
    case "require":
      return { kind, command, message: message ?? "This check has to pass first." };
    default:
      return { kind, message: message ?? DEFAULT_MESSAGES[kind] };
  }
}

const DEFAULT_MESSAGES = {
  block: "This is not allowed in this project.",
  ask: "Check this one first.",
  allow: "Known to be safe.",
  context: "Follow the conventions in CONTRIBUTING.md.",
  warn: "Keep an eye on this one.",
  notify: "Claude needs you.",
};

/** What is missing from an action, in words for the form. */
export function actionProblem(action: Action): string | undefined {
  switch (action.kind) {
    case "rewrite":
      if (!/^[^.]+$/.test(action.key)) return "Name one key of the tool's input, such as `command`.";
      return action.how === "replace" && action.find === "" ? "Say which text to replace." : undefined;
    case "log":
      return /(^|\/)\s*$/.test(action.file) ? "Name the file to log to." : undefined;
    case "run":
    case "require":
      return action.command.trim() === "" ? "Give the command to run." : undefined;
    case "context":
    case "warn":
    case "notify":
      return action.message.trim() === "" ? "Write the message." : undefined;
    default:
      return undefined;
  }
}
