import { SESSION_ID } from "@/lib/claude/protocol/envelope";
import { CLAUDE_CODE_VERSION } from "@/lib/claude/protocol/events";
import { valueAt } from "@/lib/claude/protocol/issues";
import { textOf, type JsonObject } from "@/lib/claude/protocol/json";

/** The system prompt and tool definitions, which every request carries. */
const BASE_TOKENS = 14_000;
const STARTED_AT = Date.UTC(2026, 0, 5, 9);

const CONTINUED =
  "This session is being continued from a previous conversation that ran out of context. The summary below covers the earlier portion of the conversation.";

export const numberedId = (number: number): string => SESSION_ID.slice(0, -12) + String(number).padStart(12, "0");

const tokensIn = (content: unknown): number => Math.ceil(JSON.stringify(content).length / 4);

/** What a real transcript holds between the first prompt and the first reply. */
const OPENING_ATTACHMENTS = ["environment", "model", "agent_listing_delta", "skill_listing", "session_context", "date"];

/** The first request's row lists these, so a search for a tool's name finds it whether or not it was called. */
const LISTED_TOOLS = "Agent Bash Edit NotebookEdit Read Skill WebFetch WebSearch Write".split(" ");

/** A row that is no part of the conversation, and so has no `uuid` and no `message`. */
const note = ({ sessionId }: TranscriptPlace, type: string, fields: JsonObject): string =>
  `${JSON.stringify({ type, ...fields, sessionId })}\n`;

const route = (place: TranscriptPlace): string =>
  note(place, "api-request-route", { provider: "customEndpoint", credential: "key" });

function modes(place: TranscriptPlace): string {
  const { entrypoint, permissionMode } = place;
  return entrypoint ? "" : note(place, "mode", { mode: "normal" }) + note(place, "permission-mode", { permissionMode });
}

/** `claude -p` puts its prompt through a queue. */
const queued = (place: TranscriptPlace, content: string): string =>
  note(place, "queue-operation", { operation: "enqueue", content }) +
  note(place, "queue-operation", { operation: "dequeue" });

const textBlock = (text: string): JsonObject => ({ type: "text", text });
const reminder = (text: string): JsonObject => textBlock(`<system-reminder>\n${text}\n</system-reminder>`);

/** A skill or a command file that the user called. */
export interface Invocation {
  name: string;
  args: string;
}

export interface TranscriptPlace {
  sessionId: string;
  cwd: string;
  gitBranch: string;
  model: string;
  isSidechain: boolean;
  permissionMode: string;
  agentId?: string;
  /** Absent in a terminal. */
  entrypoint?: "sdk-cli";
}

/**
 * Words a conversation as the rows of a transcript, with the kinds of row that Claude Code puts around the messages.
 * Token counts are estimates: four characters to a token.
 */
export class Transcript {
  /** What SessionStart's hooks left, which waits for the first prompt. */
  opening: JsonObject[] = [];
  private rows = 0;
  /** Messages of the next request that no row holds as they are sent. */
  private blobs: { role: string; content: JsonObject[] }[] = [];
  private hasListedTools = false;
  private messageId = "";
  private lastPrompt = "";
  private cached = 0;
  private unsent = BASE_TOKENS;

  /** No prompt has reached Claude yet. */
  get isEmpty(): boolean {
    return this.lastPrompt === "";
  }

  get tokens(): number {
    return this.cached + this.unsent;
  }

  /** A prompt, and what its hooks left. For a skill, `text` is what it came to. */
  prompt(place: TranscriptPlace, text: string, attachments: JsonObject[] = [], called?: Invocation): string {
    const isFirst = this.isEmpty;
    const messageId = numberedId(1001 + this.rows);
    const snapshot = { messageId, trackedFileBackups: {}, timestamp: this.timestamp };
    const typed = { permissionMode: place.permissionMode, origin: { kind: "human" }, promptSource: "typed" };
    this.lastPrompt = text;
    return [
      isFirst ? modes(place) + route(place) : "",
      place.entrypoint ? queued(place, text) : "",
      this.attach(place, this.opening.splice(0)),
      place.entrypoint
        ? ""
        : `${JSON.stringify({ type: "file-history-snapshot", messageId, snapshot, isSnapshotUpdate: false })}\n`,
      called ? this.invocation(place, called, text) : this.user(place, text, typed),
      isFirst ? this.introduce(place, text) : "",
      this.attach(place, attachments),
    ].join("");
  }

