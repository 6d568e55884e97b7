import type { FileSystem } from "@/lib/machine/types";
import type { Environment } from "@/lib/claude/environment";
import type { Permissions } from "@/lib/claude/permissions/ruling";
import { DEFAULT_MODEL, SESSION_ID, transcriptPath } from "@/lib/claude/protocol/envelope";
import type { JsonObject } from "@/lib/claude/protocol/json";
import { expandPath } from "@/lib/machine/paths";
import type { Setup } from "@/lib/claude/setup";
import type { EventScenario, Turn } from "@/lib/claude/scenario";
import { kindAt, putFile, realPathAt, sizeAt } from "./disk";
import type { HookHost, ToolHost } from "./hosts";
import { LAG_SECONDS, type Lag } from "./lag";
import { Log } from "./log";
import { loadConfiguration, Memory, newConversation } from "./parts";
import type { Configuration, Conversation, Folders, Grants, Watcher } from "./parts";
import { sentPayload } from "./sent-payload";
import { flagRules, startingMode } from "./starting-mode";
import type { ActionStep, Message, Step } from "./trace";
import type { Transcript, TranscriptPlace } from "./transcript";

/** A running Claude Code, as far as firing an event needs one. It cannot carry out a tool call. */
export class Session {
  config: Configuration;
  memory = new Memory(SESSION_ID);
  conversation = newConversation();
  readonly folders: Folders;
  readonly grants: Grants;
  readonly watcher: Watcher = { paths: [], texts: new Map() };
  readonly log = new Log();
  /** Slash commands count as prompts. */
  readonly counts = { prompts: 0, toolCalls: 0, subagents: 0, interrupts: 0, modelReplies: 0 };
  model = DEFAULT_MODEL;
  /** Absent at start-up and exit. */
  turn?: Turn & { index: number };
  /** Set when one event is played alone. */
  single?: EventScenario;
  /** Seconds that background hooks have before `claude -p` exits, for those that need more. */
  lifetimes = new Map<string, number>();
  /** Told of each event before its hooks run. */
  beforeEvent?: (event: string) => void;
  /** Where a transcript's unwritten rows start, and when they will have been written. */
  private unwritten?: Omit<Lag, "seconds"> & { until: number };

  constructor(
    setup: Setup,
    readonly hooks: HookHost,
  ) {
    const { projectDir, cwd, platform } = setup.environment;
    this.config = loadConfiguration(setup);
    this.folders = { projectDir, cwd: expandPath(projectDir, cwd), added: [], platform };
    this.grants = { mode: startingMode(this.config), rules: flagRules(setup.environment), turnRules: [] };
  }

  get fs(): FileSystem {
    return this.hooks.fs;
  }

  get environment(): Environment {
    return this.config.setup.environment;
  }

  get permissions(): Permissions {
    const { projectDir, cwd, worktree, added, platform } = this.folders;
    const { settings, definitions } = this.config;
    const folders = [projectDir, worktree?.path ?? projectDir, ...settings.additionalDirectories, ...added];
    const directories = folders.map((folder) => expandPath(projectDir, folder, this.folders));
    const guarded = definitions.filter(({ frontmatter }) => frontmatter.hooks ?? frontmatter["allowed-tools"]);
    const guardedSkills = guarded.map(({ name }) => name);
    const rules = [...settings.rules, ...this.grants.rules, ...this.grants.turnRules];
    const realPath = (path: string): string => realPathAt(this.fs, path);
    return { projectDir, cwd, platform, directories, guardedSkills, rules, realPath, mode: this.grants.mode };
  }

  /** The variables that Claude Code gives to everything that it starts. */
  get variables(): Record<string, string> {
    const { variables, remote, headless } = this.environment;
    const entrypoint = headless ? "sdk-cli" : "cli";
    const own = { CLAUDECODE: "1", CLAUDE_CODE_ENTRYPOINT: entrypoint, CLAUDE_CODE_SESSION_ID: this.memory.id };
    return { ...variables, ...this.config.settings.env, ...own, ...(remote && { CLAUDE_CODE_REMOTE: "true" }) };
  }

  /** Where a process starts: the project's folder once the working folder is gone. */
  get startFolder(): string {
    const { cwd, projectDir } = this.folders;
    return kindAt(this.fs, cwd) === "directory" ? cwd : projectDir;
  }

