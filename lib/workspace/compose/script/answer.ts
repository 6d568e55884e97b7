import { traitsOf } from "@/lib/claude/protocol/events";
import type { Rule } from "../rule";

/** Source code in the script's own language, set into an answer as it is. */
export class Code {
  constructor(readonly source: string) {}
}

export interface Answer {
  [key: string]: string | Code | Answer;
}

function specific(event: string, fields: Answer): Answer {
  return { hookSpecificOutput: { hookEventName: event, ...fields } };
}

/** PermissionRequest ignores exit code 2, so there a block is JSON. Every other event takes the exit code. */
export function denialFor(event: string, message: string | Code): Answer | undefined {
  return traitsOf(event).answersDialog ? specific(event, { decision: { behavior: "deny", message } }) : undefined;
}

export function rewriteFor(event: string, updatedInput: Code): Answer {
  // Without a permissionDecision, the new input still goes through the usual permission check.
  return specific(
    event,
    traitsOf(event).answersDialog ? { decision: { behavior: "allow", updatedInput } } : { updatedInput },
  );
}

/** The answer of an action that only says something. */
export function messageFor({ event, action }: Rule, message: Code): Answer {
  if (action.kind === "warn") return { systemMessage: message };
  if (action.kind === "context") return specific(event, { additionalContext: message });
  if (traitsOf(event).answersDialog) return specific(event, { decision: { behavior: "allow" } });
  return specific(event, { permissionDecision: action.kind, permissionDecisionReason: message });
}

/** An object literal, one key a line. */
export function renderAnswer(answer: Answer, style: { indent: string; quoteKeys: boolean }): string {
  const lines = Object.entries(answer).map(([key, value]) => {
    const name = style.quoteKeys ? JSON.stringify(key) : key;
    if (typeof value === "string") return `${name}: ${JSON.stringify(value)}`;
    return `${name}: ${value instanceof Code ? value.source : renderAnswer(value, style)}`;
  });
  const [first = ""] = lines;
  if (lines.length === 1 && !first.includes("\n")) return `{${first}}`;
  return `{\n${lines.join(",\n").replace(/^/gm, style.indent)}\n}`;
}
