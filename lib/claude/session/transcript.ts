import { SESSION_ID } from "@/lib/claude/protocol/envelope";
import { CLAUDE_CODE_VERSION } from "@/lib/claude/protocol/events";
import type { JsonObject } from "@/lib/claude/protocol/json";

/** The system prompt and tool definitions, which every request carries. */
const BASE_TOKENS = 14_000;
const STARTED_AT = Date.UTC(2026, 0, 5, 9);

export const numberedId = (number: number): string => SESSION_ID.slice(0, -12) + String(number).padStart(12, "0");

const tokensIn = (content: unknown): number => Math.ceil(JSON.stringify(content).length / 4);

/** What a real transcript holds between the first prompt and the first reply. */
const OPENING_ATTACHMENTS = ["environment", "model", "agent_listing_delta", "skill_listing", "session_context", "date"];

/** A row that is no part of the conversation, and so has no `uuid` and no `message`. */
const note = ({ sessionId }: TranscriptPlace, type: string, fields: JsonObject): string =>
  `${JSON.stringify({ type, ...fields, sessionId })}\n`;

const route = (place: TranscriptPlace): string =>
  note(place, "api-request-route", { provider: "customEndpoint", credential: "key" });

const modes = (place: TranscriptPlace): string =>
  note(place, "mode", { mode: "normal" }) + note(place, "permission-mode", { permissionMode: place.permissionMode });

export interface TranscriptPlace {
  sessionId: string;
  cwd: string;
  gitBranch: string;
  model: string;
  isSidechain: boolean;
  permissionMode: string;
}

/**
 * Words a conversation as the rows of a transcript, with the kinds of row that Claude Code puts around the messages.
 * Token counts are estimates: four characters to a token.
 */
export class Transcript {
  private rows = 0;
  private lastPrompt = "";
  private cached = 0;
  private unsent = BASE_TOKENS;

  get isEmpty(): boolean {
    return this.rows === 0;
  }

  get tokens(): number {
    return this.cached + this.unsent;
  }

  /** A prompt, and what its hooks printed. */
  prompt(place: TranscriptPlace, text: string, printed: JsonObject[] = []): string {
    const isFirst = this.isEmpty;
    const messageId = numberedId(1001 + this.rows);
    const snapshot = { messageId, trackedFileBackups: {}, timestamp: this.timestamp };
    const attachments = [
      ...(isFirst ? OPENING_ATTACHMENTS.map((type) => ({ type })) : []),
      ...printed.map((fields) => ({ type: "hook_success", ...fields })),
    ];
    this.lastPrompt = text;
    return [
      isFirst ? modes(place) + route(place) : "",
      `${JSON.stringify({ type: "file-history-snapshot", messageId, snapshot, isSnapshotUpdate: false })}\n`,
      this.user(place, text, {
        permissionMode: place.permissionMode,
        origin: { kind: "human" },
        promptSource: "typed",
      }),
      ...attachments.map((attachment) => this.row(place, { type: "attachment", attachment })),
    ].join("");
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
    if (place.isSidechain) return this.row(place, { type: "assistant", message });
    const request = { timestamp: this.timestamp, querySource: "repl_main_thread", params: { model: place.model } };
    const rows = note(place, "api-request", request) + this.row(place, { type: "assistant", message });
    return block.type === "tool_use" ? rows + this.bookmark(place) + modes(place) + route(place) : rows;
  }

  /** After the Stop hooks, whose commands these are. */
  stopSummary(place: TranscriptPlace, commands: string[]): string {
    if (commands.length === 0 || place.isSidechain) return "";
    const hooks = { hookCount: commands.length, hookInfos: commands.map((command) => ({ command })) };
    return this.row(place, { type: "system", subtype: "stop_hook_summary", ...hooks, level: "suggestion" });
  }

  endTurn(place: TranscriptPlace): string {
    return this.row(place, { type: "system", subtype: "turn_duration", durationMs: 2000, messageCount: this.rows });
  }

  endSession(place: TranscriptPlace): string {
    const cost = note(place, "cost-state", { totalCostUSD: 0, totalDuration: this.rows * 2000 });
    return cost + this.bookmark(place) + route(place) + cost;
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

  private get timestamp(): string {
    return new Date(STARTED_AT + this.rows * 2000).toISOString();
  }

  private bookmark(place: TranscriptPlace): string {
    return note(place, "last-prompt", { lastPrompt: this.lastPrompt, leafUuid: numberedId(1000 + this.rows) });
  }

  private row({ model, permissionMode, isSidechain, ...place }: TranscriptPlace, fields: JsonObject): string {
    const parentUuid = this.rows === 0 ? null : numberedId(1000 + this.rows);
    const uuid = numberedId(1000 + ++this.rows);
    const { timestamp } = this;
    const row = {
      parentUuid,
      isSidechain,
      ...fields,
      uuid,
      timestamp,
      userType: "external",
      entrypoint: "cli",
      ...place,
    };
    return `${JSON.stringify({ ...row, version: CLAUDE_CODE_VERSION })}\n`;
  }
}
