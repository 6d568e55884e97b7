import { refusalBeforeHooks } from "@/lib/claude/permissions/decide";
import { parameterRule } from "@/lib/claude/permissions/find-rule";
import { onlyReads } from "@/lib/claude/permissions/unasked";
import type { ToolCall } from "@/lib/claude/scenario";
import { subjectOf } from "@/lib/claude/permissions/match";
import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { completeToolInput } from "@/lib/claude/protocol/payloads";
import { quote } from "@/lib/claude/protocol/reasons";
import { textAt } from "./disk";
import { fire } from "./fire";
import { gate, refusalText, refusedVerdict } from "./gate";
import { hookAttachments } from "./hook-rows";
import { loadInstructionsFor } from "./instructions";
import { interrupt, requestPermission, type Granted } from "./permission";
import type { ScriptedSession } from "./state";
import { checkCall, runTool } from "./tools";
import type { Converse } from "./tools/agent";
import { resultText, type ToolResult } from "./tools/result";
import { whyNoTaskTool } from "./tools/tasks";
import { tidiedInput } from "./tools/tidied-input";
import type { ActionStep } from "./trace";
import { noticeChanges } from "./watch";
import { whyNotOffered } from "./headless/missing";

/** One call on its way through the hooks. */
interface PendingCall {
  id: string;
  call: ToolCall;
  script: ToolCall;
  /** Set once it is settled, with or without running. */
  result?: ToolResult;
  step?: ActionStep;
  ran?: boolean;
  halted?: boolean;
  interrupted?: boolean;
  /** What its hooks leave in the transcript, before its result and after. */
  attachments: Record<"before" | "after", JsonObject[]>;
}

const PARALLEL_TOOLS = new Set(["Read", "Agent", "TaskUpdate", "WebFetch", "WebSearch"]);

const fieldsOf = ({ id, call }: PendingCall): JsonObject => ({
  tool_name: call.tool,
  tool_input: call.input,
  tool_use_id: id,
});
const describe = (call: ToolCall): string => `${call.tool} ${subjectOf(call).slice(0, 200)}`.trim();

/** Neighbouring calls that only read run side by side, so all their PreToolUse events come first. */
function inWaves(batch: PendingCall[]): PendingCall[][] {
  const isParallel = ({ call }: PendingCall): boolean =>
    PARALLEL_TOOLS.has(call.tool) || (call.tool === "Bash" && onlyReads(subjectOf(call)));
  const waves: PendingCall[][] = [];
  for (const pending of batch) {
    const wave = waves.at(-1);
    if (wave?.[0] && isParallel(wave[0]) && isParallel(pending)) wave.push(pending);
    else waves.push([pending]);
  }
  return waves;
}

/** Settles a call that gets no further than Claude Code's own checks. Says whether it did. */
function turnDown(session: ScriptedSession, pending: PendingCall): boolean {
  const { call } = pending;
  const refusal = refusalBeforeHooks(session.permissions, call);
  const fault = refusal ? refusalText(call, refusal) : checkCall(session, call);
  if (!fault) return false;
  pending.result = { text: fault, failed: true };
  const by = refusal?.reason?.subject ? ` by the rule ${quote(refusal.reason.subject)}` : "";
  const summary = `${describe(call)} is refused${by} before any hook starts`;
  const step = session.act("tool", summary, [session.toModel(fault, "error")]);
  const text = whyNoTaskTool(session, call.tool) ?? "Claude Code checks a call before PreToolUse, and this one fails.";
  step.reasons = [refusal?.reason ?? whyNotOffered(session.environment, call.tool) ?? { code: "call-rejected", text }];
  if (refusal) step.verdict = refusedVerdict(call, refusal);
  return true;
}

async function admit(session: ScriptedSession, pending: PendingCall): Promise<void> {
  if (turnDown(session, pending)) return;
  const fired = await fire(session, "PreToolUse", fieldsOf(pending));
  pending.attachments.before = hookAttachments(fired);
  const said = [...fired.step.messages];
  const { call, ruling, deferred } = gate(session, fired);
  pending.halted = deferred || (fired.halted && ruling?.behavior !== "deny");
  let granted: Granted = ruling && ruling.behavior !== "deny" ? call : "refused";
  if (ruling?.behavior === "ask") granted = await requestPermission(session, call);
  if (typeof granted === "object") return void (pending.call = granted);

  pending.interrupted = granted === "interrupted";
  if (pending.interrupted) session.retract(fired.step, said);
  const error = session.conversation.queued.findLast(({ tone }) => tone === "error");
  pending.result = { text: error?.text ?? "The user doesn't want to proceed with this tool use.", failed: true };
  // A subagent that a rule forbids fails inside the Agent tool.
  const isForbidden = call.tool === "Agent" && ruling?.behavior === "deny" && ruling.by !== "hook";
  if (isForbidden && !parameterRule(session.permissions, "deny", call)) pending.ran = true;
}

