import type { ToolCall } from "@/lib/claude/scenario";
import { isJsonObject, textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { expandPath, baseName, HOME, isInside } from "@/lib/machine/paths";
import { quote, type Reason } from "@/lib/claude/protocol/reasons";
import { mcpParts, toolSpec } from "@/lib/claude/protocol/tools";
import { readCommandLine } from "./commands";
import { matchesWildcard, parseRule, type ToolPattern } from "./rule";

export interface Folders {
  projectDir: string;
  cwd: string;
}

export function callIn(payload: JsonObject): ToolCall {
  return { tool: textOf(payload.tool_name), input: isJsonObject(payload.tool_input) ? payload.tool_input : {} };
}

export function subjectOf({ tool, input }: ToolCall): string {
  return textOf(input[toolSpec(tool)?.subject ?? ""]);
}

export function isFileTool(tool: string): boolean {
  return toolSpec(tool)?.subject?.endsWith("_path") ?? false;
}

export function matchesCommand(pattern: string, words: string[]): boolean {
  const command = words.join(" ");
  const prefix = /^([^]*)[: ]\*$/.exec(pattern)?.[1];
  if (prefix === undefined) return matchesWildcard(pattern, command);
  return command === prefix || matchesWildcard(`${prefix} *`, command);
}

function matchesSegments(pattern: string[], path: string[]): boolean {
  // For each length of path, whether the pattern so far covers exactly that much of it.
  let covered = path.map(() => false).concat(false);
  covered[0] = true;
  for (const piece of pattern) {
    const before = covered;
    const first = before.indexOf(true);
    covered = before.map((_, length) => {
      if (piece === "**") return first !== -1 && length >= first;
      return before[length - 1] === true && matchesWildcard(piece, path[length - 1] ?? "");
    });
  }
  // A pattern that names a folder covers all that is in it.
  return covered.includes(true);
}

/** As in .gitignore, except that `/` starts at the project, `//` at the root and `~/` at the home folder. */
export function matchesPath(pattern: string, path: string, { projectDir, cwd }: Folders): boolean {
  const anchor = /^(\/\/|\/|~\/|\.\/)?/.exec(pattern)?.[0] ?? "";
  const root = { "//": "/", "/": projectDir, "~/": HOME }[anchor] ?? cwd;
  const file = expandPath(cwd, path);

  const pieces = pattern.slice(anchor.length).split("/").filter(Boolean);
  const anywhere = anchor === "" && pieces.length === 1;
  if (!isInside(file, root)) return anywhere && matchesWildcard(pattern, baseName(file));
  return matchesSegments(anywhere ? ["**", ...pieces] : pieces, file.slice(root.length).split("/").filter(Boolean));
}

export function namesTool(rule: ToolPattern, tool: string): boolean {
  const server = mcpParts(tool)?.server;
  return rule.tool === tool || (server !== undefined && [`mcp__${server}`, `mcp__${server}__*`].includes(rule.tool));
}

/** Tests a rule's brackets against any call but a shell command. */
export function matchesContent(content: string, call: ToolCall, folders: Folders): boolean {
  const subject = subjectOf(call);
  if (isFileTool(call.tool)) return matchesPath(content, subject, folders);
  if (call.tool !== "WebFetch") return matchesWildcard(content, subject);
  return URL.canParse(subject) && matchesWildcard(content, `domain:${new URL(subject).hostname}`);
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
    const matches = matchesPath(content, subject, folders);
    return result(matches, `${matches ? "matches" : "does not match"} ${quote(subject)}`);
  }
  const line = readCommandLine(subject);
  const calls = line.subcommands.flatMap(({ words, launches }) => (launches.length > 0 ? [words, launches] : [words]));
  const found = calls.find((words) => matchesCommand(content, words));
  if (found) return result(true, `matches ${quote(found.join(" "))}`);
  const namesProgramOnly = /^[^\s*:]+[ :]?\*$/.test(content);
  if (line.unknown.has("programs") || (line.unknown.has("arguments") && !namesProgramOnly)) {
    return result(true, "cannot be ruled out for a command that is only known once it runs");
  }
  return result(false, `matches no part of ${quote(subject)}`);
}
