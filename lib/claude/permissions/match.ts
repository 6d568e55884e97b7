import type { ToolCall } from "@/lib/claude/scenario";
import { isJsonObject, textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { quote, type Reason } from "@/lib/claude/protocol/reasons";
import { mcpParts, toolSpec } from "@/lib/claude/protocol/tools";
import { readCommandLine, spellingsOf } from "./commands";
import { matchesPathFilter, type Folders } from "./paths";
import { canonical, powerShellCommands } from "./powershell";
import { matchesWildcard, parseRule, type ToolPattern } from "./rule";

export function callIn(payload: JsonObject): ToolCall {
  return { tool: textOf(payload.tool_name), input: isJsonObject(payload.tool_input) ? payload.tool_input : {} };
}

export function subjectOf({ tool, input }: ToolCall): string {
  return textOf(input[toolSpec(tool)?.subject ?? ""]);
}

export function isFileTool(tool: string): boolean {
  return toolSpec(tool)?.subject?.endsWith("_path") ?? false;
}

export const editsFile = ({ tool }: ToolCall): boolean => isFileTool(tool) && tool !== "Read";

export function matchesCommand(pattern: string, words: string[]): boolean {
  const command = words.join(" ");
  const prefix = /^([^]*)[: ]\*$/.exec(pattern)?.[1];
  if (prefix === undefined) return matchesWildcard(pattern, command);
  return command === prefix || matchesWildcard(`${prefix} *`, command);
}

export function namesTool(rule: ToolPattern, tool: string): boolean {
  const server = mcpParts(tool)?.server;
  return matchesWildcard(rule.tool, tool) || (server !== undefined && rule.tool === `mcp__${server}`);
}

/** A leading `*.` covers any depth of subdomains. Elsewhere `*` stays between two dots. */
function matchesDomain(pattern: string, host: string): boolean {
  const labelsOf = (name: string): string[] => name.toLowerCase().replace(/\.$/, "").split(".");
  const [wanted, given] = [labelsOf(pattern), labelsOf(host)];
  const labels = wanted[0] === "*" ? given.slice(-wanted.length) : given;
  return labels.length === wanted.length && wanted.every((label, at) => matchesWildcard(label, labels[at] ?? ""));
}

/** Tests a rule's brackets against a call that is neither a shell command nor about a file. */
export function matchesContent(content: string, call: ToolCall): boolean {
  const subject = subjectOf(call);
  if (call.tool === "Skill") return content.replace(/^\/|[: ]\*$/g, "") === subject.replace(/^\//, "");
  if (call.tool !== "WebFetch") return matchesWildcard(content, subject);
  const domain = /^domain:(.+)/.exec(content)?.[1];
  return domain !== undefined && URL.canParse(subject) && matchesDomain(domain, new URL(subject).hostname);
}

export interface IfResult {
  matches: boolean;
  reason: Reason;
}

/** Tests a hook's `if`. Where a command cannot be known beforehand, the hook runs. */
export function testIf(condition: string, call: ToolCall, folders: Folders): IfResult {
  const result = (matches: boolean, text: string): IfResult => ({
    matches,
    reason: { code: matches ? "if-matched" : "if-missed", text: `Its \`if\`, ${quote(condition)}, ${text}.` },
  });
  const rule = parseRule(condition);
  if (rule?.tool !== call.tool) return result(false, `is not a rule for ${quote(call.tool)}`);
  const { content } = rule;
  if (!content) return result(true, `covers every ${call.tool} call`);

  const subject = subjectOf(call);
  if (toolSpec(call.tool)?.subject !== "command") {
    if (!isFileTool(call.tool)) return result(false, "never matches: brackets work only for commands and files");
    const matches = matchesPathFilter(content, subject, folders);
    return result(matches, `${matches ? "matches" : "does not match"} ${quote(subject)}`);
  }
  if (call.tool === "PowerShell") {
    const found = powerShellCommands(subject).find((words) => matchesCommand(canonical(content), words));
    const { matches, reason } = result(
      Boolean(found),
      found ? `matches ${quote(found.join(" "))}` : `matches no part of ${quote(subject)}`,
    );
    return { matches, reason: { ...reason, unrecorded: true } };
  }
  const line = readCommandLine(subject);
  const calls = line.subcommands.flatMap(spellingsOf);
  const found = calls.find((words) => matchesCommand(content, words));
  if (found) return result(true, `matches ${quote(found.join(" "))}`);
  const namesProgramOnly = /^[^\s*:]+[ :]?\*$/.test(content);
  if (line.unknown.has("programs") || (line.unknown.has("arguments") && !namesProgramOnly)) {
    return result(true, "cannot be ruled out for a command that is only known once it runs");
  }
  return result(false, `matches no part of ${quote(subject)}`);
}
