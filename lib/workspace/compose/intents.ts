import type { EventName } from "@/lib/claude/protocol/events";
import { switchAction } from "./actions";
import type { Action, Condition } from "./rule";

/** A moment in plain words, the event and matcher behind it, and a rule to start from. */
export interface Intent {
  label: string;
  event: EventName;
  matcher?: string;
  conditions: Condition[];
  action: Action;
}

/** Every tool that runs a command line. */
export const SHELL_TOOLS = "Bash|Monitor|PowerShell";

const COMMAND = "tool_input.command";
const FILE = "tool_input.file_path";

export const INTENTS: Intent[] = [
  {
    label: "Claude is about to run a command",
    event: "PreToolUse",
    matcher: SHELL_TOOLS,
    conditions: [{ field: COMMAND, test: "runs", value: "git", words: "push --force" }],
    action: { kind: "block", message: "This command is not allowed here." },
  },
  {
    label: "Claude is about to edit or write a file",
    event: "PreToolUse",
    matcher: "Edit|Write",
    conditions: [{ field: FILE, test: "glob", value: "migrations/**" }],
    action: { kind: "block", message: "This file must not be changed." },
  },
  {
    label: "Claude is about to read a file",
    event: "PreToolUse",
    matcher: "Read",
    conditions: [{ field: FILE, test: "glob", value: ".env" }],
    action: { kind: "block", message: "This file is private." },
  },
  {
    label: "Claude is about to fetch a web page",
    event: "PreToolUse",
    matcher: "WebFetch",
    conditions: [{ field: "tool_input.url", test: "glob", value: "https://docs.example.com/*", not: true }],
    action: { kind: "ask", message: "This page is outside the project's documentation." },
  },
  {
    label: "Claude is about to call an MCP tool",
    event: "PreToolUse",
    matcher: "mcp__.*",
    conditions: [{ field: "tool_name", test: "contains", value: "create" }],
    action: { kind: "ask", message: "This call changes something." },
  },
  {
    label: "Claude needs my permission for a command",
    event: "PermissionRequest",
    matcher: "Bash",
    conditions: [{ field: COMMAND, test: "only", value: "npm test" }],
    action: { kind: "allow", message: "Known to be safe." },
  },
  {
    label: "Claude has run a command",
    event: "PostToolUse",
    matcher: "Bash",
    conditions: [],
    action: { kind: "log", file: ".claude/commands.jsonl", field: COMMAND },
  },
  {
    label: "Claude has edited or written a file",
    event: "PostToolUse",
    matcher: "Edit|Write",
    conditions: [{ field: FILE, test: "glob", value: "*.{ts,tsx}" }],
    action: { kind: "run", command: 'npx prettier --write "$FILE"' },
  },
  {
    label: "I send a prompt",
    event: "UserPromptSubmit",
    conditions: [{ field: "prompt", test: "contains", value: "password=" }],
    action: { kind: "block", message: "That prompt seems to hold a secret." },
  },
  {
    label: "Claude is about to finish its turn",
    event: "Stop",
    conditions: [],
    action: { kind: "require", command: "npm test", message: "Make the tests pass before you finish." },
  },
  {
    label: "Claude is waiting for me",
    event: "Notification",
    conditions: [],
    action: switchAction("notify", ""),
  },
  {
    label: "A session starts",
    event: "SessionStart",
    conditions: [],
    action: switchAction("context", ""),
  },
];

export const STARTER_INTENT: Intent = {
  label: "Block rm -rf",
  event: "PreToolUse",
  matcher: SHELL_TOOLS,
  conditions: [{ field: COMMAND, test: "runs", value: "rm", words: "-rf" }],
  action: { kind: "block", message: "Use trash instead of rm -rf." },
};

export function findIntent(event: string, matcher = ""): Intent | undefined {
  // With or without the other tools that run commands, Bash stands for the same moment.
  const names = (text = ""): string => text.replace(SHELL_TOOLS, "Bash").split("|").sort().join();
  return INTENTS.find((intent) => intent.event === event && names(intent.matcher) === names(matcher));
}

/** Where a new hook on this event starts. */
export function intentFor(event: EventName): Intent {
  return (
    INTENTS.find((intent) => intent.event === event) ?? {
      label: event,
      event,
      // FileChanged watches only the files that its matcher names.
      matcher: event === "FileChanged" ? ".envrc" : undefined,
      conditions: [],
      action: switchAction("log", ""),
    }
  );
}
