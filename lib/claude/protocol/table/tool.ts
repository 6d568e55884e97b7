import { field, oneOf, optional, type Fields } from "../field";
import type { Effect } from "../spec";
import { TOOL_NAMES } from "../tools";
import { CONTEXT, defineEvent, NOTICE, SAYS, STOPS } from "./define";

const CALL: Fields = {
  tool_name: oneOf(TOOL_NAMES, "The tool. An MCP tool is named mcp__server__tool."),
  tool_input: field({ command: "rm -rf build" }, "The arguments that Claude gave the tool."),
  mcp_server: optional("object", "For an MCP tool: its server's name and source."),
};
const tool_use_id = field("toolu_0001", "Identifies this call.");
const duration_ms = field(50, "How long the tool ran, in milliseconds.");

const FEEDBACK: Effect = {
  outcome: "informed",
  claude: '{name} hook blocking error from command: "{command}": {text}',
  user: "{name} hook reported a problem\n{text}",
};

const TOOL_EVENT = { loop: "tool", matches: "tool_name", envelope: "model" } as const;

export const PreToolUse = defineEvent({
  ...TOOL_EVENT,
  common: true,
  when: "Claude is about to use a tool",
  blocks: "The tool call does not run",
  proceeds: "the call went ahead",
  blocked: "The tool call never ran.",
  blockHeard: "last",
  stopHeard: "last",
  guardsPermissions: true,
  promptRefusalHalts: true,
  gatesCall: true,
  fields: { ...CALL, tool_use_id },
  specific: ["permissionDecision", "permissionDecisionReason", "updatedInput", "additionalContext"],
  answers: {
    failure: NOTICE,
    block: { outcome: "blocked", claude: "{name} hook error: {text}", user: "{name} hook error: {shown}" },
    context: CONTEXT,
    systemMessage: SAYS,
    stop: STOPS,
  },
});

export const PermissionRequest = defineEvent({
  ...TOOL_EVENT,
  common: true,
  when: "Claude Code is about to ask your permission for a tool call",
  blocks: "A JSON decision denies the call; exit 2 does not",
  proceeds: "you were asked for permission",
  blocked: "Permission was denied without asking you.",
  guardsPermissions: true,
  answersDialog: true,
  fields: { ...CALL, permission_suggestions: optional("array", "The dialog's choices for not asking again.") },
  specific: ["decision"],
});

export const PermissionDenied = defineEvent({
  ...TOOL_EVENT,
  when: "Auto mode refuses a tool call",
  proceeds: "the refusal stood",
  recorded: false,
  fields: { ...CALL, tool_use_id, reason: field("Blocked by classifier", "Why the call was refused.") },
  specific: ["retry"],
});

export const PostToolUse = defineEvent({
  ...TOOL_EVENT,
  common: true,
  when: "A tool call has succeeded",
  proceeds: "the tool had already run",
  stopSilences: ["informed"],
  endsListening: true,
  promptRefusalHalts: true,
  followsCall: true,
  fields: {
    ...CALL,
    tool_response: optional("any", "What the tool returned. Its shape depends on the tool."),
    tool_use_id,
    duration_ms,
  },
  specific: ["additionalContext", "updatedToolOutput", "updatedMCPToolOutput", "classifierContext"],
  answers: { failure: NOTICE, block: FEEDBACK, context: CONTEXT, systemMessage: SAYS, stop: STOPS },
});

export const PostToolUseFailure = defineEvent({
  ...TOOL_EVENT,
  when: "A tool call has failed",
  proceeds: "the tool had already failed",
  fields: {
    ...CALL,
    tool_use_id,
    error: field("Exit code 1", "The error, as Claude gets it."),
    is_interrupt: field(false, "Whether the call was aborted."),
    duration_ms,
  },
  specific: ["additionalContext"],
  answers: { failure: NOTICE, block: FEEDBACK, context: CONTEXT, systemMessage: SAYS },
});

export const PostToolBatch = defineEvent({
  loop: "tool",
  when: "Every call of a batch has finished, before the next model request",
  blocks: "Claude stops before its next request",
  proceeds: "Claude carried on",
  blocked: "Claude was stopped before its next request.",
  envelope: "model",
  blockHeard: "first",
  promptRefusalHalts: true,
  fields: {
    tool_calls: field(
      [{ tool_name: "Bash", tool_input: { command: "ls" }, tool_use_id: "toolu_0001", tool_response: "README.md" }],
      "Each call, with its result as Claude reads it.",
    ),
  },
  specific: ["additionalContext"],
  answers: {
    failure: NOTICE,
    block: { ...STOPS, outcome: "blocked" },
    context: CONTEXT,
    systemMessage: SAYS,
    stop: STOPS,
  },
});
