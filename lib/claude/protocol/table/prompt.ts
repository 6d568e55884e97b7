import { field, oneOf, optional } from "../field";
import { CONTEXT, defineEvent, NO_MODEL, NOTICE, SAYS, STDOUT_IS_CONTEXT, STOPS_PROMPT } from "./define";

const PROMPT_ANSWERS = {
  text: STDOUT_IS_CONTEXT,
  failure: NOTICE,
  context: CONTEXT,
  systemMessage: SAYS,
  stop: STOPS_PROMPT,
};

export const UserPromptSubmit = defineEvent({
  loop: "turn",
  common: true,
  when: "You send a prompt, before Claude sees it",
  blocks: "The prompt never reaches Claude",
  proceeds: "the prompt went to Claude",
  blocked: "The prompt never reached Claude.",
  defaultTimeout: 30,
  blockHeard: "first",
  stopSilences: ["blocked", "informed"],
  endsListening: true,
  blockSilencesOthers: true,
  onTimeout: { outcome: "failed", user: "UserPromptSubmit hook [{command}] timed out" },
  envelope: "mode",
  promptRefusalHalts: true,
  submitsPrompt: true,
  fields: {
    prompt: field("Clean up the build", "What you typed."),
    source: optional("string", "Who wrote the prompt, such as user, sdk or system."),
    session_title: optional("string", "The session's title, if it has one."),
    attachments: optional("array", "Images and documents sent with the prompt."),
  },
  specific: ["additionalContext", "sessionTitle", "suppressOriginalPrompt"],
  answers: {
    ...PROMPT_ANSWERS,
    block: { outcome: "blocked", user: "UserPromptSubmit operation blocked by hook:\n{text}" },
  },
});

export const UserPromptExpansion = defineEvent({
  loop: "turn",
  when: "A slash command that you typed expands into a prompt",
  blocks: "The command does not expand",
  proceeds: "the command expanded",
  blocked: "The slash command never reached Claude.",
  matches: "command_name",
  envelope: "mode",
  bareName: true,
  blockHeard: "first",
  stopSilences: ["blocked", "informed"],
  endsListening: true,
  blockSilencesOthers: true,
  promptRefusalHalts: true,
  fields: {
    expansion_type: oneOf(["slash_command", "mcp_prompt"], "A skill or command, or an MCP server's prompt."),
    command_name: field("deploy", "The command, without its slash."),
    command_args: field("staging", "What followed the command."),
    command_source: field("projectSettings", "Where the command is defined."),
    prompt: field("/deploy staging", "What you typed."),
  },
  specific: ["additionalContext", "suppressOriginalPrompt"],
  answers: {
    ...PROMPT_ANSWERS,
    block: { outcome: "blocked", user: "UserPromptExpansion operation blocked by hook:\n{text}" },
  },
});

export const PreSkillShellCommand = defineEvent({
  loop: "turn",
  when: "A skill or command is about to run one of its inline shell commands",
  blocks: "The inline command does not run",
  proceeds: "the inline command ran",
  blocked: "The inline command never ran.",
  matches: "tool_name",
  handlerTypes: NO_MODEL,
  blockHeard: "first",
  guardsPermissions: true,
  onTimeout: { outcome: "failed", user: "Ran anyway in /{command_name}: {tool_input.command} (hook timed out)" },
  envelope: "model",
  inlineCommand: true,
  fields: {
    tool_name: oneOf(["Bash", "PowerShell"], "The shell that runs the command."),
    tool_input: field({ command: "git status" }, "The command, with its arguments filled in."),
    tool_use_id: field("00000000-0000-4000-8000-000000000000:inner:preamble-0", "Identifies this command."),
    command_name: field("deploy", "The skill or command that holds it."),
    command_source: field("projectSettings", "Where that is defined."),
    invoked_by: oneOf(["user", "claude", "other"], "Who invoked the skill."),
  },
  specific: ["permissionDecision", "permissionDecisionReason", "updatedInput"],
  answers: {
    failure: { outcome: "failed", user: "Ran anyway in /{command_name}: {tool_input.command} (hook failed: {line})" },
    block: {
      outcome: "blocked",
      claude: "[not run: blocked by hook: {reason}]",
      user: "Not run in /{command_name}: {tool_input.command} (blocked by hook: {reason})",
    },
    systemMessage: SAYS,
    stop: STOPS_PROMPT,
  },
});
