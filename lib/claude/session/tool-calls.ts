import { refusalBeforeHooks } from "@/lib/claude/permissions/decide";
import { onlyReads } from "@/lib/claude/permissions/unasked";
import type { ToolCall } from "@/lib/claude/scenario";
import { subjectOf } from "@/lib/claude/permissions/match";
import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { completeToolInput } from "@/lib/claude/protocol/payloads";
import { quote } from "@/lib/claude/protocol/reasons";
import { textAt } from "./disk";
import { fire } from "./fire";
import { gate, refusalText } from "./gate";
import { loadInstructionsFor } from "./instructions";
import { interrupt, requestPermission, type Granted } from "./permission";
import type { Session } from "./state";
import { checkCall, runTool } from "./tools";
import { resultText, type ToolResult } from "./tools/result";
import type { ActionStep } from "./trace";
import { noticeChanges } from "./watch";

/** One call on its way through the hooks. */
interface Flight {
  id: string;
  call: ToolCall;
  script: ToolCall;
  /** Set once it is settled, with or without running. */
  result?: ToolResult;
  step?: ActionStep;
  ran?: boolean;
  halted?: boolean;
  interrupted?: boolean;
}

const PARALLEL_TOOLS = new Set(["Read", "Agent", "TaskUpdate", "WebFetch", "WebSearch"]);

const fieldsOf = ({ id, call }: Flight): JsonObject => ({
  tool_name: call.tool,
  tool_input: call.input,
  tool_use_id: id,
});
const describe = (call: ToolCall): string => `${call.tool} ${subjectOf(call).slice(0, 200)}`.trim();

/** Neighbouring calls that only read run side by side, so all their PreToolUse events come first. */
function inWaves(flights: Flight[]): Flight[][] {
  const isParallel = ({ call }: Flight): boolean =>
    PARALLEL_TOOLS.has(call.tool) || (call.tool === "Bash" && onlyReads(subjectOf(call)));
  const waves: Flight[][] = [];
  for (const flight of flights) {
    const wave = waves.at(-1);
    if (wave?.[0] && isParallel(wave[0]) && isParallel(flight)) wave.push(flight);
    else waves.push([flight]);
  }
  return waves;
}

async function admit(session: Session, flight: Flight): Promise<void> {
  const refusal = refusalBeforeHooks(session.permissions, flight.call);
  const fault = refusal ? refusalText(flight.call, refusal) : checkCall(session, flight.call);
  if (fault) {
    flight.result = { text: fault, failed: true };
    const by = refusal?.reason?.subject ? ` by the rule ${quote(refusal.reason.subject)}` : "";
    const summary = `${describe(flight.call)} is refused${by} before any hook starts`;
    return void session.act("tool", summary, [session.toModel(fault, "error")]);
  }
  const fired = await fire(session, "PreToolUse", fieldsOf(flight));
  const said = [...fired.step.messages];
  const { call, ruling } = gate(session, fired);
  flight.halted = fired.halted && ruling?.behavior !== "deny";
  let granted: Granted = ruling && ruling.behavior !== "deny" ? call : "refused";
  if (ruling?.behavior === "ask") granted = await requestPermission(session, call);
  if (typeof granted === "object") return void (flight.call = granted);

  flight.interrupted = granted === "interrupted";
  if (flight.interrupted) session.retract(fired.step, said);
  const error = session.conversation.queued.findLast(({ tone }) => tone === "error");
  flight.result = { text: error?.text ?? "The user doesn't want to proceed with this tool use.", failed: true };
  // A subagent that a rule forbids fails inside the Agent tool.
  if (call.tool === "Agent" && ruling?.behavior === "deny") flight.ran = true;
}

async function run(session: Session, flight: Flight): Promise<void> {
  const result = await runTool(session, flight.call, flight.script);
  flight.result = result;
  flight.ran = !result.interrupted;
  const ending = result.interrupted ? "is interrupted" : result.failed ? "fails" : "runs";
  flight.step = Object.assign(session.act("tool", `${describe(flight.call)} ${ending}`), {
    changedFiles: result.changedFiles,
  });
  if (!result.interrupted) return;
  flight.interrupted = true;
  await interrupt(session, { source: "user", reason: "stop", via: "terminal" });
}

async function report(session: Session, flight: Flight, result: ToolResult): Promise<void> {
  const { tool, input } = flight.call;
  const path = textOf(input.file_path);
  const before = textAt(session.machine.fs, path);
  const fired = result.failed
    ? await fire(session, "PostToolUseFailure", { ...fieldsOf(flight), error: result.text })
    : await fire(session, "PostToolUse", { ...fieldsOf(flight), tool_response: result.response });
  flight.halted ||= fired.halted;

  const replacement = fired.specific.updatedToolOutput ?? fired.specific.updatedMCPToolOutput;
  if (replacement !== undefined) result.text = resultText(tool, replacement);
  flight.step?.messages.push(session.toModel(result.text, result.failed ? "error" : "plain"));
  if (result.failed) return;
  if (tool === "Read") return loadInstructionsFor(session, path);
  if (before !== textAt(session.machine.fs, path)) {
    const notice = `PostToolUse hook modified ${path} after your edit (likely a formatter).`;
    fired.step.messages.push(session.toModel(`PostToolUse:${tool} hook additional context: ${notice}`));
  }
}

function takeOff(session: Session, script: ToolCall): Flight {
  const id = `toolu_${String(++session.counts.toolCalls).padStart(4, "0")}`;
  const tool = script.tool === "Task" ? "Agent" : script.tool;
  session.record((transcript, place) =>
    transcript.assistant(place, { type: "tool_use", id, name: tool, input: script.input }),
  );
  return { id, script, call: { tool, input: completeToolInput(tool, script.input, session.cwd) } };
}

function recordResult(session: Session, { id, result }: Flight): void {
  const content = [{ type: "tool_result", tool_use_id: id, content: result?.text, is_error: result?.failed === true }];
  session.record((transcript, place) => transcript.user(place, content, { toolUseResult: result?.response }));
}

/** Plays the tool calls of one model response. Says whether the loop goes on. */
export async function playBatch(session: Session, calls: ToolCall[]): Promise<boolean> {
  const flights = calls.map((call) => takeOff(session, call));
  for (const wave of inWaves(flights)) {
    for (const flight of wave) await admit(session, flight);
    for (const flight of wave) if (!flight.result) await run(session, flight);
    for (const flight of wave) if (flight.ran && flight.result) await report(session, flight, flight.result);
    for (const flight of wave) recordResult(session, flight);
    await noticeChanges(session);
    if (wave.some(({ interrupted }) => interrupted)) return false;
  }
  if (flights.some(({ halted }) => halted)) return false;
  const tool_calls = flights.map((flight) => ({ ...fieldsOf(flight), tool_response: flight.result?.text }));
  const { blocked, halted } = await fire(session, "PostToolBatch", { tool_calls });
  return !blocked && !halted;
}
