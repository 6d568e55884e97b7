import type { EventName } from "@/lib/claude/protocol/events";
import type { JsonObject } from "@/lib/claude/protocol/json";
import type { ToolCall } from "@/lib/claude/scenario";
import type { EventFacts } from "../recorded";

/** Where and when a row was written. */
export interface Moment {
  /** Tells the row from every other, and is the same in a copy of it. */
  key: string;
  at: number;
  cwd?: string;
  branch?: string;
  mode?: string;
}

export type Outcome = Pick<EventFacts, "happened" | "error" | "isRebuilt">;

/** An event as the transcript gives it, with the recorded folders still in it. */
export interface Draft {
  id: string;
  event: EventName;
  fields: JsonObject;
  moment: Moment;
  conversation: Conversation;
  /** Shared by the events of one call, and filled in when its result is read. */
  outcome?: Outcome;
}

export interface OpenCall extends ToolCall {
  id: string;
  moment: Moment;
  conversation: Conversation;
  outcome: Outcome;
}

/** Claude's own conversation, or a subagent's. */
export interface Conversation {
  agent?: { id: string; type: string };
  model?: string;
  /** The id of the model's latest response, which can take several rows. */
  response?: string;
  /** That response's finished calls. */
  batch: JsonObject[];
  /** Its words, while no call has followed them. */
  reply?: { text: string; moment: Moment };
  /** A Stop hook has sent it back to work in this turn. */
  wasSentBack: boolean;
}

export function newConversation(agent?: Conversation["agent"]): Conversation {
  return { agent, batch: [], wasSentBack: false };
}
