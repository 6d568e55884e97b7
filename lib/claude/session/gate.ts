import { decide, refusalBeforeHooks } from "@/lib/claude/permissions/decide";
import type { Ruling } from "@/lib/claude/permissions/ruling";
import type { ToolCall } from "@/lib/claude/scenario";
import { callIn } from "@/lib/claude/permissions/match";

import { completeToolInput } from "@/lib/claude/protocol/payloads";
import { quote } from "@/lib/claude/protocol/reasons";
import { toolSpec } from "@/lib/claude/protocol/tools";
import type { Fired } from "./fire";
import { unnamedModeReason } from "./starting-mode";
import { toUser, type Session } from "./state";
import type { Verdict } from "./trace";
import { capitalized, hooksDid, STOPPED_AT_LIMIT } from "./verdict";
import { deferCall, hasRequestHook, NOBODY_TO_ASK, refuseQuestion } from "./headless/unasked";

/** A call as its hooks left it, and the ruling on it if they let it through. */
export interface Gated {
  call: ToolCall;
  ruling?: Ruling;
  /** A hook has put the call off, which ends a headless run. */
  deferred?: boolean;
}

function nounFor(tool: string): string {
  const subject = toolSpec(tool)?.subject;
  if (subject === "command") return "the command";
  return subject === "file_path" ? `the ${tool} call` : "the call";
}

export function refusedVerdict({ tool }: ToolCall, { by, reason }: Ruling): Verdict {
  const refuser = by === "rule" ? `the deny rule ${quote(reason?.subject ?? "")}` : "the permission mode";
  return { kind: "blocked", sentence: `${capitalized(nounFor(tool))} never ran: ${refuser} refused it.` };
}

function gateVerdict(session: Session, fired: Fired, call: ToolCall, ruling: Ruling | undefined): Verdict {
  const { outcome, halted, specific, step } = fired;
  const noun = nounFor(call.tool);
  if (!ruling)
    return { kind: outcome, sentence: `${capitalized(noun)} never ran${halted ? ", and Claude stopped" : ""}.` };
  if (ruling.behavior === "deny") return refusedVerdict(call, ruling);

  if (outcome === "unknown") return { kind: outcome, sentence: STOPPED_AT_LIMIT };
  const asks = ruling.behavior === "ask";
  const { headless } = session.environment;
  const isRefused = headless && !hasRequestHook(session);
  const unanswered = isRefused
    ? "is refused, since nobody can be asked"
    : "runs only if a PermissionRequest hook approves";
  const asking = headless ? `${noun} ${unanswered}` : `you are asked before ${noun} runs`;
  const next = asks ? asking : `${noun} runs`;
  const askedKind = isRefused ? "blocked" : "asks";
  if (halted) return { kind: outcome, sentence: `A hook ends Claude's turn, but only after this call: ${next}.` };
  if (outcome === "asks") return { kind: asks ? askedKind : outcome, sentence: `${capitalized(next)}.` };
  if (outcome === "rewritten") {
    const approved = specific.permissionDecision === "allow" && !asks;
    return {
      kind: outcome,
      sentence: `A hook rewrote the input, and ${next}${approved ? " without asking you" : ""}.`,
    };
  }
  if (outcome !== "allowed") return { kind: outcome, sentence: `${hooksDid(fired, step.hooks)} ${capitalized(next)}.` };
  return asks
    ? { kind: askedKind, sentence: `A hook approved it, but ${next}${headless ? "" : " all the same"}.` }
    : { kind: outcome, sentence: `A hook approved it, so ${noun} runs without asking you.` };
}

export function refusalText({ tool }: ToolCall, { by }: Ruling): string {
  return `Permission to use ${tool} has been denied${by === "mode" ? " because Claude Code is running in don't ask mode" : ""}.`;
}

function forgetStop(session: Session, { step, heard }: Fired): void {
  const stopReason = heard.find(({ said }) => said.kind === "stop")?.said.text.trim() ?? "";
  const notices = step.messages.filter(({ tone, text }) => tone === "warning" && text.endsWith(stopReason));
  session.retract(step, notices);
  step.reasons.push({
    code: "precedence",
    text: "`continue: false` is lost when Claude Code itself refuses the call.",
  });
}

