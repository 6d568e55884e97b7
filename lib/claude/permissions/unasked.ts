import { isInside } from "@/lib/machine/paths";
import { mcpParts } from "@/lib/claude/protocol/tools";
import { readCommandLine, type Subcommand } from "./commands";
import { allowRule, fileRule, findRule } from "./find-rule";
import type { ToolCall } from "@/lib/claude/scenario";
import { editsFile, subjectOf } from "./match";
import { filesChanged, filesRead, isPlainEdit, MINDS_GLOBS, SAFE_AFTER_XARGS, takesNoApproval } from "./read-only";
import { byMode, byRule, type PermissionRule, type Permissions, type Ruling } from "./ruling";
import { locate, touchedBy } from "./touched";

const ASKING_TOOLS = new Set(["PowerShell", "WebFetch", "WebSearch"]);
const HARMLESS_VARIABLES = /^(LANG|LC_\w+|TZ|TERM|NO_COLOR|FORCE_COLOR|NODE_ENV|PYTHONUNBUFFERED|RUST_LOG)$/;

const acceptsEdits = ({ mode }: Permissions): boolean => mode === "acceptEdits" || mode === "auto";

function mayRead(state: Permissions, path: string): boolean {
  const file = locate(state.cwd, path, state);
  return state.directories.some((folder) => isInside(file, folder)) || Boolean(fileRule(state, "allow", file, false));
}

function mayEdit(state: Permissions, path: string, granted: boolean): boolean {
  const file = locate(state.cwd, path, state);
  const inside = state.directories.some((folder) => isInside(file, folder));
  return (granted && inside) || (Boolean(fileRule(state, "allow", file, true)) && !fileRule(state, "ask", file, true));
}

function maySubcommand(state: Permissions, subcommand: Subcommand): PermissionRule | boolean {
  const { words, assigned, isFed, hasGlob } = subcommand;
  if (!assigned.every((name) => HARMLESS_VARIABLES.test(name))) return false;
  if (hasGlob && words[0] === "find") return false;
  const rule = allowRule(state, subcommand);
  const [program = ""] = words;
  const hasUnknownWords = (hasGlob && MINDS_GLOBS.has(program)) || (isFed && !SAFE_AFTER_XARGS.has(program));
  const reads = hasUnknownWords ? undefined : filesRead(words);
  if (reads) return reads.every((path) => mayRead(state, path)) && (words[0] === "git" ? (rule ?? true) : true);
  const changes = filesChanged(words);
  const granted = Boolean(rule) || (acceptsEdits(state) && isPlainEdit(words));
  if (!changes) return rule ?? granted;
  return (
    granted &&
    !hasGlob &&
    !takesNoApproval(words) &&
    changes.every((path) => mayEdit(state, path, true)) &&
    (rule ?? true)
  );
}

function unaskedCommand(state: Permissions, command: string): Ruling | undefined {
  const line = readCommandLine(command);
  if (line.needsReview) return undefined;
  const parts = line.subcommands.map((subcommand) => maySubcommand(state, subcommand));
  const redirects =
    line.reads.every((path) => mayRead(state, path)) &&
    line.writes.every((path) => mayEdit(state, path, acceptsEdits(state)));
  if (!redirects || parts.includes(false)) return undefined;
  // Git in another folder may run that folder's hooks.
  const runsGit = line.subcommands.some(({ words }, index) => words[0] === "git" && parts[index] === true);
  const moves = touchedBy(line, state).endsIn !== state.cwd;
  if (moves && (runsGit || line.subcommands.some(({ words }) => filesChanged(words)))) return undefined;
  if (line.subcommands.filter(({ words }) => words[0] === "cd").length > 1) return undefined;
  // Claude Code cannot tell where these redirections lead.
  if (line.writes.some((path) => /^~|[*?]/.test(path) || (moves && !path.startsWith("/")))) return undefined;
  const rule = parts.find((part) => typeof part === "object");
  if (rule) return byRule(rule);
  const text = onlyReads(command) ? "This command only reads" : `In ${state.mode} mode this command only edits files`;
  return byMode("allow", `${text}, so it needs no permission.`);
}

export function onlyReads(command: string): boolean {
  const line = readCommandLine(command);
  return !line.needsReview && line.writes.length === 0 && line.subcommands.every(({ words }) => filesRead(words));
}

export const changesThings = (call: ToolCall): boolean =>
  editsFile(call) || (call.tool === "Bash" && !onlyReads(subjectOf(call)));

/** Undefined when the call needs someone's approval. */
export function unasked(state: Permissions, call: ToolCall): Ruling | undefined {
  const subject = subjectOf(call);
  const edits = editsFile(call);
  if (edits && state.mode === "plan") return undefined;
  const rule = findRule(state, "allow", call);
  if (rule) return byRule(rule);
  if (call.tool === "Bash") return unaskedCommand(state, subject);
  if (edits) {
    const accepted = mayEdit(state, subject, acceptsEdits(state));
    return accepted ? byMode("allow", `In ${state.mode} mode, edits in the project need no permission.`) : undefined;
  }
  if (call.tool === "Skill" && state.guardedSkills.includes(subject)) return undefined;
  const asks =
    call.tool === "Read"
      ? state.mode !== "auto" && !mayRead(state, subject)
      : ASKING_TOOLS.has(call.tool) || mcpParts(call.tool);
  return asks ? undefined : byMode("allow", `This ${call.tool} call needs no permission.`);
}
