import { decide, refusalBeforeHooks } from "@/lib/permissions/decide";
import type { Ruling } from "@/lib/permissions/ruling";
import type { Call } from "@/lib/permissions/match";
import { isJsonObject, textOf } from "@/lib/protocol/json";
import { completeToolInput } from "@/lib/protocol/payloads";
import { toolSpec } from "@/lib/protocol/tools";
import type { Fired } from "./fire";
import { toUser, type Session } from "./state";
import type { Verdict } from "./trace";
import { hooksDid } from "./verdict";

/** A call after its PreToolUse hooks. Without a ruling, a hook blocked it. */
export interface Gated {
  call: Call;
  ruling?: Ruling;
}

function nounFor(tool: string): string {
  const subject = toolSpec(tool)?.subject;
  if (subject === "command") return "the command";
  return subject === "file_path" ? `the ${tool.toLowerCase()}` : "the call";
}

const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function gateVerdict(fired: Fired, noun: string, ruling: Ruling | undefined): Verdict {
  const { outcome, halted, specific, step } = fired;
  if (!ruling)
    return { kind: outcome, sentence: `${capitalized(noun)} never ran${halted ? ", and Claude stopped" : ""}.` };
  const refuser = ruling.by === "rule" ? "a permission rule" : "the permission mode";
  const refused = `${capitalized(noun)} never ran: ${refuser} refused it.`;
  if (ruling.behavior === "deny") return { kind: halted ? "halted" : "blocked", sentence: refused };

  const asks = ruling.behavior === "ask";
  const next = asks ? `you are asked before ${noun} runs` : `${noun} runs`;
  if (halted)
    return { kind: outcome, sentence: `A hook ends Claude's turn, but only afterwards: ${next} all the same.` };
  if (outcome === "asks") return { kind: outcome, sentence: `${capitalized(next)}.` };
  if (outcome === "rewritten") {
    const approved = specific.permissionDecision === "allow" && !asks;
    return {
      kind: outcome,
      sentence: `A hook rewrote the input, and ${next}${approved ? " without asking you" : ""}.`,
    };
  }
  if (outcome !== "allowed") return { kind: outcome, sentence: `${hooksDid(fired, step.hooks.length)} ${next}.` };
  return asks
    ? { kind: "asks", sentence: `A hook approved it, but ${next} all the same.` }
    : { kind: outcome, sentence: `A hook approved it, so ${noun} runs without asking you.` };
}

export function callIn(payload: Record<string, unknown>): Call {
  return { tool: textOf(payload.tool_name), input: isJsonObject(payload.tool_input) ? payload.tool_input : {} };
}

export function refusalText({ tool }: Call, { by }: Ruling): string {
  return `Permission to use ${tool} has been denied${by === "mode" ? " because Claude Code is running in don't ask mode" : ""}.`;
}

/** Sets what the PreToolUse hooks decided beside the permission rules and mode, and words the verdict. */
export function gate(session: Session, fired: Fired): Gated {
  const { step, specific } = fired;
  const asked = callIn(step.payload);
  const { updatedInput, permissionDecision, permissionDecisionReason } = specific;
  const call = updatedInput ? { ...asked, input: completeToolInput(asked.tool, updatedInput, session.cwd) } : asked;
  const { permissions } = session;
  const ruling = fired.blocked
    ? undefined
    : (refusalBeforeHooks(permissions, asked) ?? decide(permissions, call, permissionDecision));

  if (ruling?.reason) step.reasons.push(ruling.reason);
  if (ruling?.assumed)
    session.caveat({ message: "Auto mode's classifier is not simulated: Hookline assumes that it approves." });
  if (ruling?.by === "hook" && permissionDecisionReason) {
    step.messages.push(toUser(`${permissionDecisionReason} [settings]`, "warning"));
  }
  if (ruling?.behavior === "deny") step.messages.push(session.toModel(refusalText(call, ruling), "error"));
  step.verdict = gateVerdict(fired, nounFor(call.tool), ruling);
  return { call, ruling };
}