/** Sets what the PreToolUse hooks decided beside the permission rules and mode, and words the verdict. */
export function gate(session: Session, fired: Fired): Gated {
  const { step, specific } = fired;
  const asked = callIn(step.payload);
  const { updatedInput, permissionDecisionReason } = specific;
  const call = updatedInput
    ? { ...asked, input: completeToolInput(asked.tool, updatedInput, session.folders.cwd, session.folders) }
    : asked;
  const { permissions } = session;
  const { headless } = session.environment;
  if (headless && !fired.blocked && specific.permissionDecision === "defer") {
    deferCall(fired, nounFor(asked.tool));
    return { call: asked, deferred: true };
  }
  const ruling = fired.blocked
    ? undefined
    : (refusalBeforeHooks(permissions, asked) ?? decide(permissions, call, specific));

  if (headless && ruling?.by === "hook" && ruling.behavior === "ask") {
    if (fired.halted) forgetStop(session, fired);
    return { call, ruling: refuseQuestion(session, fired, nounFor(call.tool)) };
  }
  if (ruling?.reason) step.reasons.push(ruling.reason);
  const asksByDefault = ruling?.behavior === "ask" && permissions.mode === "default" && !specific.permissionDecision;
  if (asksByDefault && decide({ ...permissions, mode: "auto" }, call, specific).behavior === "allow")
    step.reasons.push(...unnamedModeReason(session.config));
  if (headless && ruling?.behavior === "ask") step.reasons.push(NOBODY_TO_ASK);
  if (ruling?.behavior === "deny" && fired.halted) forgetStop(session, fired);
  if (ruling?.assumed)
    session.log.caveat({ message: "Auto mode's classifier is not simulated: Hookline assumes that it approves." });
  if (ruling?.behavior === "ask" && ruling.by === "mode" && call.tool === "Bash" && classifiesPlans(session))
    session.log.caveat({ message: "In plan mode, auto mode's classifier may judge this command. Hookline asks." });
  if (ruling?.by === "hook" && permissionDecisionReason) {
    step.messages.push(toUser(`${permissionDecisionReason} [settings]`, "warning"));
  }
  if (ruling?.behavior === "deny") step.messages.push(session.toModel(refusalText(call, ruling), "error"));
  step.verdict = gateVerdict(session, fired, call, ruling);
  return { call, ruling };
}

function classifiesPlans({ permissions, config: { settings } }: Session): boolean {
  return permissions.mode === "plan" && settings.usesAutoModeInPlans && !settings.disabledModes.includes("auto");
}

/** A call after its PermissionRequest hooks. Rules are tested again on a rewritten call, even an approved one. */
export function gateRequest(session: Session, { step, specific: { decision } }: Fired): Gated {
  const asked = callIn(step.payload);
  if (decision?.behavior !== "allow") return { call: asked };
  if (!decision.updatedInput) return { call: asked, ruling: { behavior: "allow", by: "hook" } };

  const call = {
    ...asked,
    input: completeToolInput(asked.tool, decision.updatedInput, session.folders.cwd, session.folders),
  };
  const ruling = decide(session.permissions, call, { ...decision, permissionDecision: "allow" });
  if (ruling.behavior === "allow") return { call, ruling };
  if (ruling.reason) step.reasons.push(ruling.reason);
  if (ruling.behavior === "deny") step.messages.push(session.toModel(refusalText(call, ruling), "error"));
  if (ruling.behavior === "deny") {
    step.verdict = { kind: "blocked", sentence: "The rewritten call never ran: a permission rule refused it." };
  } else if (session.environment.headless) {
    step.verdict = { kind: "blocked", sentence: "The rewritten call needs permission, which nobody can give." };
  } else {
    step.verdict = { kind: "asks", sentence: "A hook approved the call, but you are asked about its rewritten form." };
  }
  return { call, ruling };
}
