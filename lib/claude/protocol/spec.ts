import type { Fields } from "./field";
import type { VerdictKind } from "./verdict";

export const HANDLER_TYPES = ["command", "http", "mcp_tool", "prompt", "agent"] as const;
export type HandlerType = (typeof HANDLER_TYPES)[number];

/**
 * What one kind of answer does on one event. `claude` and `user` are Claude Code's wording for that reader, who sees
 * nothing when it is absent. In it, {text} is the hook's text and {line} its first line; {reason} is the text without
 * its leading `[command]: `; {shown} is as much as fits under a tool call; {name} is the event with its matched value
 * (`PreToolUse:Bash`); {command} is the hook's command; and any other {word} is a field of the payload.
 */
export interface Effect {
  outcome: VerdictKind;
  claude?: string;
  user?: string;
  /** A sentence that qualifies the above. */
  note?: string;
  /** Documented, but no recording shows it. */
  unrecorded?: boolean;
}

export interface Answers {
  /** Exit 0 with stdout that is not JSON. */
  text: Effect;
  /** Any exit code but 0 and 2, JSON that is not valid, or a hook that cannot start. */
  failure: Effect;
  /** Exit 2, or `"decision": "block"`. */
  block: Effect;
  /** `hookSpecificOutput.additionalContext`. */
  context: Effect;
  systemMessage: Effect;
  /** `"continue": false`, with `stopReason` as its text. */
  stop: Effect;
}

export type AnswerKind = keyof Answers;

/** The fields of `hookSpecificOutput`, across all events. */
export type SpecificField =
  | "additionalContext"
  | "permissionDecision"
  | "permissionDecisionReason"
  | "updatedInput"
  | "decision"
  | "updatedToolOutput"
  | "updatedMCPToolOutput"
  | "classifierContext"
  | "retry"
  | "displayContent"
  | "initialUserMessage"
  | "sessionTitle"
  | "suppressOriginalPrompt"
  | "watchPaths"
  | "reloadSkills"
  | "action"
  | "content"
  | "worktreePath";

/** Each level adds to the one before: prompt_id, then permission_mode, then effort, model and context_window. */
export type Envelope = "session" | "prompt" | "mode" | "model";

export interface EventSpec {
  /** Once a session, once a turn, or around each tool call. */
  loop: "session" | "turn" | "tool";
  /** Always in view on the timeline. */
  common: boolean;
  when: string;
  /** What a block does, or null when nothing can be blocked. */
  blocks: string | null;
  /** The payload field that a matcher is tested against, and its usual values. Null: matchers are ignored. */
  matcher: { field: string; values: readonly string[] } | null;
  handlerTypes: readonly HandlerType[];
  /** Seconds, for command, http and mcp_tool hooks. */
  defaultTimeout: number;
  /** False when all that is known comes from the documentation. */
  recorded: boolean;
  envelope: Envelope;
  /** A field of that envelope which this event does not send. */
  envelopeOmits?: string;
  /** The payload's own fields. */
  fields: Fields;
  answers: Answers;
  /** What a timeout does, where it is not just a silent failure. */
  onTimeout?: Effect;
  /** What `hookSpecificOutput` may hold. Null: the event has none, and sending one is an error. */
  specific: readonly SpecificField[] | null;
  /** What happens when nobody blocks, as in "the prompt went to Claude". */
  proceeds: string;
  /** What happened after a block, as a sentence. */
  blocked?: string;
  /** Claude Code only collects these hooks' results: after a non-zero exit, only a block in the JSON counts. */
  collected?: boolean;
  /** All of stdout, JSON or not, is treated as `answers.text`. */
  echoesStdout?: boolean;
  /** When several hooks block, only the reason of the first or last to finish is passed on. */
  blockHeard?: "first" | "last";
  /** The same, when several send `continue: false`. */
  stopHeard?: "first" | "last";
  /** Claude gets every hook's `stopReason`, and you only the last. */
  showsLastStop?: boolean;
  /** A payload with this value in its matcher's field cannot be blocked. */
  unblockable?: string;
  /** A hook's `continue: false` drops the rest of its own answer that has one of these outcomes. */
  stopSilences?: readonly VerdictKind[];
  /** Hooks that finish after one has blocked or halted are not heard. */
  endsListening?: boolean;
  /** After a block, no other hook is heard, whenever it finished. */
  blockSilencesOthers?: boolean;
  /** Hooks get `CLAUDE_ENV_FILE`. */
  envFile?: boolean;
  /** Only `|` separates names in a matcher; a comma, space or hyphen makes it a regular expression. */
  narrowMatcher?: boolean;
  /** Notices name the event alone, without the matched value. */
  bareName?: boolean;
  /** A faulty entry under this event makes Claude Code skip the whole settings file. */
  guardsPermissions?: boolean;
  /** `onFailure: "block"` has no effect. */
  ignoresOnFailure?: boolean;
  /** A prompt hook's refusal ends the turn, unless the hook sets `continueOnBlock`. */
  promptRefusalHalts?: boolean;
  /** It fires for a call that has yet to run, and its answer is weighed with the permission rules. */
  gatesCall?: boolean;
  /** Its hooks answer the permission dialog, with a JSON `decision`. A rewrite there is an approval too. */
  answersDialog?: boolean;
  /** Its call is a skill's inline shell command, which a hook can refuse but not approve, ask about or rewrite. */
  inlineCommand?: boolean;
  /** Its call has run and succeeded. */
  followsCall?: boolean;
  /** It carries a prompt on its way to Claude. */
  submitsPrompt?: boolean;
  /** A block sends Claude or a subagent back to work, so a hook has to heed `stop_hook_active`. */
  sendsBack?: boolean;
  /** Beside `continue: false`, a block has no effect. */
  haltVoidsBlock?: boolean;
  /** The event that these hooks run on when they stand in an agent's file. */
  inAgentFile?: "SubagentStop";
  /** It fires before an agent's own hooks become active. */
  precedesAgentHooks?: boolean;
  /** A payload with these values comes at start-up, before any MCP server is connected or skill used. */
  atStartUp?: Record<string, string>;
  /** Claude Code cannot go on without the answer, so it waits even for `async` hooks. */
  awaitsAsync?: boolean;
  /** Its hooks share one short time limit, since the user is waiting to leave. */
  sharesExitBudget?: boolean;
  /** Its matcher is also the list of files to watch: literal names, split at `|`. */
  matcherNamesFiles?: boolean;
  /** You are shown `permissionDecisionReason`, though there is no permission dialog. */
  showsDecisionReason?: boolean;
  /** The payload field that names the folder in which its hooks run. */
  cwdField?: string;
  /** What else the payload holds, by the value of its matcher's field. */
  alsoSends?: Record<string, Record<string, unknown>>;
  /** It fires only for a model that has the Task tools. */
  needsTaskTools?: boolean;
}
