import { namesTool } from "@/lib/claude/permissions/match";
import { listedRules, type ToolPattern } from "@/lib/claude/permissions/rule";
import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { TOOLS } from "@/lib/claude/protocol/tools";
import type { Turn } from "@/lib/claude/scenario";
import { fire } from "../fire";
import { newConversation, type Conversation } from "../parts";
import type { ScriptedSession } from "../state";
import { createWorktree } from "../worktree";
import type { ToolResult } from "./result";

/** The agentic loop. It is handed down to the Agent tool, which it also calls. */
export type Converse = (session: ScriptedSession, script: Turn, opening: string[]) => Promise<string | undefined>;

/** What a subagent does, and the loop that plays it. */
export interface Delegation {
  calls: Turn["calls"];
  converse: Converse;
}

const BUILT_IN_AGENTS = ["general-purpose", "Explore", "Plan", "statusline-setup", "claude-code-guide"];

export function newSubagent(session: ScriptedSession, type: string): Conversation {
  return newConversation({ id: `a${String(++session.counts.subagents).padStart(16, "0")}`, type });
}

/** Built-in agents that only look. */
const READING_AGENTS = ["Explore", "Plan"];
const EDITING_TOOLS = ["Write", "Edit", "NotebookEdit"];

function frontmatterOf({ config }: ScriptedSession, type: string | undefined): JsonObject | undefined {
  return config.definitions.find(({ layer, name }) => layer === "agent" && name === type)?.frontmatter;
}

/** Whether the agent in hand has not been given this tool. */
export function isWithheld(session: ScriptedSession, tool: string): boolean {
  const type = session.conversation.agent?.type ?? session.config.mainAgent?.name ?? "";
  const frontmatter = frontmatterOf(session, type);
  if (!frontmatter) return READING_AGENTS.includes(type) && EDITING_TOOLS.includes(tool);
  const covers = (rule: ToolPattern): boolean => namesTool(rule, tool);
  const given = listedRules(frontmatter.tools);
  return (given.length > 0 && !given.some(covers)) || listedRules(frontmatter.disallowedTools).some(covers);
}

/** An agent's own `permissionMode` counts only where the session's mode would ask. */
function modeFor(session: ScriptedSession, type: string): string {
  const wanted = textOf(frontmatterOf(session, type)?.permissionMode);
  const mayChange = ["default", "dontAsk", "plan"].includes(session.grants.mode);
  return mayChange && ["default", "acceptEdits", "dontAsk", "plan"].includes(wanted) ? wanted : session.grants.mode;
}

export async function runAgent(
  session: ScriptedSession,
  input: JsonObject,
  { calls, converse }: Delegation,
): Promise<ToolResult> {
  const type = textOf(input.subagent_type) || "general-purpose";
  const isBroken = (file: string): boolean =>
    session.config.settings.faults.some((fault) => fault.file === file && fault.skips === "file");
  const custom = session.config.definitions
    .filter(({ layer, file }) => layer === "agent" && !isBroken(file))
    .map(({ name }) => name);
  const known = [...BUILT_IN_AGENTS, ...custom];
  if (!known.includes(type)) {
    return { text: `Agent type '${type}' not found. Available agents: ${known.join(", ")}`, failed: true };
  }
  const subagent = newSubagent(session, type);
  const folder =
    input.isolation === "worktree" ? await createWorktree(session, `agent-${subagent.agent?.id}`) : session.folders.cwd;
  if (folder === undefined) return { text: "The subagent's worktree could not be created.", failed: true };

  const prompt = textOf(input.prompt);
  const interruptsBefore = session.counts.interrupts;
  const permissionMode = session.grants.mode;
  const mode = modeFor(session, type);
  const reply = await session.within(subagent, async () => {
    session.folders.cwd = folder;
    session.grants.mode = mode;
    await fire(session, "SubagentStart");
    session.record((transcript, place) => transcript.user(place, prompt) + transcript.introduce(place, prompt));
    return converse(session, { calls, reply: "Subagent done." }, [prompt]);
  });
  if (mode !== permissionMode) session.grants.mode = permissionMode;
  const text = reply ?? "(Subagent completed but returned no output.)";
  const own = { agentId: subagent.agent?.id, agentType: type, content: [{ type: "text", text }] };
  const totals = { totalTokens: subagent.transcript.tokens, totalToolUseCount: calls?.flat().length ?? 0 };
  const response = Object.assign({}, TOOLS.Agent.response(input), own, totals);
  return { text, response, interrupted: session.counts.interrupts > interruptsBefore };
}
