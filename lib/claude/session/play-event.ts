import { decide } from "@/lib/claude/permissions/decide";
import { callIn } from "@/lib/claude/permissions/match";
import { isEventName, isToolEvent, EVENTS, traitsOf, type EventName } from "@/lib/claude/protocol/events";
import { valueAt } from "@/lib/claude/protocol/issues";
import { isJsonObject, textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { quote } from "@/lib/claude/protocol/reasons";
import type { EventScenario } from "@/lib/claude/scenario";
import { makeFolder, putFile, textAt } from "./disk";
import { dispatch, type Fired } from "./fire";
import { gate, gateRequest } from "./gate";
import { Memory, newConversation } from "./parts";
import { toUser, type Session } from "./state";
import { resultText } from "./tools/result";
import type { EventStep } from "./trace";
import { sampleTranscript } from "./sample-transcript";
import { createdFolder } from "./worktree";

function payloadFault({ hook_event_name: event, tool_name, tool_input }: JsonObject): string | undefined {
  if (typeof event !== "string") return "it needs a `hook_event_name`, such as `PreToolUse`";
  if (!isEventName(event)) return `${quote(event)} is not an event`;
  if (!isToolEvent(event)) return undefined;
  if (!textOf(tool_name)) return `${event} needs a \`tool_name\`, such as \`Bash\``;
  return tool_input === undefined || isJsonObject(tool_input) ? undefined : "`tool_input` must be an object";
}

function refuse(session: Session, payload: JsonObject, fault: string): EventStep {
  return session.add<EventStep>({
    kind: "event",
    event: textOf(payload.hook_event_name),
    summary: "Not a payload",
    payload,
    hooks: [],
    messages: [],
    reasons: [{ code: "invalid-payload", text: `Claude Code would never send this payload: ${fault}.` }],
    verdict: { kind: "never-started", sentence: `No hook started: ${fault.replaceAll("`", "")}.` },
  });
}

/** The text that the payload's file would hold at this moment, if the payload implies one. */
function impliedText(event: EventName, payload: JsonObject, present: string | undefined): string | undefined {
  const { tool, input } = callIn(payload);
  const isDone = EVENTS[event].followsCall;
  if (tool === "Write") return isDone ? textOf(input.content) : undefined;
  if (tool === "Read")
    return isDone ? (present ?? textOf(valueAt(payload, ["tool_response", "file", "content"]))) : undefined;
  if (tool !== "Edit") return payload.event === "unlink" ? undefined : (present ?? "");
  const [before, after] = [textOf(input.old_string), textOf(input.new_string)];
  const original = present ?? `${before}\n`;
  if (!isDone) return original;
  return input.replace_all === true ? original.replaceAll(before, () => after) : original.replace(before, () => after);
}

/** Makes the disk look as it would when this event fires. Files of the workspace's own are kept. */
function setScene(session: Session, event: EventName, payload: JsonObject): void {
  const { fs, folders, single } = session;
  for (const folder of [payload.cwd, payload.new_cwd, payload.directory, payload.worktree_path]) {
    makeFolder(fs, textOf(folder));
  }
  const path = textOf(callIn(payload).input.file_path ?? payload.file_path);
  const present = textAt(fs, path);
  // A story has carried out its own edit, and a second one could change the file again.
  const isEdited =
    single?.after && present?.includes(textOf(callIn(payload).input.new_string)) && callIn(payload).tool === "Edit";
  const text = path.startsWith("/") && !isEdited ? impliedText(event, payload, present) : undefined;
  if (text !== undefined && text !== present) putFile(fs, path, text);

  for (const transcript of [payload.transcript_path, payload.agent_transcript_path].map(textOf)) {
    if (!transcript.startsWith("/") || textAt(fs, transcript) !== undefined) continue;
    const lastReply = textOf(payload.last_assistant_message) || undefined;
    const rows = sampleTranscript(folders.projectDir, lastReply);
    const replyAt = lastReply ? rows.lastIndexOf("\n", rows.length - 2) + 1 : rows.length;
    putFile(fs, transcript, rows.slice(0, replyAt));
    if (lastReply) session.appendRows(transcript, rows.slice(replyAt));
  }
}

/** PermissionRequest fires only for a call that would ask, which an event played alone has to point out. */
function explainRequest(session: Session, fired: Fired): void {
  const { behavior, reason } = decide(session.permissions, callIn(fired.step.payload));
  if (reason && behavior !== "ask") {
    fired.step.reasons.push({ ...reason, text: `${reason.text} In a session, this event would not fire for it.` });
  }
  gateRequest(session, fired);
}

/** What a session would show in the steps that follow the event. */
function showReplacements(session: Session, { step, specific }: Fired): void {
  const output = specific.updatedToolOutput ?? specific.updatedMCPToolOutput;
  if (output !== undefined) step.messages.unshift(session.toModel(resultText(textOf(step.payload.tool_name), output)));
  if (specific.displayContent !== undefined) step.messages.push(toUser(specific.displayContent));
  if (traitsOf(step.event).showsDecisionReason && specific.permissionDecisionReason) {
    step.messages.push(toUser(specific.permissionDecisionReason, "warning"));
  }
}

/** Plays one event alone, as if a session had led up to it. */
export async function playEvent(session: Session, scenario: EventScenario): Promise<EventStep> {
  const event = scenario.payload.hook_event_name;
  const fault = payloadFault(scenario.payload);
  if (fault || !isEventName(event)) return refuse(session, scenario.payload, fault ?? "");

  const payload = session.complete(scenario.payload);
  const { cwdField, gatesCall, answersDialog } = EVENTS[event];
  if (cwdField && !("cwd" in scenario.payload)) payload.cwd = payload[cwdField];
  session.single = scenario;
  session.memory = new Memory(textOf(payload.session_id) || session.memory.id);
  session.folders.cwd = textOf(payload.cwd);
  session.grants.mode = textOf(payload.permission_mode) || session.grants.mode;
  if (payload.agent_id)
    session.conversation = newConversation({ id: textOf(payload.agent_id), type: textOf(payload.agent_type) });
  setScene(session, event, payload);

  const fired = await dispatch(session, event, payload);
  showReplacements(session, fired);
  if (gatesCall) gate(session, fired);
  if (answersDialog) explainRequest(session, fired);
  if (!scenario.byHand) createdFolder(session, fired);
  if (fired.halted) for (const message of fired.step.messages) if (message.to !== "user") message.undelivered = true;
  return fired.step;
}
