// What a move to another kind of file does to a hook, though its text stays the same.
import { isEventName, isToolEvent, traitsOf } from "@/lib/claude/protocol/events";
import type { HookSource, Layer } from "@/lib/claude/settings/sources";
import type { Hook } from "@/lib/claude/settings/text/hook-edits";

function inSkill({ event, matcher }: Hook): string | undefined {
  const { atStartUp } = traitsOf(event);
  if (!atStartUp) return undefined;
  const [value] = Object.values(atStartUp);
  if (value === undefined || matcher === value)
    return `In a skill, the ${event} hook never runs: a skill's hooks start only once it is invoked.`;
  const missesStart = !matcher || matcher === "*" || matcher.includes(value);
  return missesStart
    ? `In a skill, the ${event} hook no longer runs when a session starts: a skill's hooks start only once it is invoked.`
    : undefined;
}

function inAgent({ event }: Hook): string | undefined {
  const { inAgentFile, precedesAgentHooks, atStartUp, submitsPrompt, sharesExitBudget } = traitsOf(event);
  if (inAgentFile)
    return `In an agent's file, the ${event} hook runs as ${inAgentFile} when that agent finishes, and no longer when Claude does.`;
  if (precedesAgentHooks) return `In an agent's file, the ${event} hook never runs: the agent's hooks start after it.`;
  if (atStartUp || submitsPrompt || sharesExitBudget)
    return `In a subagent's file, the ${event} hook never runs: that event belongs to the main conversation.`;
  return undefined;
}

function outOfAgent({ event }: Hook, { pluginRoot }: HookSource): string {
  if (pluginRoot !== undefined)
    return "Claude Code ignores the hooks of an agent inside a plugin. In their new home they run.";
  const name = traitsOf(event).inAgentFile ?? event;
  return isEventName(event) && isToolEvent(event)
    ? `Outside the agent's file, the ${event} hook sees every call: Claude's own, and every subagent's.`
    : `Outside the agent's file, the ${event} hook runs on every ${name}, not just this agent's.`;
}

function outOfSkill({ handler }: Hook): string[] {
  return [
    "Outside the skill, these hooks run in every session, whether or not the skill is invoked.",
    ...(handler.once === true ? ["`once` counts only in a skill, so that hook now runs every time."] : []),
  ];
}

/** `hooks` are as the source has them. */
export function newHomeWarnings(hooks: Hook[], source: HookSource, layer: Layer): string[] {
  const staysAgent = layer === "agent" && source.layer === "agent" && source.pluginRoot === undefined;
  const warnings = hooks.flatMap((hook) => [
    layer === "skill" && source.layer !== "skill" ? inSkill(hook) : undefined,
    layer === "agent" && source.layer !== "agent" ? inAgent(hook) : undefined,
    source.layer === "agent" && !staysAgent ? outOfAgent(hook, source) : undefined,
    ...(source.layer === "skill" && layer !== "skill" ? outOfSkill(hook).slice(layer === "agent" ? 1 : 0) : []),
  ]);
  return [...new Set(warnings.filter((warning) => warning !== undefined))];
}
