import type { Caveat, Machine } from "@/lib/machine/types";
import type { PermissionRule, Permissions } from "@/lib/claude/permissions/ruling";
import { DEFAULT_MODEL, SESSION_ID, transcriptPath } from "@/lib/claude/protocol/envelope";
import type { JsonObject } from "@/lib/claude/protocol/json";
import { expandPath } from "@/lib/machine/paths";
import { definitions, type Definition } from "@/lib/claude/settings/definitions";
import { loadSettings, type Settings } from "@/lib/claude/settings/layers";
import type { Setup } from "@/lib/claude/setup";
import type { EventScenario, Turn } from "@/lib/claude/scenario";
import { putFile } from "./disk";
import type { ActionStep, Message, Step } from "./trace";
import { Transcript, type TranscriptPlace } from "./transcript";

/** Claude's own conversation, or a subagent's. */
export interface Conversation {
  agent?: { id: string; type: string };
  /** Waiting for the next model request. */
  queued: Message[];
  transcript: Transcript;
}

/** A hook that nobody waits for. */
export interface BackgroundHook {
  finishesAt: number;
  label: string;
  messages: Message[];
  wakes: boolean;
}

export const newConversation = (agent?: Conversation["agent"]): Conversation => ({
  agent,
  queued: [],
  transcript: new Transcript(),
});

/** A running Claude Code. A single event is played on one too. */
export class Session {
  readonly steps: Step[] = [];
  readonly caveats: Caveat[] = [];
  settings: Settings;
  definitions: Definition[];

  id = SESSION_ID;
  projectDir: string;
  cwd: string;
  permissionMode: string;
  model = DEFAULT_MODEL;
  conversation = newConversation();
  /** Absent at start-up and exit. */
  turn?: Turn & { index: number };
  /** The number of prompts and slash commands so far. */
  prompts = 0;
  /** Seconds since the start. It decides only when background hooks finish. */
  clock = 0;

  /** Set when one event is played alone. */
  single?: EventScenario;
  background: BackgroundHook[] = [];
  addedRules: PermissionRule[] = [];
  /** What the skills in use allow, until the next prompt. */
  turnRules: PermissionRule[] = [];
  addedDirectories: string[] = [];
  worktree?: { path: string; enteredFrom: string };
  watchPaths: string[] = [];
  /** The last text seen in each watched file. */
  readonly watched = new Map<string, string | undefined>();
  /** The files of the skills that have been used. */
  readonly usedSkills = new Set<string>();
  readonly loadedInstructions = new Set<string>();
  readonly envFiles = new Set<string>();
  readonly tasks = new Map<string, JsonObject>();
  readonly counts = { toolCalls: 0, subagents: 0, modelReplies: 0 };

  constructor(
    public setup: Setup,
    readonly machine: Machine,
  ) {
    const { projectDir, cwd, permissionMode } = setup.environment;
    this.projectDir = projectDir;
    this.cwd = expandPath(projectDir, cwd);
    this.permissionMode = permissionMode;
    this.settings = loadSettings(setup);
    this.definitions = definitions(setup);
  }

  get permissions(): Permissions {
    const { projectDir, cwd, settings } = this;
    const folders = [
      projectDir,
      this.worktree?.path ?? projectDir,
      ...settings.additionalDirectories,
      ...this.addedDirectories,
    ];
    const directories = folders.map((folder) => expandPath(projectDir, folder));
    const guarded = this.definitions.filter(({ frontmatter }) => frontmatter.hooks ?? frontmatter["allowed-tools"]);
    const guardedSkills = guarded.map(({ name }) => name);
    const rules = [...settings.rules, ...this.addedRules, ...this.turnRules];
    return { projectDir, cwd, directories, guardedSkills, rules, mode: this.permissionMode };
  }

  /** The variables that Claude Code gives to everything that it starts. */
  get variables(): Record<string, string> {
    const { variables, remote } = this.setup.environment;
    const own = { CLAUDECODE: "1", CLAUDE_CODE_ENTRYPOINT: "cli", CLAUDE_CODE_SESSION_ID: this.id };
    return { ...variables, ...this.settings.env, ...own, ...(remote && { CLAUDE_CODE_REMOTE: "true" }) };
  }

  /** The folder for this session's subagent transcripts and saved output. */
  get folder(): string {
    return transcriptPath(this.projectDir, this.id).replace(/\.jsonl$/, "");
  }

  add<Added extends Step>(step: Added): Added {
    if (this.turn) step.turn = this.turn.index;
    if (this.conversation.agent) step.inSubagent = true;
    this.steps.push(step);
    return step;
  }

  act(kind: ActionStep["kind"], summary: string, messages: Message[] = []): ActionStep {
    return this.add({ kind, summary, messages });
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

  caveat(caveat: Caveat): void {
    const isKnown = ({ message, file, line }: Caveat): boolean =>
      message === caveat.message && file === caveat.file && line === caveat.line;
    if (!this.caveats.some(isKnown)) this.caveats.push(caveat);
  }

  /** Adds rows to the transcript file of the conversation in hand. */
  record(rows: (transcript: Transcript, place: TranscriptPlace) => string): void {
    const { agent, transcript } = this.conversation;
    const gitBranch = this.setup.environment.git?.branch ?? "HEAD";
    const place = { sessionId: this.id, cwd: this.cwd, gitBranch, model: this.model, isSidechain: agent !== undefined };
    const path = agent ? `${this.folder}/subagents/agent-${agent.id}.jsonl` : `${this.folder}.jsonl`;
    putFile(this.machine.fs, path, rows(transcript, place), true);
  }

  /** Plays something in a subagent's conversation. */
  async within<Result>(conversation: Conversation, play: () => Promise<Result>): Promise<Result> {
    const outer = { conversation: this.conversation, cwd: this.cwd };
    this.conversation = conversation;
    const result = await play();
    Object.assign(this, outer);
    return result;
  }
}

export const toUser = (text: string, tone: Message["tone"] = "plain"): Message => ({ to: "user", text, tone });
