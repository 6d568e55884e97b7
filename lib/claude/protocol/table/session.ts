import { DEFAULT_MODEL } from "../model";
import { field, oneOf, optional, pathField } from "../field";
import { CONTEXT, defineEvent, NOTICE, SAYS, STDOUT_IS_CONTEXT } from "./define";

export const Setup = defineEvent({
  loop: "session",
  when: "Claude Code is started with --init-only, --init or --maintenance",
  proceeds: "start-up went on",
  matches: "trigger",
  handlerTypes: ["command", "mcp_tool"],
  envelope: "session",
  envFile: true,
  atStartUp: {},
  fields: { trigger: oneOf(["init", "maintenance"], "The flag that asked for set-up.") },
  specific: ["additionalContext"],
  answers: {
    context: { outcome: "no-objection", note: "It is documented to reach Claude, but in recordings did not." },
  },
});

const RESUMED = {
  seconds_since_last_response: 7200,
  context_tokens: 40_000,
  prompt_cache_likely_expired: true,
  estimated_cache_write_usd: 0.1,
};

export const SessionStart = defineEvent({
  loop: "session",
  common: true,
  when: "A session starts, resumes, or begins again after /clear or compaction",
  proceeds: "the session started",
  matches: "source",
  handlerTypes: ["command", "mcp_tool"],
  envelope: "session",
  envFile: true,
  atStartUp: { source: "startup" },
  alsoSends: { startup: { model: DEFAULT_MODEL }, compact: { model: DEFAULT_MODEL }, resume: RESUMED, fork: RESUMED },
  fields: {
    source: oneOf(["startup", "resume", "clear", "compact", "fork"], "How the session began."),
    model: optional("string", "The model in use. Missing after /clear and on resuming."),
    seconds_since_last_response: optional("number", "On resuming: how long the session has lain idle."),
    context_tokens: optional("number", "On resuming: tokens that the next request sends again."),
    prompt_cache_likely_expired: optional("boolean", "On resuming: whether the prompt cache has gone cold."),
    estimated_cache_write_usd: optional("number", "On resuming: the likely cost of caching the context again."),
    agent_type: optional("string", "The agent named with --agent, or by the agent setting."),
    session_title: optional("string", "The session's title, if it has one."),
  },
  specific: ["additionalContext", "initialUserMessage", "sessionTitle", "watchPaths", "reloadSkills"],
  answers: {
    text: STDOUT_IS_CONTEXT,
    failure: NOTICE,
    block: NOTICE,
    context: { ...CONTEXT, claude: "SessionStart hook additional context: {text}" },
    systemMessage: SAYS,
  },
});

export const InstructionsLoaded = defineEvent({
  loop: "session",
  when: "A CLAUDE.md or rules file is loaded into context",
  proceeds: "the file was loaded",
  matches: "load_reason",
  envelope: "session",
  collected: true,
  fields: {
    file_path: pathField("CLAUDE.md", "The file that was loaded."),
    memory_type: oneOf(["Project", "User", "Local", "Managed"], "Whose instructions these are."),
    load_reason: oneOf(
      ["session_start", "nested_traversal", "path_glob_match", "include", "compact"],
      "Why it was loaded.",
    ),
    globs: optional("array", "The rule's path patterns, when one of them caused the load."),
    trigger_file_path: optional("string", "The file whose use caused the load."),
    parent_file_path: optional("string", "The file that included this one."),
  },
});

export const WorktreeCreate = defineEvent({
  loop: "session",
  when: "A worktree is needed; a hook here replaces git's own",
  blocks: "Any failure means no worktree is created",
  proceeds: "the worktree was created",
  blocked: "No worktree was created.",
  envelope: "session",
  collected: true,
  fields: { name: field("feature", "The name asked for, or one made up.") },
  specific: ["worktreePath"],
  answers: {
    failure: { outcome: "blocked", user: "Error creating worktree: WorktreeCreate hook failed: {command}: {text}" },
    block: { outcome: "blocked", user: "Error creating worktree: WorktreeCreate hook failed: {text}" },
  },
});

export const WorktreeRemove = defineEvent({
  loop: "session",
  when: "A worktree is being removed",
  proceeds: "the removal went on",
  collected: true,
  fields: { worktree_path: pathField("../trees/feature", "The worktree being removed.") },
});

export const SessionEnd = defineEvent({
  loop: "session",
  common: true,
  when: "The session ends, by exit or /clear",
  proceeds: "the session ended",
  matches: "reason",
  defaultTimeout: 1.5,
  collected: true,
  sharesExitBudget: true,
  fields: { reason: oneOf(["prompt_input_exit", "clear", "resume", "logout", "other"], "Why the session ended.") },
  answers: {
    failure: {
      outcome: "failed",
      user: "SessionEnd hook [{command}] failed: {text}",
      note: "The error is shown to you at exit, but not on /clear.",
    },
  },
});