  /** The folder for this session's subagent transcripts and saved output. */
  get stateFolder(): string {
    return transcriptPath(this.folders.projectDir, this.memory.id, this.folders).replace(/\.jsonl$/, "");
  }

  get lag(): Lag | undefined {
    if (!this.unwritten) return undefined;
    const { path, bytes, until } = this.unwritten;
    return until > this.log.clock ? { path, bytes, seconds: until - this.log.clock } : undefined;
  }

  /** Adds rows to a transcript, which a hook that starts at once may not find there. */
  appendRows(path: string, rows: string): void {
    const bytes = sizeAt(this.fs, path);
    if (putFile(this.fs, path, rows, true) || this.lag?.path === path) return;
    this.unwritten = { path, bytes, until: this.log.clock + LAG_SECONDS };
  }

  /** After something that really takes longer than the lag. */
  settleRows(): void {
    this.unwritten = undefined;
  }

  complete(payload: JsonObject): JsonObject {
    return sentPayload(this.config, payload, { ...this.folders, permissionMode: this.grants.mode });
  }

  add<Added extends Step>(untimed: Omit<Added, "timing">): Added {
    const step = { ...untimed, timing: { at: this.log.clock, seconds: 0, scripted: 0 } } as Added;
    if (this.turn) step.turn = this.turn.index;
    if (this.conversation.agent) step.inSubagent = true;
    this.log.steps.push(step);
    return step;
  }

  act(kind: ActionStep["kind"], summary: string, messages: Message[] = []): ActionStep {
    return this.add<ActionStep>({ kind, summary, messages });
  }

  /** Text for the model, which counts as undelivered until the next request. */
  toModel(text: string, tone: Message["tone"] = "plain"): Message {
    const { agent, queued } = this.conversation;
    const message: Message = { to: agent ? "subagent" : "claude", text, tone };
    if (!this.single) queued.push(Object.assign(message, { undelivered: true }));
    return message;
  }

  /** These will not be in the next request after all. */
  unqueue(messages: Message[]): void {
    this.conversation.queued = this.conversation.queued.filter((message) => !messages.includes(message));
  }

  /** Takes back some of a step's messages: Claude never gets them, and the terminal never shows them. */
  retract(step: Step, messages = step.messages): void {
    this.unqueue(messages);
    const lost = new Set(messages);
    step.messages = step.messages.filter((message) => message.to !== "user" || !lost.has(message));
  }
}

/** A session whose turns are acted out, tool calls included. */
export class ScriptedSession extends Session {
  readonly tasks = new Map<string, JsonObject>();
  /** The story itself starts Claude Code with the Task tools. */
  hasTaskTools = false;

  constructor(
    setup: Setup,
    hooks: HookHost,
    readonly tools: ToolHost,
  ) {
    super(setup, hooks);
  }

  /** Adds rows to the transcript file of the conversation in hand. */
  record(rows: (transcript: Transcript, place: TranscriptPlace) => string): void {
    const { agent, transcript } = this.conversation;
    const gitBranch = this.environment.git?.branch ?? "HEAD";
    const place = {
      sessionId: this.memory.id,
      cwd: this.folders.cwd,
      gitBranch,
      model: this.model,
      isSidechain: agent !== undefined,
      permissionMode: this.grants.mode,
      ...(agent && { agentId: agent.id }),
      ...(this.environment.headless && { entrypoint: "sdk-cli" as const }),
    };
    const path = agent ? `${this.stateFolder}/subagents/agent-${agent.id}.jsonl` : `${this.stateFolder}.jsonl`;
    this.appendRows(path, rows(transcript, place));
  }

  /** Plays something in a subagent's conversation. */
  async within<Result>(conversation: Conversation, play: () => Promise<Result>): Promise<Result> {
    const outer = { conversation: this.conversation, cwd: this.folders.cwd };
    this.conversation = conversation;
    const result = await play();
    this.conversation = outer.conversation;
    this.folders.cwd = outer.cwd;
    return result;
  }
}

export const toUser = (text: string, tone: Message["tone"] = "plain"): Message => ({ to: "user", text, tone });
