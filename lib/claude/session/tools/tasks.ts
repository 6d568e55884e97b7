import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { enablesTaskTools, TASK_TOOLS, TASK_TOOLS_VARIABLE } from "@/lib/claude/protocol/task-tools";
import { TOOLS } from "@/lib/claude/protocol/tools";
import { fire, type Fired } from "../fire";
import type { ScriptedSession } from "../state";
import type { ToolResult } from "./result";

const OLDER_MODEL = /^claude-(haiku-|3-|sonnet-4|opus-4-[0-7])/;

export function whyNoTaskTool(session: ScriptedSession, tool: string): string | undefined {
  if (!TASK_TOOLS.includes(tool) || session.hasTaskTools) return undefined;
  if (enablesTaskTools(session.variables) || session.environment.remote || OLDER_MODEL.test(session.model))
    return undefined;
  return `Current models get the Task tools only with \`${TASK_TOOLS_VARIABLE}=1\`, in the environment or under \`env\` in settings.`;
}

/** A task hook's feedback reaches Claude as the tool's own result, so it is not queued twice. */
function takeFeedback(session: ScriptedSession, { step }: Fired): string {
  const feedback = step.messages.filter(({ to }) => to !== "user");
  session.unqueue(feedback);
  for (const message of feedback) delete message.undelivered;
  return feedback.map(({ text }) => text).join("\n");
}

export async function runTaskCreate(
  session: ScriptedSession,
  { subject, description }: JsonObject,
): Promise<ToolResult> {
  const id = String(session.tasks.size + 1);
  const task = { task_id: id, task_subject: subject, task_description: description };
  const fired = await fire(session, "TaskCreated", task);
  if (fired.blocked) return { text: takeFeedback(session, fired), failed: true };
  session.tasks.set(id, task);
  return {
    text: `Task #${id} created successfully: ${textOf(subject)}`,
    response: { task: { id, subject, description } },
  };
}

export async function runTaskUpdate(session: ScriptedSession, input: JsonObject): Promise<ToolResult> {
  const taskId = textOf(input.taskId);
  const refuse = (error: string): ToolResult => ({
    text: error,
    response: { success: false, taskId, updatedFields: [], error },
  });
  const task = session.tasks.get(taskId);
  if (!task) return refuse("Task not found");
  const { status, ...fields } = task;
  if (input.status === "completed" && status !== "completed") {
    const fired = await fire(session, "TaskCompleted", fields);
    if (fired.blocked) return refuse(takeFeedback(session, fired));
  }
  task.status = input.status ?? status;
  return { text: `Updated task #${taskId} status`, response: TOOLS.TaskUpdate.response(input) };
}
