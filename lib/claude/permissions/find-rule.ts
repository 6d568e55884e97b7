import { baseName, expandPath, onPlatform } from "@/lib/machine/paths";
import { own } from "@/lib/claude/protocol/json";
import { toolSpec } from "@/lib/claude/protocol/tools";
import type { ToolCall } from "@/lib/claude/scenario";
import { readCommandLine, spellingsOf, type CommandLine, type Subcommand } from "./commands";
import { isFileTool, matchesCommand, matchesContent, namesTool, subjectOf } from "./match";
import { matchesPath } from "./paths";
import { canonical, powerShellCommands } from "./powershell";
import { needsExactRule } from "./read-only";
import { matchesWildcard } from "./rule";
import type { Behavior, PermissionRule, Permissions } from "./ruling";
import { touchedBy } from "./touched";

type Found = PermissionRule | undefined;

const isException = ({ content }: PermissionRule): boolean => content?.startsWith("!") ?? false;

function coversFile({ projectDir, cwd, platform }: Permissions, rule: PermissionRule, file: string): boolean {
  const restricts = rule.behavior !== "allow";
  if (!rule.content) return !restricts;
  return matchesPath(rule.content.replace(/^!/, ""), file, {
    platform,
    slash: onPlatform(rule.slash ?? projectDir, { platform }),
    // After a `cd`, what was forbidden stays so.
    starts: restricts ? [projectDir, cwd] : [cwd],
    anyDepth: restricts,
  });
}

function ruleOnFile(state: Permissions, behavior: Behavior, tool: string, file: string): Found {
  const covering = state.rules.filter(
    (rule) => rule.behavior === behavior && rule.tool === tool && coversFile(state, rule, file),
  );
  const isTakenBack = (rule: PermissionRule, index: number): boolean =>
    covering.slice(index).some((later) => isException(later) && later.file === rule.file);
  return covering.find((rule, index) => !isTakenBack(rule, index));
}

/**
 * File rules are written as `Read(...)` and `Edit(...)`, whichever tool or command touches the file. A link is
 * restricted if it or its target is, and allowed only if both are.
 */
export function fileRule(state: Permissions, behavior: Behavior, path: string, edits: boolean): Found {
  const tools = !edits ? ["Read"] : behavior === "deny" ? ["Edit", "Read"] : ["Edit"];
  const file = expandPath(state.cwd, path, state);
  const found = [...new Set([file, state.realPath(file)])].map((each) =>
    tools.map((tool) => ruleOnFile(state, behavior, tool, each)).find(Boolean),
  );
  return behavior === "allow" && !found.every(Boolean) ? undefined : found.find(Boolean);
}

function bashRule({ rules }: Permissions, behavior: Behavior, covers: (content: string) => boolean): Found {
  return rules.find(
    ({ behavior: its, tool, content }) => its === behavior && tool === "Bash" && content && covers(content),
  );
}

/** `scripts/*` does not reach `scripts/../x`. */
function climbsOut(content: string, command: string): boolean {
  const rest = /^[^*]*[^ :*]\*$/.test(content) ? command.slice(content.length - 1) : "";
  return /^(\S*\/)?\.\.(\/|\s|$)/.test(rest);
}

export function allowRule(state: Permissions, { words, written }: Subcommand): Found {
  const command = written.join(" ");
  return bashRule(state, "allow", (content) =>
    needsExactRule(words) ? content === command : matchesCommand(content, written) && !climbsOut(content, command),
  );
}

function restrictingRule(state: Permissions, behavior: Behavior, subcommand: Subcommand): Found {
  const spellings = spellingsOf(subcommand).flatMap(([program = "", ...args]) => [
    [program, ...args],
    [baseName(program), ...args],
  ]);
  return bashRule(state, behavior, (content) => spellings.some((words) => matchesCommand(content, words)));
}

function lineRule(state: Permissions, behavior: Behavior, line: CommandLine): Found {
  // Of the rules on files, only those that deny reach into a command.
  const { reads = [], writes = [] } = behavior === "deny" ? touchedBy(line, state) : {};
  // Claude Code does not expand a glob, so only its folder is known.
  const known = (path: string): string => path.replace(/\/[^/]*\*[^]*$/, "") || "/";
  return [
    ...line.subcommands.map((subcommand) => restrictingRule(state, behavior, subcommand)),
    ...reads.map((path) => fileRule(state, behavior, known(path), false)),
    ...writes.map((path) => fileRule(state, behavior, known(path), true)),
  ].find(Boolean);
}

export function toolRule(state: Permissions, behavior: Behavior, tool: string): Found {
  return state.rules.find((rule) => rule.behavior === behavior && !rule.content && namesTool(rule, tool));
}

/** `Tool(name:value)`, which can restrict a call by any plain field of its input but the command, path or URL. */
export function parameterRule(state: Permissions, behavior: Behavior, call: ToolCall): Found {
  return state.rules.find(({ behavior: its, tool, content = "" }) => {
    const colon = content.indexOf(":");
    if (its !== behavior || tool !== call.tool || colon === -1) return false;
    const name = content.slice(0, colon).trim();
    const isContent = toolSpec(tool) !== undefined && /^(command|url|(\w+_)?path)$/.test(name);
    const value = own(call.input, name);
    if (isContent || value === undefined || typeof value === "object") return false;
    return matchesWildcard(content.slice(colon + 1).trim(), String(value));
  });
}

/** One command of the line is enough to restrict it, and all must be allowed to approve it. */
function powerShellRule({ rules }: Permissions, behavior: Behavior, line: string): Found {
  const own = rules.filter((rule) => rule.behavior === behavior && rule.tool === "PowerShell");
  const found = powerShellCommands(line).map((words) =>
    own.find(({ content = "" }) => matchesCommand(canonical(content), words)),
  );
  return behavior === "allow" && found.includes(undefined) ? undefined : found.find(Boolean);
}

export function findRule(state: Permissions, behavior: Behavior, call: ToolCall): Found {
  const whole = toolRule(state, behavior, call.tool);
  if (whole) return whole;
  if (isFileTool(call.tool)) return fileRule(state, behavior, subjectOf(call), call.tool !== "Read");
  if (call.tool === "PowerShell") return powerShellRule(state, behavior, subjectOf(call));
  if (call.tool === "Bash") {
    return behavior === "allow" ? undefined : lineRule(state, behavior, readCommandLine(subjectOf(call)));
  }
  return state.rules.find(
    ({ behavior: its, tool, content = "" }) => its === behavior && tool === call.tool && matchesContent(content, call),
  );
}
