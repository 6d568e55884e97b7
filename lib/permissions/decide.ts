import { absolutePath, isInside } from "@/lib/protocol/path";
import { quote, type Reason } from "@/lib/protocol/reasons";
import { mcpParts } from "@/lib/protocol/tools";
import { readCommandLine, type CommandLine, type Subcommand } from "./commands";
import { isFileTool, matchesCommand, matchesContent, matchesPath, namesTool, subjectOf } from "./match";
import type { Call, Folders } from "./match";
import { filesChanged, filesRead } from "./read-only";
import type { Rule } from "./rule";

export type Behavior = "allow" | "ask" | "deny";

export interface PermissionRule extends Rule {
  behavior: Behavior;
  text: string;
  /** Absent for a rule that a hook added to the session. */
  file?: string;
  line?: number;
}

export interface Permissions extends Folders {
  mode: string;
  rules: PermissionRule[];
  /** Where Claude may work. */
  directories: string[];
}

export interface Ruling {
  behavior: Behavior;
  by: "rule" | "hook" | "mode";
  reason?: Reason;
}

const ASKING_TOOLS = new Set(["PowerShell", "WebFetch", "WebSearch", "ExitPlanMode", "AskUserQuestion"]);
const HARMLESS_VARIABLES = /^(LANG|LC_\w+|TZ|TERM|NO_COLOR|FORCE_COLOR|NODE_ENV|PYTHONUNBUFFERED|RUST_LOG)$/;
const PROTECTED = /\/\.(git|claude|vscode|idea|husky)\/|\/\.(bashrc|zshrc|profile|gitconfig|gitmodules|mcp\.json)$/;

