import { field, oneOf, optional, type Fields } from "../field";
import { CONTEXT, defineEvent, NO_MODEL } from "./define";
import { STOP_FIELDS } from "./ending";

const AGENT: Fields = {
  agent_id: field("a10825bf9004d95bc", "Identifies the subagent."),
  agent_type: oneOf(["general-purpose", "Explore", "Plan"], "A built-in agent, or the name in a custom agent's file."),
};

const TASK: Fields = {
  task_id: field("1", "Identifies the task."),
  task_subject: field("Add login", "The task's title."),
  task_description: field("Add the login form", "The task's details."),
  teammate_name: optional("string", "The teammate that it belongs to."),
  team_name: optional("string", "The team. Deprecated."),
};

const mcp_server_name = field("forms", "The MCP server that asks.");
const mode = oneOf(["form", "url"], "A form to fill in, or a page to open.");
const elicitation_id = optional("string", "Identifies the question.");

export const SubagentStart = defineEvent({
  loop: "tool",
  when: "A subagent starts",
  proceeds: "the subagent started",
  matches: "agent_type",
  handlerTypes: NO_MODEL,
  bareName: true,
  precedesAgentHooks: true,
  fields: AGENT,
  specific: ["additionalContext"],
  answers: { context: CONTEXT },
});

export const SubagentStop = defineEvent({
  loop: "tool",
  when: "A subagent is about to finish",
  blocks: "The subagent has to carry on",
  proceeds: "the subagent finished",
  blocked: "The subagent was not allowed to stop, and carries on.",
  matches: "agent_type",
  envelope: "model",
  bareName: true,
  ignoresOnFailure: true,
  sendsBack: true,
  fields: { ...AGENT, agent_transcript_path: optional("string", "The subagent's own transcript."), ...STOP_FIELDS },
  specific: ["additionalContext"],
  answers: {
    block: { outcome: "blocked", claude: "Stop hook feedback:\n{text}" },
    context: { ...CONTEXT, outcome: "blocked" },
    stop: { outcome: "halted" },
  },
});

export const TaskCreated = defineEvent({
  needsTaskTools: true,
  loop: "tool",
  when: "Claude creates a task",
  blocks: "The task is not created",
  proceeds: "the task was created",
  blocked: "The task was not created.",
  fields: TASK,
  answers: {
    block: {
      outcome: "blocked",
      claude: "TaskCreated hook feedback:\n{text}",
      user: "TaskCreated hook feedback:\n{text}",
    },
  },
});

export const TaskCompleted = defineEvent({
  needsTaskTools: true,
  loop: "tool",
  when: "A task is about to be marked completed",
  blocks: "The task stays open",
  proceeds: "the task was completed",
  blocked: "The task stays open.",
  ignoresOnFailure: true,
  fields: TASK,
  answers: { block: { outcome: "blocked", claude: "TaskCompleted hook feedback:\n{text}" } },
});

export const Elicitation = defineEvent({
  loop: "tool",
  when: "An MCP server asks you a question",
  blocks: "The question is declined",
  proceeds: "the question was put to you",
  blocked: "The question was declined without being shown.",
  matches: "mcp_server_name",
  collected: true,
  fields: {
    mcp_server_name,
    message: field("Your name?", "The question."),
    mode,
    requested_schema: field({ type: "object", properties: { name: { type: "string" } } }, "The form's fields."),
    url: optional("string", "The page to open."),
    elicitation_id,
  },
  specific: ["action", "content"],
  answers: { block: { outcome: "blocked" } },
});

export const ElicitationResult = defineEvent({
  loop: "tool",
  when: "You have answered an MCP server's question, before the answer is sent",
  blocks: "The answer becomes a refusal",
  proceeds: "your answer went to the server",
  blocked: "The server got a refusal in place of your answer.",
  matches: "mcp_server_name",
  collected: true,
  fields: {
    mcp_server_name,
    mode,
    action: oneOf(["accept", "decline", "cancel"], "What you chose."),
    content: field({ name: "Sam" }, "What you filled in."),
    elicitation_id,
  },
  specific: ["action", "content"],
  answers: { block: { outcome: "blocked" } },
});
