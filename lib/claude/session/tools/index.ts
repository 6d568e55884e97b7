import type { ToolCall } from "@/lib/claude/scenario";
import { own, textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { mcpParts, toolSpec } from "@/lib/claude/protocol/tools";
import { hasDrives } from "@/lib/machine/paths";
import { inputFault } from "../answer-checks";
import { expandSkill, findSkill } from "../skills";
import type { ScriptedSession } from "../state";
import { runEnterWorktree, runExitWorktree } from "../worktree";
import { isWithheld, runAgent, type Delegation } from "./agent";
import { runBash } from "./bash";
import { editFault, runEdit, runRead, runWrite } from "./files";
import { runMcpTool } from "./mcp";
import { resultText, type ToolResult } from "./result";
import { runTaskCreate, runTaskUpdate, whyNoTaskTool } from "./tasks";
import { whyNotOffered } from "../headless/missing";

type Tool = (session: ScriptedSession, input: JsonObject, delegation: Delegation) => ToolResult | Promise<ToolResult>;

async function runSkill(session: ScriptedSession, input: JsonObject): Promise<ToolResult> {
  const skill = findSkill(session, textOf(input.skill));
  const text = skill && (await expandSkill(session, skill, textOf(input.args), "claude"));
  if (text === undefined) return { text: "The skill could not be loaded.", failed: true };
  return { text, response: { success: true, commandName: input.skill } };
}

function runExitPlanMode(session: ScriptedSession, { plan = null }: JsonObject): ToolResult {
  session.grants.mode = "default";
  return { text: "User has approved exiting plan mode. You can now proceed.", response: { plan, isAgent: false } };
}

const ACTING_TOOLS: Record<string, Tool> = {
  Bash: runBash,
  Read: runRead,
  Write: runWrite,
  Edit: runEdit,
  Agent: runAgent,
  Skill: runSkill,
  ExitPlanMode: runExitPlanMode,
  TaskCreate: runTaskCreate,
  TaskUpdate: runTaskUpdate,
  EnterWorktree: runEnterWorktree,
  ExitWorktree: runExitWorktree,
};

/** Offered by the recorded Claude Code, but not acted out here. Its native build searches with Bash, not Glob and Grep. */
const OTHER_TOOLS = `AskUserQuestion CronCreate CronDelete CronList EnterPlanMode ListAgents Monitor NotebookEdit
  ScheduleWakeup SendMessage TaskGet TaskList TaskStop WebFetch WebSearch Workflow`.split(/\s+/);

function skillFault(session: ScriptedSession, name: string): string | undefined {
  const skill = findSkill(session, name);
  if (!skill) return `Unknown skill: ${name}`;
  const isUsersAlone = String(skill.frontmatter["disable-model-invocation"]) === "true";
  return isUsersAlone ? `Skill ${name} cannot be used with Skill tool due to disable-model-invocation` : undefined;
}

/** Why Claude Code rejects a call outright, before PreToolUse. */
export function checkCall(session: ScriptedSession, { tool, input }: ToolCall): string | undefined {
  const isWindowsTool = tool === "PowerShell" && hasDrives(session.environment);
  const exists = own(ACTING_TOOLS, tool) || isWindowsTool || OTHER_TOOLS.includes(tool) || mcpParts(tool);
  const isMissing =
    isWithheld(session, tool) || whyNoTaskTool(session, tool) || whyNotOffered(session.environment, tool);
  if (!exists || isMissing) return `No such tool available: ${tool}`;
  const fault = inputFault(tool, input);
  if (fault) return `InputValidationError: ${tool} failed: ${fault.replaceAll("`", "")}`;
  if (tool === "ExitPlanMode" && session.grants.mode !== "plan") return "You are not in plan mode.";
  if (tool === "Skill") return skillFault(session, textOf(input.skill));
  return tool === "Edit" ? editFault(session, input) : undefined;
}

export async function runTool(
  session: ScriptedSession,
  { tool, input }: ToolCall,
  delegation: Delegation,
): Promise<ToolResult> {
  const acting = own(ACTING_TOOLS, tool);
  if (acting) return acting(session, input, delegation);
  const mcp = mcpParts(tool);
  if (mcp) return runMcpTool(session, mcp.server, mcp.tool);
  session.log.caveat({ message: `Hookline does not run the ${tool} tool. Its hooks fire, with an empty result.` });
  const response = toolSpec(tool)?.response(input) ?? {};
  return { text: resultText(tool, response), response };
}
