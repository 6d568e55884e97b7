import { baseName } from "@/lib/machine/paths";
import { readCommandLine, type CommandLine } from "./commands";
import type { ToolCall } from "@/lib/claude/scenario";
import { isFileTool, matchesCommand, matchesContent, matchesPath, namesTool, subjectOf } from "./match";
import { filesChanged, filesRead } from "./read-only";
import type { Behavior, PermissionRule, Permissions } from "./ruling";

/** File rules are written as `Read(...)` and `Edit(...)`, whichever tool or command touches the file. */
export function fileRule(
  state: Permissions,
  behavior: Behavior,
  path: string,
  edits: boolean,
): PermissionRule | undefined {
  const tools = !edits ? ["Read"] : behavior === "deny" ? ["Edit", "Read"] : ["Edit"];
  return state.rules.find(
    (rule) =>
      rule.behavior === behavior &&
      tools.includes(rule.tool) &&
      (rule.content ? matchesPath(rule.content, path, state) : behavior === "allow"),
  );
}

export function commandRule(state: Permissions, behavior: Behavior, words: string[]): PermissionRule | undefined {
  const [program = "", ...args] = words;
  const spellings = behavior === "allow" ? [words] : [words, [baseName(program), ...args]];
  return state.rules.find(
    ({ behavior: its, tool, content }) =>
      its === behavior && tool === "Bash" && content && spellings.some((each) => matchesCommand(content, each)),
  );
}

function lineRule(state: Permissions, behavior: Behavior, line: CommandLine): PermissionRule | undefined {
  const reads = [...line.reads, ...line.subcommands.flatMap(({ words }) => filesRead(words) ?? [])];
  const writes = [...line.writes, ...line.subcommands.flatMap(({ words }) => filesChanged(words) ?? [])];
  return [
    ...line.subcommands.map(
      ({ words, launches }) => commandRule(state, behavior, words) ?? commandRule(state, behavior, launches),
    ),
    ...reads.map((path) => fileRule(state, behavior, path, false)),
    ...writes.map((path) => fileRule(state, behavior, path, true)),
  ].find(Boolean);
}

export function toolRule(state: Permissions, behavior: Behavior, tool: string): PermissionRule | undefined {
  return state.rules.find((rule) => rule.behavior === behavior && !rule.content && namesTool(rule, tool));
}

export function findRule(state: Permissions, behavior: Behavior, call: ToolCall): PermissionRule | undefined {
  const whole = toolRule(state, behavior, call.tool);
  if (whole) return whole;
  if (isFileTool(call.tool)) return fileRule(state, behavior, subjectOf(call), call.tool !== "Read");
  if (call.tool === "Bash") {
    return behavior === "allow" ? undefined : lineRule(state, behavior, readCommandLine(subjectOf(call)));
  }
  return state.rules.find(
    ({ behavior: its, tool, content = "" }) =>
      its === behavior && tool === call.tool && matchesContent(content, call, state),
  );
}
