import { Answer } from "@/lib/claude/protocol/answer";
import { block } from "@/lib/claude/protocol/effects";
import { EVENTS } from "@/lib/claude/protocol/events";
import { readJudgement } from "@/lib/claude/protocol/read-answer";
import type { Handler } from "@/lib/claude/settings/schema";
import { STAND_INS } from "../stand-ins";
import { failed, type Finished, type HookCall } from "./run";

type JudgedHandler = Extract<Handler, { type: "prompt" | "agent" }>;

/** On a stop, a prompt hook's model also gets the conversation, and the prompt is put to it as a condition. */
const STOP_LEAD =
  "Based on the conversation transcript above, has the following stopping condition been satisfied? Answer based on transcript evidence only.\n\nCondition: ";

function fillPrompt(prompt: string, json: string): string {
  if (!prompt.includes("$ARGUMENTS")) return `${prompt}\n\nARGUMENTS: ${json}`;
  return prompt.replace(/\\\$|\$ARGUMENTS/g, (found) => (found === "$ARGUMENTS" ? json : "$"));
}

function unsupported(call: HookCall, { type, prompt }: JudgedHandler): Answer {
  const { event } = call;
  const reason = { code: "handler-unsupported", text: `${event} does not run ${type} hooks.` } as const;
  if (!EVENTS[event].guardsPermissions) {
    return failed(call, prompt, reason, `Failed to run: ${type}-type hooks are not supported for ${event} events`);
  }
  const answer = new Answer(event, prompt);
  answer.reasons.push(reason);
  block(answer, { how: "A guard that cannot run", reason: `prompt and agent hooks don't run on ${event}` });
  return answer;
}

export function runJudged(call: HookCall, handler: JudgedHandler): Finished {
  const { session, event, json } = call;
  const { type, prompt, model } = handler;
  if (!EVENTS[event].handlerTypes.includes(type)) return { answer: unsupported(call, handler), seconds: 0 };
  if (prompt.trim() === "") {
    const reason = { code: "could-not-start", text: "The prompt is empty." } as const;
    return { answer: failed(call, prompt, reason, "Failed to run: the prompt is empty"), seconds: 0 };
  }
  const replies = session.environment.modelReplies;
  const reply = replies[Math.min(session.counts.modelReplies++, replies.length - 1)];
  const options = { type, command: prompt, closed: false, continueOnBlock: handler.continueOnBlock === true };
  const answer = readJudgement(event, reply ?? '{"ok": true}', options);
  const used = reply === undefined ? "`ok: true`, since no reply is scripted" : "the reply that you scripted";
  answer.reasons.unshift({ code: "scripted-reply", text: `Hookline calls no model. It uses ${used}.` });
  const lead = type === "prompt" && "stop_hook_active" in call.payload ? STOP_LEAD : "";
  const request = { kind: type, prompt: lead + fillPrompt(prompt, json), model };
  return { answer, seconds: STAND_INS.modelHook, standIn: STAND_INS.modelHook, request };
}
