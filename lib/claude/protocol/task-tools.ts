export const TASK_TOOLS = ["TaskCreate", "TaskUpdate", "TaskGet", "TaskList"];

/** Without it, current models have no task list, so TaskCreated and TaskCompleted never fire. */
export const TASK_TOOLS_VARIABLE = "CLAUDE_CODE_ENABLE_TODO_TOOLS";

export function enablesTaskTools(variables: Record<string, string>): boolean {
  return /^(1|true|yes|on)$/i.test(variables[TASK_TOOLS_VARIABLE] ?? "");
}
