import { decide } from "@/lib/claude/permissions/decide";
import type { PermissionRule } from "@/lib/claude/permissions/ruling";
import { listedRules } from "@/lib/claude/permissions/rule";
import type { Definition } from "@/lib/claude/settings/definitions";
import { fire } from "./fire";
import { toUser, type ScriptedSession } from "./state";
import { runBash } from "./tools/bash";
import { numberedId } from "./transcript";

export function findSkill({ config }: ScriptedSession, name: string): Definition | undefined {
  const skills = config.definitions.filter(({ layer }) => layer === "skill");
  const namesakes = skills.filter((skill) => skill.name === name);
  return (
    namesakes.find((skill) => sourceOf(skill) === "userSettings") ??
    namesakes[0] ??
    skills.find((skill) => skill.frontmatter.name === name || skill.name.endsWith(`:${name}`))
  );
}

export function sourceOf({ file, pluginRoot }: Definition): string {
  if (pluginRoot !== undefined) return "plugin";
  return file.startsWith("~") ? "userSettings" : "projectSettings";
}

function allowedTools({ frontmatter, file }: Definition): PermissionRule[] {
  return listedRules(frontmatter["allowed-tools"]).map((rule) => ({ ...rule, behavior: "allow", file }));
}

/** Gives the text that takes the command's place, or undefined when the whole skill is given up. */
async function runInline(
  session: ScriptedSession,
  skill: Definition,
  command: string,
  fields: object,
): Promise<string | undefined> {
  const call = { tool: "Bash", input: { command } };
  const { permissions } = session;
  if (decide({ ...permissions, rules: [...permissions.rules, ...allowedTools(skill)] }, call).behavior !== "allow") {
    const notice = `Shell command permission check failed for pattern "!\`${command}\`"`;
    return void session.act("tool", `No rule allows the inline command ${command}`, [toUser(notice, "error")]);
  }
  const origin = { command_name: skill.name, command_source: sourceOf(skill), ...fields };
  const fired = await fire(session, "PreSkillShellCommand", { tool_name: "Bash", tool_input: call.input, ...origin });
  if (fired.halted) return undefined;
  if (fired.blocked) return "[not run]";
  const { text, changedFiles } = await runBash(session, call.input);
  Object.assign(session.act("tool", `The inline command ${command} runs`), { changedFiles });
  return text;
}

/** Fills in a skill's arguments and inline commands, and makes its hooks active for the rest of the session. */
export async function expandSkill(
  session: ScriptedSession,
  skill: Definition,
  args: string,
  invoked_by: string,
): Promise<string | undefined> {
  const hasPlace = skill.body.includes("$ARGUMENTS") || args === "";
  const body = hasPlace ? skill.body.replaceAll("$ARGUMENTS", () => args) : `${skill.body}\nARGUMENTS: ${args}`;
  // Split at a capturing group, so every odd piece is a command.
  const pieces = body.split(/(?<=^|\s)!`([^`]+)`/);
  for (let index = 1; index < pieces.length; index += 2) {
    const tool_use_id = `${numberedId(session.counts.prompts)}:inner:preamble-${(index - 1) / 2}`;
    const output = await runInline(session, skill, pieces[index] ?? "", { tool_use_id, invoked_by });
    if (output === undefined) return undefined;
    pieces[index] = output;
  }
  session.memory.usedSkills.add(skill.file);
  session.grants.turnRules.push(...allowedTools(skill));
  return pieces.join("").trim();
}
