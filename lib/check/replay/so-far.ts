import { callIn } from "@/lib/claude/permissions/match";
import { DEFAULT_MODEL } from "@/lib/claude/protocol/envelope";
import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { resultText } from "@/lib/claude/session/tools/result";
import { Transcript, type TranscriptPlace } from "@/lib/claude/session/transcript";
import type { Setup } from "@/lib/claude/setup";
import { machinePath } from "@/lib/machine/paths";
import { hookFilesOf } from "./scene";

/** The machine's disk is small, and a real transcript is mostly the results of calls. */
const MOST = { resultCharacters: 2000, characters: 2 * 1024 * 1024 };

type Writer = (transcript: Transcript, place: TranscriptPlace, payload: JsonObject) => string;

const call: Writer = (transcript, place, payload) => {
  const { tool, input } = callIn(payload);
  return transcript.assistant(place, { type: "tool_use", id: payload.tool_use_id, name: tool, input });
};
const result: Writer = (transcript, place, { tool_name, tool_use_id, tool_response, error }) => {
  const content = (textOf(error) || resultText(textOf(tool_name), tool_response)).slice(0, MOST.resultCharacters);
  return transcript.user(place, [{ type: "tool_result", tool_use_id, content, is_error: error !== undefined }]);
};
const reply: Writer = (transcript, place, { last_assistant_message: text }) =>
  transcript.assistant(place, { type: "text", text });

/** What each event adds to a transcript, and whether that is there by the time its hooks start. */
const WRITERS: Record<string, Partial<Record<"before" | "after", Writer>>> = {
  UserPromptSubmit: { after: (transcript, place, { prompt }) => transcript.user(place, prompt) },
  PreToolUse: { before: call },
  PostToolUse: { after: result },
  PostToolUseFailure: { after: result },
  Stop: { before: reply },
  SubagentStop: { before: reply },
  PostCompact: { before: (transcript, place, payload) => transcript.compact(place, textOf(payload.compact_summary)) },
};

/** The events from which a transcript is written, or none if no hook looks at one. */
export function transcriptEvents(setup: Setup): string[] {
  const hookFiles = hookFilesOf(setup);
  const isRead = Object.entries(setup.files).some(
    ([path, { text }]) =>
      hookFiles.has(machinePath(path, setup.environment.projectDir)) && /transcript_?path/i.test(text),
  );
  return isRead ? Object.keys(WRITERS) : [];
}

/** A session's conversations up to the event in hand, for hooks that read `transcript_path`. */
export class ConversationsSoFar {
  private readonly byAgent = new Map<string, { transcript: Transcript; text: string }>();

  /** The main conversation's, or a subagent's. */
  textOf(agentId = ""): string {
    return this.byAgent.get(agentId)?.text ?? "";
  }

  add(when: "before" | "after", payload: JsonObject, gitBranch = "HEAD"): void {
    const write = WRITERS[textOf(payload.hook_event_name)]?.[when];
    if (!write) return;
    const agentId = textOf(payload.agent_id);
    const { transcript, text } = this.byAgent.get(agentId) ?? { transcript: new Transcript(), text: "" };
    const place = {
      sessionId: textOf(payload.session_id),
      cwd: textOf(payload.cwd),
      gitBranch,
      permissionMode: textOf(payload.permission_mode) || "default",
      model: textOf(payload.model) || DEFAULT_MODEL,
      isSidechain: agentId !== "",
    };
    const kept = text.length > MOST.characters ? text.slice(text.indexOf("\n", text.length / 4) + 1) : text;
    this.byAgent.set(agentId, { transcript, text: kept + write(transcript, place, payload) });
  }
}