  /** What follows the first prompt of a conversation. */
  introduce(place: TranscriptPlace, prompt: string): string {
    this.blobs.push(
      { role: "user", content: [reminder("Context for this session."), textBlock(prompt)] },
      { role: "system", content: [textBlock(`# Environment\nPrimary working directory: ${place.cwd}`)] },
    );
    return this.attach(
      place,
      OPENING_ATTACHMENTS.map((type) => ({ type })),
    );
  }

  attach(place: TranscriptPlace, attachments: JsonObject[]): string {
    const told = attachments.flatMap(({ type, content = "", blockingError }) =>
      type === "hook_system_message" ? [] : [content, valueAt(blockingError, ["blockingError"])].flat().map(textOf),
    );
    const content = told.filter(Boolean).map(textBlock);
    const system = this.blobs.find(({ role }) => role === "system");
    if (system) system.content.push(...content);
    else if (content.length > 0) this.blobs.push({ role: "system", content });
    return attachments.map((attachment) => this.row(place, { type: "attachment", attachment })).join("");
  }

  /** These rows have a `message` and a `role` too, though they are no part of the conversation. */
  request(place: TranscriptPlace): string {
    const { agentId } = place;
    const shape = { tools: LISTED_TOOLS.map((name) => ({ name })) };
    const listing = this.hasListedTools ? "" : note(place, "api-request-shape", { shape });
    this.hasListedTools = true;
    const blobs = this.blobs.splice(0).map((message) => note(place, "api-request-blob", { agentId, message }));
    return listing + blobs.join("");
  }

  /** What a Stop hook sent Claude back with. */
  feedback(place: TranscriptPlace, text: string): string {
    this.blobs.push({ role: "user", content: [reminder(text)] });
    return this.user(place, text, { isMeta: true });
  }

  /** One of Claude Code's own commands leaves three rows of type `user`. */
  localCommand(place: TranscriptPlace, { name, args }: Invocation, printed: string): string {
    const caveat = "The command below was run directly in Claude Code, not sent to you as a request.";
    const command = [
      `<command-name>/${name}</command-name>`,
      `<command-message>${name}</command-message>`,
      `<command-args>${args}</command-args>`,
    ];
    return [
      this.user(place, `<local-command-caveat>${caveat}</local-command-caveat>`, { isMeta: true }),
      this.user(place, command.join(`\n${" ".repeat(12)}`)),
      this.user(place, `<local-command-stdout>${printed}</local-command-stdout>`),
    ].join("");
  }

  /** A blocked prompt leaves this, which quotes it. */
  notice(place: TranscriptPlace, content: string): string {
    return this.row(place, { type: "system", subtype: "informational", content, level: "warning" });
  }

  interruption(place: TranscriptPlace): string {
    return this.user(place, [textBlock("[Request interrupted by user for tool use]")]);
  }

  user(place: TranscriptPlace, content: unknown, more: JsonObject = {}): string {
    this.unsent += tokensIn(content);
    return this.row(place, { type: "user", message: { role: "user", content }, ...more });
  }

  /** Each block of a response is a row. One that `continues` a response repeats its id. */
  assistant(place: TranscriptPlace, block: JsonObject, continues = false): string {
    if (!continues) this.messageId = `msg_${String(this.rows).padStart(4, "0")}`;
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
      id: this.messageId,
      type: "message",
      role: "assistant",
      model: place.model,
      content: [block],
      stop_reason: block.type === "tool_use" ? "tool_use" : "end_turn",
      usage,
    };
    if (place.isSidechain || continues) return this.row(place, { type: "assistant", message });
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
    if (place.entrypoint) return "";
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
    const text = `${CONTINUED}\n\n${summary}`;
    return this.row(place, boundary) + this.user(place, text, { isCompactSummary: true });
  }

  private invocation(place: TranscriptPlace, { name, args }: Invocation, text: string): string {
    const tags = `<command-message>${name}</command-message>\n<command-name>/${name}</command-name>`;
    const typed = args ? `${tags}\n<command-args>${args}</command-args>` : tags;
    return (
      this.user(place, typed, { origin: { kind: "human" } }) + this.user(place, [textBlock(text)], { isMeta: true })
    );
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
