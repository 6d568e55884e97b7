import { field, oneOf, pathField, type Fields } from "../field";
import type { Effect } from "../spec";
import { defineEvent, NO_MODEL, NOTICE, SAYS } from "./define";

/** The output of a slash command stays in the conversation, so both readers get it. */
const commandOutput = (outcome: Effect["outcome"], text: string): Effect => ({ outcome, claude: text, user: text });

const trigger = oneOf(["manual", "auto"], "/compact, or a full context window.");

const modelSwitch = (sources: string[]): Fields => ({
  from_model: field("claude-sonnet-5-6", "The model before the switch."),
  to_model: oneOf(["claude-opus-5-6", "claude-sonnet-5-6"], "The model after it."),
  requested_model: { ...field("opus", "What was asked for; null for the default."), type: "any" },
  source: oneOf(sources, "What started the switch."),
  context_tokens: field(0, "Tokens that the next request sends again."),
  prompt_cache_warm: field(false, "Whether the switch gives up a warm prompt cache."),
  cache_ttl: oneOf(["5m", "1h"], "How long the prompt cache lasts."),
  estimated_cache_write_usd: field(0, "The likely cost of caching the context again."),
  pricing: oneOf(["catalog", "configured", "default"], "Where that price comes from."),
});

const SWITCH_CONTEXT: Effect = { outcome: "informed", claude: "PostModelSwitch hook additional context: {text}" };

const FLASH = "At most it flashes under the prompt for a moment.";
const WATCHER_ANSWERS = {
  failure: { outcome: "failed", note: FLASH },
  systemMessage: { outcome: "no-objection", note: FLASH },
} as const;

export const ConfigChange = defineEvent({
  loop: "session",
  when: "A settings or skill file changes during the session",
  blocks: "The change is not applied, unless it is to managed settings",
  proceeds: "the change was applied",
  blocked: "The change was not applied to this session.",
  unblockable: "policy_settings",
  matches: "source",
  envelope: "session",
  collected: true,
  fields: {
    source: oneOf(
      ["local_settings", "project_settings", "user_settings", "policy_settings", "skills"],
      "Which configuration changed.",
    ),
    file_path: pathField(".claude/settings.local.json", "The file that changed."),
  },
  answers: { block: { outcome: "blocked" } },
});

export const CwdChanged = defineEvent({
  loop: "session",
  when: "Claude changes its working folder",
  proceeds: "the folder changed",
  collected: true,
  envFile: true,
  cwdField: "new_cwd",
  fields: { old_cwd: pathField(".", "The folder before."), new_cwd: pathField("src", "The folder now.") },
  specific: ["watchPaths"],
  answers: WATCHER_ANSWERS,
});

export const DirectoryAdded = defineEvent({
  loop: "session",
  when: "A working folder is added with /add-dir",
  proceeds: "the folder was added",
  matches: "source",
  collected: true,
  fields: {
    directory: pathField("../other", "The folder that was added."),
    source: oneOf(["slash_command", "register_repo_root"], "How it was added."),
  },
  answers: {
    failure: { outcome: "failed", claude: "DirectoryAdded: a hook failed; its output is in the debug log" },
    systemMessage: { outcome: "informed", claude: "DirectoryAdded hook: {text}" },
  },
});

export const FileChanged = defineEvent({
  loop: "session",
  when: "A watched file changes on disk; the matcher names the files to watch",
  proceeds: "the change stood",
  matches: "file_path",
  envelope: "session",
  collected: true,
  envFile: true,
  narrowMatcher: true,
  matcherNamesFiles: true,
  fields: {
    file_path: pathField(".envrc", "The file that changed. Matchers test its name alone."),
    event: oneOf(["change", "add", "unlink"], "What happened to it."),
  },
  specific: ["watchPaths"],
  answers: WATCHER_ANSWERS,
});

export const PreModelSwitch = defineEvent({
  blockHeard: "first",
  loop: "session",
  when: "The model is about to be switched",
  blocks: "The model is not switched",
  proceeds: "the model was switched",
  blocked: "The model was not switched.",
  matches: "to_model",
  handlerTypes: NO_MODEL,
  onTimeout: commandOutput("blocked", "Model switch to {to_model} was blocked by a PreModelSwitch hook: it timed out"),
  showsDecisionReason: true,
  fields: modelSwitch(["command", "picker", "sdk"]),
  specific: ["permissionDecision", "permissionDecisionReason"],
  answers: {
    failure: commandOutput("failed", "PreModelSwitch hook {name} failed: {text}"),
    block: commandOutput("blocked", "Model switch to {to_model} was blocked by a PreModelSwitch hook: {text}"),
    systemMessage: commandOutput("informed", "{text}"),
  },
});

export const PostModelSwitch = defineEvent({
  loop: "session",
  when: "The model has been switched",
  proceeds: "the new model took over",
  matches: "to_model",
  handlerTypes: NO_MODEL,
  fields: modelSwitch(["command", "picker", "sdk", "auto", "resume"]),
  specific: ["additionalContext"],
  answers: { text: SWITCH_CONTEXT, failure: NOTICE, block: NOTICE, context: SWITCH_CONTEXT, systemMessage: SAYS },
});

export const PreCompact = defineEvent({
  loop: "session",
  common: true,
  when: "The conversation is about to be compacted",
  blocks: "The conversation is not compacted",
  proceeds: "the conversation was compacted",
  blocked: "The conversation was not compacted.",
  matches: "trigger",
  collected: true,
  echoesStdout: true,
  fields: { trigger, custom_instructions: field(null, "What you typed after /compact, or null.") },
  answers: {
    text: commandOutput("informed", "PreCompact [{command}] completed successfully: {text}"),
    failure: commandOutput("failed", "PreCompact [{command}] failed: {text}"),
    block: commandOutput("blocked", "Compaction blocked by PreCompact hook: [{command}]: {reason}"),
  },
});

export const PostCompact = defineEvent({
  loop: "session",
  when: "The conversation has been compacted",
  proceeds: "the compacted conversation went on",
  matches: "trigger",
  collected: true,
  echoesStdout: true,
  fields: {
    trigger,
    compact_summary: field("<summary>The user asked for a change and it was made.</summary>", "The new summary."),
  },
  answers: {
    text: commandOutput("informed", "PostCompact [{command}] completed successfully: {text}"),
    failure: commandOutput("failed", "PostCompact [{command}] failed: {text}"),
    block: commandOutput("informed", "PostCompact [{command}] completed successfully: {reason}"),
  },
});
