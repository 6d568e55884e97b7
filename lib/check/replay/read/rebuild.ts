import type { EventName } from "@/lib/claude/protocol/events";
import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { Calls } from "./calls";
import { blocksOf, classify, objectAt, textIn } from "./content";
import type { Conversation, Moment } from "./conversation";
import type { Row } from "./rows";
import type { Timeline } from "./timeline";

/** The events that a transcript tells of. Hooks on any other cannot be replayed. */
export const REBUILT_EVENTS: readonly EventName[] = [
  "SessionStart",
  "UserPromptSubmit",
  "UserPromptExpansion",
  "PreToolUse",
  "PermissionRequest",
  "SubagentStart",
  "SubagentStop",
  "PostToolUse",
  "PostToolUseFailure",
  "PostToolBatch",
  "Stop",
  "StopFailure",
  "Interrupt",
  "PreCompact",
  "PostCompact",
  "SessionEnd",
];

/** Works out from one session's rows which events Claude Code fired. Rows of any other type are passed over. */
export class Rebuilder {
  readonly calls: Calls;
  private moment: Moment = { key: "", at: 0 };
  private trigger = "auto";
  private wasRefused = false;

  constructor(readonly timeline: Timeline) {
    this.calls = new Calls(timeline);
  }

  read({ fields: outer, at, place }: Row): void {
    const data = objectAt(outer.data);
    const isNested = outer.type === "progress" && data.message !== undefined;
    const row = isNested ? objectAt(data.message) : outer;
    this.moment = {
      key: typeof row.uuid === "string" ? `${row.uuid} ${textOf(row.timestamp)}` : place,
      at,
      cwd: textOf(outer.cwd) || this.moment.cwd,
      branch: textOf(outer.gitBranch) || this.moment.branch,
      mode: textOf(outer.permissionMode) || this.moment.mode,
    };
    if (row.type === "system" && outer.isSidechain !== true) return this.system(row);
    if (row.type !== "user" && row.type !== "assistant") return;

    const message = objectAt(row.message);
    let conversation = this.timeline.main;
    if (isNested || outer.isSidechain === true) {
      const callId = textOf(outer.parentToolUseID);
      const id = textOf(data.agentId ?? outer.agentId) || callId || `${this.timeline.sessionId}-subagent`;
      const link = { callId, prompt: textIn(message.content), type: textOf(row.attributionAgent) };
      conversation = this.calls.subagent(id, this.moment, link);
    }
    if (row.type === "assistant") this.assistant(row, message, conversation);
    else this.user(row, message, conversation);
  }

  end(): void {
    for (const conversation of this.calls.subagents.values()) this.timeline.stop(conversation);
    this.timeline.end();
  }

  private add(event: EventName, fields: JsonObject, conversation?: Conversation): void {
    this.timeline.add(event, this.moment.key, fields, { moment: this.moment, conversation });
  }

  private system({ subtype, compactMetadata }: JsonObject): void {
    if (subtype === "stop_hook_summary" || subtype === "turn_duration") this.timeline.stop(this.timeline.main);
    if (subtype !== "compact_boundary") return;
    this.timeline.stop(this.timeline.main);
    this.trigger = textOf(objectAt(compactMetadata).trigger) || "auto";
    this.add("PreCompact", { trigger: this.trigger });
    this.add("SessionStart", { source: "compact" });
  }

  private assistant(row: JsonObject, message: JsonObject, conversation: Conversation): void {
    const { moment } = this;
    const text = textIn(message.content);
    if (row.isApiErrorMessage === true && !conversation.agent) {
      conversation.reply = undefined;
      return this.add("StopFailure", { error: textOf(row.error) || "unknown", last_assistant_message: text });
    }
    if (message.model === "<synthetic>") return;
    conversation.model = textOf(message.model) || conversation.model;

    const response = textOf(message.id) || moment.key;
    if (response !== conversation.response) {
      this.timeline.endBatch(conversation, moment);
      Object.assign(conversation, { response, reply: undefined });
    }
    // A copy of a session can break off after words that a call was about to follow.
    if (text && this.timeline.isNew(moment.key)) {
      conversation.reply = { text: conversation.reply ? `${conversation.reply.text}\n${text}` : text, moment };
    }
    for (const block of blocksOf(message.content)) {
      if (block.type !== "tool_use") continue;
      conversation.reply = undefined;
      this.calls.begin(block, moment, conversation);
    }
    if (conversation.agent && message.stop_reason === "end_turn") this.timeline.stop(conversation);
  }

  private user(row: JsonObject, { content }: JsonObject, conversation: Conversation): void {
    const results = blocksOf(content).filter(({ type }) => type === "tool_result");
    for (const result of results) {
      const call = this.calls.open.get(textOf(result.tool_use_id));
      // The row's own result is that of one call.
      this.calls.finish(result, results.length > 1 ? {} : row, this.moment);
      this.wasRefused = call?.outcome.happened === "refused";
      conversation.reply = undefined;
    }
    if (results.length > 0) return;

    const text = textIn(content);
    const said = classify(row, text);
    if (said.kind === "other") return;
    if (said.kind === "interrupt") Object.assign(conversation, { reply: undefined, batch: [] });
    this.timeline.stop(conversation);
    if (said.kind !== "summary") conversation.wasSentBack = said.kind === "sent-back";
    if (conversation.agent) return;

    if ("prompt" in said) {
      this.add("UserPromptSubmit", { prompt: said.prompt });
      this.wasRefused = false;
    }
    if (said.kind === "expansion")
      this.add("UserPromptExpansion", { command_name: said.name, command_args: said.args, prompt: said.prompt });
    if (said.kind === "summary") this.add("PostCompact", { trigger: this.trigger, compact_summary: text });
    if (said.kind === "interrupt") this.add("Interrupt", { reason: this.wasRefused ? "permission_denied" : "stop" });
    if (said.kind === "built-in" && said.name === "clear") this.timeline.source = "clear";
    if (said.kind === "built-in" && said.name === "exit") this.timeline.endReason = "prompt_input_exit";
  }
}
