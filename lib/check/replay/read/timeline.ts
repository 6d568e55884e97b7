import type { EventName } from "@/lib/claude/protocol/events";
import type { JsonObject } from "@/lib/claude/protocol/json";
import { newConversation, type Conversation, type Draft, type Moment, type Outcome } from "./conversation";

/** One session's events in order, less those that an earlier session or a copy of this one has given. */
export class Timeline {
  readonly main = newConversation();
  drafts: Draft[] = [];
  /** How the session began and ended, as far as its rows tell. */
  source = "startup";
  endReason = "other";
  private last?: Moment;

  constructor(
    readonly sessionId: string,
    private readonly seen: Set<string>,
  ) {}

  /** True the first time that it is asked about `id`. */
  isNew(id: string): boolean {
    if (!this.seen.has(id)) return Boolean(this.seen.add(id));
    if (!this.last) this.source = "resume";
    return false;
  }

  /** `key` is the id of what the event is about: a call, a subagent or a row. */
  add(
    event: EventName,
    key: string,
    fields: JsonObject,
    where: { moment: Moment; conversation?: Conversation; outcome?: Outcome },
  ): boolean {
    const id = `${event} ${key}`;
    if (!this.isNew(id)) return false;
    const { moment, conversation = this.main, outcome } = where;
    if (!this.last) {
      this.last = moment;
      this.add("SessionStart", this.sessionId, { source: this.source }, { moment });
    }
    this.last = moment;
    this.drafts.push({ id, event, fields, moment, conversation, outcome });
    return true;
  }

  /** The model is about to be asked again, so its last response's calls have all finished. */
  endBatch(conversation: Conversation, moment: Moment): void {
    const tool_calls = conversation.batch.splice(0);
    const first = tool_calls[0]?.tool_use_id;
    if (first) this.add("PostToolBatch", String(first), { tool_calls }, { moment, conversation });
  }

  /** Ends a turn, if the conversation's last response made no call. */
  stop(conversation: Conversation): void {
    const { agent, reply, wasSentBack } = conversation;
    if (!reply) return;
    conversation.reply = undefined;
    const fields = { stop_hook_active: wasSentBack, last_assistant_message: reply.text };
    const where = { moment: reply.moment, conversation };
    // A subagent's end may be told twice: by its own rows, and by the result of the call that started it.
    if (agent) this.add("SubagentStop", wasSentBack ? reply.moment.key : agent.id, fields, where);
    else this.add("Stop", reply.moment.key, fields, where);
  }

  end(): void {
    this.stop(this.main);
    if (this.last) this.add("SessionEnd", this.sessionId, { reason: this.endReason }, { moment: this.last });
  }
}