const isProtected = (path: string): boolean => PROTECTED.test(path.replace(/^.*\/\.claude\/worktrees\//, "/"));

/** File rules are written as `Read(...)` and `Edit(...)`, whichever tool or command touches the file. */
function fileRule(state: Permissions, behavior: Behavior, path: string, edits: boolean): PermissionRule | undefined {
  const tools = !edits ? ["Read"] : behavior === "deny" ? ["Edit", "Read"] : ["Edit"];
  return state.rules.find(
    (rule) =>
      rule.behavior === behavior &&
      tools.includes(rule.tool) &&
      (rule.content ? matchesPath(rule.content, path, state) : behavior === "allow"),
  );
}

function commandRule(state: Permissions, behavior: Behavior, words: string[]): PermissionRule | undefined {
  const [program = "", ...args] = words;
  const spellings = behavior === "allow" ? [words] : [words, [program.slice(program.lastIndexOf("/") + 1), ...args]];
  return state.rules.find(
    ({ behavior: its, tool, content }) =>
      its === behavior && tool === "Bash" && content && spellings.some((each) => matchesCommand(content, each)),
  );
}

function lineRule(state: Permissions, behavior: Behavior, line: CommandLine): PermissionRule | undefined {
  const reads = [...line.reads, ...line.subcommands.flatMap(({ words }) => filesRead(words) ?? [])];
  const writes = [...line.writes, ...line.subcommands.flatMap(({ words }) => filesChanged(words) ?? [])];
  return [
    ...line.subcommands.map(({ words }) => commandRule(state, behavior, words)),
    ...reads.map((path) => fileRule(state, behavior, path, false)),
    ...writes.map((path) => fileRule(state, behavior, path, true)),
  ].find(Boolean);
}

function toolRule(state: Permissions, behavior: Behavior, tool: string): PermissionRule | undefined {
  return state.rules.find((rule) => rule.behavior === behavior && !rule.content && namesTool(rule, tool));
}

function findRule(state: Permissions, behavior: Behavior, call: Call): PermissionRule | undefined {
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

function byRule(rule: PermissionRule, more = ""): Ruling {
  const { behavior, text, file, line } = rule;
  const sentence = `The ${behavior} rule ${quote(text)} covers this call.${more}`;
  return { behavior, by: "rule", reason: { code: "permission-rule", text: sentence, subject: text, file, line } };
}

function byMode(behavior: Behavior, text: string, more: Partial<Reason> = {}): Ruling {
  return { behavior, by: "mode", reason: { code: "permission-mode", text, ...more } };
}

function mayRead(state: Permissions, path: string): boolean {
  const file = absolutePath(path, state.cwd);
  return state.directories.some((folder) => isInside(file, folder)) || Boolean(fileRule(state, "allow", file, false));
}

function mayEdit(state: Permissions, path: string, granted: boolean): boolean {
  const file = absolutePath(path, state.cwd);
  if (isProtected(file)) return false;
  const inside = state.directories.some((folder) => isInside(file, folder));
  return (granted && inside) || Boolean(fileRule(state, "allow", file, true));
}

function maySubcommand(state: Permissions, { words, assigned }: Subcommand): PermissionRule | boolean {
  if (!assigned.every((name) => HARMLESS_VARIABLES.test(name))) return false;
  const rule = commandRule(state, "allow", words);
  const reads = filesRead(words);
  if (reads) return reads.every((path) => mayRead(state, path));
  const changes = filesChanged(words);
  if (!changes) return rule ?? false;
  const granted = Boolean(rule) || (state.mode === "acceptEdits" && words[0] !== "mv");
  return granted && changes.every((path) => mayEdit(state, path, true)) && (rule ?? true);
}

function unaskedCommand(state: Permissions, command: string): Ruling | undefined {
  const line = readCommandLine(command);
  if (line.unparsed || line.substitutes || line.expands || line.intricate) return undefined;
  const parts = line.subcommands.map((subcommand) => maySubcommand(state, subcommand));
  const redirects =
    line.reads.every((path) => mayRead(state, path)) &&
    line.writes.every((path) => mayEdit(state, path, state.mode === "acceptEdits"));
  if (!redirects || parts.includes(false)) return undefined;
  const rule = parts.find((part) => typeof part === "object");
  if (rule) return byRule(rule);
  const text = onlyReads(command) ? "This command only reads" : "In acceptEdits mode this command only edits files";
  return byMode("allow", `${text}, so it needs no permission.`);
}

export function onlyReads(command: string): boolean {
  const line = readCommandLine(command);
  return !line.unparsed && line.writes.length === 0 && line.subcommands.every(({ words }) => filesRead(words));
}

/** Undefined when the call needs someone's approval. */
function unasked(state: Permissions, call: Call): Ruling | undefined {
  const subject = subjectOf(call);
  const edits = isFileTool(call.tool) && call.tool !== "Read";
  if (edits && (isProtected(subject) || state.mode === "plan")) return undefined;
  const rule = findRule(state, "allow", call);
  if (rule) return byRule(rule);
  if (call.tool === "Bash") return unaskedCommand(state, subject);
  if (edits) {
    const accepted = mayEdit(state, subject, state.mode === "acceptEdits");
    return accepted ? byMode("allow", "In acceptEdits mode, edits in the project need no permission.") : undefined;
  }
  const asks = call.tool === "Read" ? !mayRead(state, subject) : ASKING_TOOLS.has(call.tool) || mcpParts(call.tool);
  return asks ? undefined : byMode("allow", `This ${call.tool} call needs no permission.`);
}

/** A deny rule for a whole tool or for a file refuses the call before PreToolUse fires. */
export function refusalBeforeHooks(state: Permissions, call: Call): Ruling | undefined {
  const rule = isFileTool(call.tool) ? findRule(state, "deny", call) : toolRule(state, "deny", call.tool);
  return rule && byRule(rule, " Claude Code refuses it before any hook starts.");
}

/** Whether a call runs, asks or is refused, given what the PreToolUse hooks decided. */
export function decide(state: Permissions, call: Call, hook?: string): Ruling {
  const outranks = hook ? " A rule outranks a hook's decision." : "";
  const denied = findRule(state, "deny", call);
  if (denied) return byRule(denied, outranks);
  const asked = findRule(state, "ask", call);
  if (asked && state.mode !== "dontAsk") return byRule(asked, outranks);
  if (!asked && (hook === "ask" || hook === "allow")) return { behavior: hook, by: "hook" };
  if (state.mode === "bypassPermissions") return byMode("allow", "In bypassPermissions mode nothing is asked.");

  const ruling = asked ? undefined : unasked(state, call);
  if (ruling) return ruling;
  if (state.mode === "dontAsk") return byMode("deny", "In dontAsk mode, a call that would ask is refused.");
  if (state.mode === "auto") {
    return byMode("allow", "In auto mode a model judges this call. Hookline assumes a yes.", { unrecorded: true });
  }
  return byMode("ask", `No rule allows this call, so in ${state.mode} mode it needs your permission.`);
}
