import { DEFAULT_MODEL, SESSION_ID } from "@/lib/claude/protocol/envelope";
import { CLAUDE_CODE_VERSION } from "@/lib/claude/protocol/events";
import type { JsonObject } from "@/lib/claude/protocol/json";

export { transcriptPath } from "@/lib/claude/protocol/envelope";

/** The system prompt and tool definitions, which every request carries. */
const BASE_TOKENS = 14_000;
const STARTED_AT = Date.UTC(2026, 0, 5, 9);

export const numberedId = (number: number): string => SESSION_ID.slice(0, -12) + String(number).padStart(12, "0");

const tokensIn = (content: unknown): number => Math.ceil(JSON.stringify(content).length / 4);

export interface TranscriptPlace {
  sessionId: string;
  cwd: string;
  gitBranch: string;
  model: string;
  isSidechain: boolean;
}

/** Words a conversation as the rows of a transcript. Token counts are estimates: four characters to a token. */
export class Transcript {
  private rows = 0;
  private cached = 0;
  private unsent = BASE_TOKENS;

  get isEmpty(): boolean {
    return this.rows === 0;
  }

  get tokens(): number {
    return this.cached + this.unsent;
  }

  user(place: TranscriptPlace, content: unknown, more: JsonObject = {}): string {
    this.unsent += tokensIn(content);
    return this.row(place, { type: "user", message: { role: "user", content }, ...more });
  }

  assistant(place: TranscriptPlace, block: JsonObject): string {
    const usage = {
      input_tokens: 3,
      cache_creation_input_tokens: this.unsent,
      cache_read_input_tokens: this.cached,
      output_tokens: tokensIn(block),
      service_tier: "standard",
    };
    this.cached += this.unsent;
    this.unsent = usage.output_tokens;
    const message = {
      id: `msg_${String(this.rows).padStart(4, "0")}`,
      type: "message",
      role: "assistant",
      model: place.model,
      content: [block],
      stop_reason: block.type === "tool_use" ? "tool_use" : "end_turn",
      usage,
    };
    return this.row(place, { type: "assistant", message });
  }

  compact(place: TranscriptPlace, summary: string): string {
    const compactMetadata = { trigger: "manual", preTokens: this.tokens };
    [this.cached, this.unsent] = [0, BASE_TOKENS];
    const boundary = {
      type: "system",
      subtype: "compact_boundary",
      content: "Conversation compacted",
      compactMetadata,
    };
    return this.row(place, boundary) + this.user(place, summary, { isCompactSummary: true });
  }

  private row({ model, isSidechain, ...place }: TranscriptPlace, fields: JsonObject): string {
    const parentUuid = this.rows === 0 ? null : numberedId(1000 + this.rows);
    const uuid = numberedId(1000 + ++this.rows);
    const timestamp = new Date(STARTED_AT + this.rows * 2000).toISOString();
    const row = { parentUuid, isSidechain, ...fields, uuid, timestamp, userType: "external", ...place };
    return `${JSON.stringify({ ...row, version: CLAUDE_CODE_VERSION })}\n`;
  }
}

/** A short conversation with one tool call, as the text of a transcript file. */
export function sampleTranscript(projectDir: string, lastReply = "Done."): string {
  const place = { sessionId: SESSION_ID, cwd: projectDir, gitBranch: "main", model: DEFAULT_MODEL, isSidechain: false };
  const transcript = new Transcript();
  const id = "toolu_0000";
  const toolUseResult = { stdout: "README.md\nsrc", stderr: "", interrupted: false, isImage: false };
  return [
    transcript.user(place, "What is in this project?"),
    transcript.assistant(place, { type: "tool_use", id, name: "Bash", input: { command: "ls" } }),
    transcript.user(place, [{ type: "tool_result", tool_use_id: id, content: toolUseResult.stdout }], {
      toolUseResult,
    }),
    transcript.assistant(place, { type: "text", text: lastReply }),
  ].join("");
}