async function run(session: ScriptedSession, pending: PendingCall, converse: Converse): Promise<void> {
  const at = session.log.clock;
  const result = await runTool(session, pending.call, { calls: pending.script.calls, converse });
  session.settleRows();
  pending.result = result;
  pending.ran = !result.interrupted;
  const ending = result.interrupted ? "is interrupted" : result.failed ? "fails" : "runs";
  pending.step = Object.assign(session.act("tool", `${describe(pending.call)} ${ending}`), {
    changedFiles: result.changedFiles,
    caveats: result.caveats,
    timing: { at, seconds: session.log.clock - at, scripted: result.seconds ?? 0 },
  });
  if (!result.interrupted) return;
  pending.interrupted = true;
  await interrupt(session, { source: "user", reason: "stop", via: "terminal" });
}

async function report(session: ScriptedSession, pending: PendingCall, result: ToolResult): Promise<void> {
  const { tool, input } = pending.call;
  const path = textOf(input.file_path);
  const before = textAt(session.fs, path);
  const fired = result.failed
    ? await fire(session, "PostToolUseFailure", { ...fieldsOf(pending), error: result.text })
    : await fire(session, "PostToolUse", { ...fieldsOf(pending), tool_response: result.response });
  pending.halted ||= fired.halted;
  pending.attachments.after = hookAttachments(fired);

  const replacement = fired.specific.updatedToolOutput ?? fired.specific.updatedMCPToolOutput;
  if (replacement !== undefined) result.text = resultText(tool, replacement);
  pending.step?.messages.push(session.toModel(result.text, result.failed ? "error" : "plain"));
  if (result.failed) return;
  if (tool === "Read") return loadInstructionsFor(session, path);
  if (before !== textAt(session.fs, path)) {
    const notice = `PostToolUse hook modified ${path} after your edit (likely a formatter).`;
    fired.step.messages.push(session.toModel(`PostToolUse:${tool} hook additional context: ${notice}`));
  }
}

function beginCall(session: ScriptedSession, script: ToolCall, index: number): PendingCall {
  const id = `toolu_${String(++session.counts.toolCalls).padStart(4, "0")}`;
  const tool = script.tool === "Task" ? "Agent" : script.tool;
  const input = tidiedInput(tool, script.input, session.folders.cwd);
  session.record((transcript, place) =>
    transcript.assistant(place, { type: "tool_use", id, name: tool, input }, index > 0),
  );
  return {
    id,
    script,
    attachments: { before: [], after: [] },
    call: { tool, input: completeToolInput(tool, input, session.folders.cwd, session.folders) },
  };
}

function recordResult(session: ScriptedSession, { id, call, result, attachments }: PendingCall): void {
  const { text = "", failed = false, response } = result ?? {};
  const block = {
    type: "tool_result",
    tool_use_id: id,
    content: call.tool === "Agent" && !failed ? [{ type: "text", text }] : text,
    ...((failed || call.tool === "Bash") && { is_error: failed }),
  };
  session.record(
    (transcript, place) =>
      transcript.attach(place, attachments.before) +
      transcript.user(place, [block], { toolUseResult: failed ? `Error: ${text}` : response }) +
      transcript.attach(place, attachments.after),
  );
}

/** Plays the tool calls of one model response. Says whether the loop goes on. */
export async function playBatch(session: ScriptedSession, calls: ToolCall[], converse: Converse): Promise<boolean> {
  const batch = calls.map((call, index) => beginCall(session, call, index));
  for (const wave of inWaves(batch)) {
    for (const pending of wave) await admit(session, pending);
    for (const pending of wave) if (!pending.result) await run(session, pending, converse);
    for (const pending of wave) if (pending.ran && pending.result) await report(session, pending, pending.result);
    for (const pending of wave) recordResult(session, pending);
    await noticeChanges(session);
    if (wave.some(({ interrupted }) => interrupted)) return false;
  }
  if (batch.some(({ halted }) => halted)) return false;
  const tool_calls = batch.map((pending) => ({ ...fieldsOf(pending), tool_response: pending.result?.text }));
  const { blocked, halted } = await fire(session, "PostToolBatch", { tool_calls });
  return !blocked && !halted;
}
