import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { objectAt, textIn } from "./content";
import { newConversation, type Conversation, type Moment, type OpenCall } from "./conversation";
import { errorIn, responseFromText, wasAsked, whatHappened } from "./results";
import type { Timeline } from "./timeline";

const fieldsOf = ({ id, tool, input }: OpenCall): JsonObject => ({
  tool_name: tool,
  tool_input: input,
  tool_use_id: id,
});

/** Pairs each tool call with its result, and each subagent with the call that started it. */
export class Calls {
  readonly open = new Map<string, OpenCall>();
  readonly subagents = new Map<string, Conversation>();

  constructor(private readonly timeline: Timeline) {}

  begin(block: JsonObject, moment: Moment, conversation: Conversation): void {
    const id = textOf(block.id) || moment.key;
    // Today's Claude Code calls it Agent, and tells hooks so.
    const tool = block.name === "Task" ? "Agent" : textOf(block.name);
    if (!tool || this.open.has(id)) return;
    const outcome = { happened: "unknown" } as const;
    const call: OpenCall = { id, tool, input: objectAt(block.input), moment, conversation, outcome };
    this.timeline.add("PreToolUse", id, fieldsOf(call), call);
    this.open.set(id, call);
  }

  finish(result: JsonObject, row: JsonObject, moment: Moment): void {
    const call = this.open.get(textOf(result.tool_use_id));
    if (!call) return;
    const { id, conversation, outcome } = call;
    this.open.delete(id);
    const happened = whatHappened(row, result);
    const error = happened === "ran" ? undefined : errorIn(result);
    Object.assign(outcome, { happened, error });

    const fields = fieldsOf(call);
    const where = { moment, conversation, outcome };
    const { tool_use_id, ...asked } = fields;
    if (wasAsked(row, happened)) this.timeline.add("PermissionRequest", id, asked, call);
    if (call.tool === "Agent") this.endSubagent(call, objectAt(row.toolUseResult), moment);
    if (happened === "failed") this.timeline.add("PostToolUseFailure", id, { ...fields, error }, where);
    if (happened === "ran") {
      const tool_response = row.toolUseResult ?? responseFromText(call, result.content);
      const isRebuilt = tool_response !== row.toolUseResult;
      this.timeline.add(
        "PostToolUse",
        id,
        { ...fields, tool_response },
        { ...where, outcome: { happened, isRebuilt } },
      );
    }
    conversation.batch.push({ ...fields, tool_response: textIn(result.content) });
  }

  /** A subagent's first row is its prompt, by which the call that started it is found where no id links them. */
  subagent(id: string, moment: Moment, link: { callId?: string; prompt?: string; type?: string }): Conversation {
    const known = this.subagents.get(id);
    if (known) return known;
    const starts = [...this.open.values()].filter(({ tool }) => tool === "Agent");
    const parent = starts.find((call) => call.id === link.callId || call.input.prompt === link.prompt) ?? starts.at(-1);
    const type = link.type || textOf(parent?.input.subagent_type) || "general-purpose";
    const conversation = newConversation({ id, type });
    this.subagents.set(id, conversation);
    this.timeline.add("SubagentStart", id, {}, { moment, conversation });
    return conversation;
  }

  private endSubagent(call: OpenCall, { agentId, content }: JsonObject, moment: Moment): void {
    if (typeof agentId !== "string") return;
    const conversation = this.subagent(agentId, moment, {
      type: textOf(call.input.subagent_type) || "general-purpose",
    });
    // One that runs in the background has no words yet.
    if (content === undefined) return;
    this.timeline.endBatch(conversation, moment);
    conversation.reply ??= { text: textIn(content), moment };
    this.timeline.stop(conversation);
  }
}
