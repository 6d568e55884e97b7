import { enablesTaskTools, TASK_TOOLS_VARIABLE } from "@/lib/claude/protocol/task-tools";
import { loadSettings } from "@/lib/claude/settings/layers";
import { isSettingsFile } from "@/lib/claude/settings/validate";
import { atField, type HookCheck } from "../draft";

/** A hook on an event that only the Task tools fire. */
export const taskTools: HookCheck = (hook) => {
  const { workspace, settings, spec, event } = hook;
  if (!spec.needsTaskTools || workspace.environment.remote) return [];
  if (enablesTaskTools({ ...workspace.environment.variables, ...loadSettings(workspace).env })) return [];
  const apply = (): typeof workspace => settings.edit((document) => document.set(["env", TASK_TOOLS_VARIABLE], "1"));
  return [
    {
      rule: "task-tools-off",
      severity: "warning",
      ...atField(hook),
      title: `Current models have no Task tools, so ${event} may never fire`,
      consequence: `Claude keeps a task list only with \`${TASK_TOOLS_VARIABLE}=1\`, in the environment or under \`env\` in settings.`,
      fix: isSettingsFile(settings) ? { title: "Switch the Task tools on", isChoice: true, apply } : undefined,
    },
  ];
};
