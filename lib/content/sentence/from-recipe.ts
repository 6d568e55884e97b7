import { own } from "@/lib/claude/protocol/json";
import { stemOf } from "@/lib/machine/paths";
import { code, listed } from "./words";

/** By the name of a recipe's script. `{NAME}` is the value of that constant, and `{NAME?}` only has to be there. */
const SENTENCES: Record<string, string> = {
  "agent-status": "Keeps the agent's status in {STATUS_FOLDER}",
  "approve-safe-commands": "Approves {SAFE}",
  "audit-config-changes": "Records changes to settings in {AUDIT_FILE}",
  "back-up-transcript": "Backs up the transcript to {BACKUP_FOLDER}",
  "background-tests": "Runs {TEST_COMMAND} in the background",
  "block-destructive-commands": "Blocks {BLOCKED}",
  "block-secrets-in-prompt": "Stops a prompt that holds a secret{PREFIXES?}",
  "brief-subagents": "Briefs each subagent{BRIEF?}",
  "commit-before-task-done": "Keeps a task open until it is committed{FOLDER?}",
  "context-usage": "Reports how full the context is{FROM_PERCENT?}",
  "format-after-edit": "Formats with {FORMAT_COMMAND}",
  "git-state-at-start": "Tells Claude the state of git{COMMITS?}",
  "guard-mcp-writes": "Guards MCP tools that write{VERBS?}",
  "lint-feedback": "Shows Claude what {LINT_COMMAND} finds",
  "log-commands": "Logs every command to {LOG_FILE}",
  "notification-sounds": "Plays a sound for each notification{SOUNDS?}",
  "notify-linux": "Notifies you on the Linux desktop{TITLE?}",
  "notify-macos": "Notifies you on the macOS desktop{TITLE?}",
  "notify-terminal": "Notifies you through the terminal{STYLE?}",
  "npm-to-pnpm": "Rewrites `npm` to {MANAGER}",
  "prefer-ripgrep": "Steers {AVOID} to {PREFER}",
  "protect-files": "Protects {READ_ONLY,SECRET}",
  "protect-main": "Blocks force pushes, and commits to {BRANCHES}",
  "read-only-sql": "Keeps SQL read-only{CLIENTS?}",
  "redact-secrets": "Redacts secrets from tool output{PREFIXES?}",
  "remind-after-compaction": "Reminds Claude after compaction{REMINDER?}",
  "session-variables": "Sets variables for the session{VARIABLES?}",
  "stay-in-worktree": "Keeps writes inside the worktree{ALSO_ALLOWED?}",
  "teammate-quality-gate": "Keeps a teammate working until {CHECK_COMMAND} passes",
  "tests-must-pass": "No stopping until {TEST_COMMAND} passes",
  "tests-must-pass-uv": "No stopping until {TEST_COMMAND} passes",
};

const PLACEHOLDER = /\{([A-Z_,]+)(\?)?\}/g;
const ITEM = /(?:'[^']*'|"(?:\\.|[^"\\])*"|\\')+|[\w.-]+/g;

function constant(script: string, name: string): string[] | undefined {
  const line = new RegExp(`^(?:const )?${name} ?= ?(.{0,4000})`, "m").exec(script)?.[1];
  return line === undefined ? undefined : (line.match(ITEM) ?? []).map((item) => item.replace(/^(['"])(.*)\1$/, "$2"));
}

const BRANCH_SWITCHES = {
  BLOCK_FORCE: "force pushes",
  BLOCK_COMMITS: "commits to {BRANCHES}",
  BLOCK_PUSHES: "pushes to {BRANCHES}",
  BLOCK_FORCE_WITH_LEASE: "pushes with a lease",
};

/** A recipe's sentence, as its switches leave it. */
function templateOf(name: string, script: string): string | undefined {
  const isSet = (key: string, to: string): boolean => constant(script, key)?.[0]?.toLowerCase() === to;
  if (name === "protect-main" && (isSet("BLOCK_FORCE", "false") || isSet("BLOCK_COMMITS", "false"))) {
    const blocked = Object.entries(BRANCH_SWITCHES).flatMap(([key, what]) => (isSet(key, "true") ? what : []));
    return `Blocks ${listed(blocked) || "nothing"}`;
  }
  const template = own(SENTENCES, name);
  return template && isSet("ONLY_AFTER_CHANGES", "true") ? `${template}, if files changed` : template;
}

/** Undefined for a script that only shares a recipe's name. A copy, such as `protect-files-2.sh`, counts. */
export function recipeSentence(path: string, script: string): string | undefined {
  let isRecipe = true;
  const name = stemOf(path).replace(/-\d+$/, "");
  const sentence = templateOf(name, script)?.replace(PLACEHOLDER, (_all, names: string, hidden) => {
    const values = names.split(",").map((name) => constant(script, name));
    isRecipe &&= !values.includes(undefined);
    return hidden ? "" : listed(values.flatMap((items) => items ?? []).map(code)) || "nothing";
  });
  return isRecipe ? sentence : undefined;
}
