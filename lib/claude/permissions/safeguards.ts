// What no hook and no allow rule can approve.
import { quote } from "@/lib/claude/protocol/reasons";
import type { ToolCall } from "@/lib/claude/scenario";
import { baseName, expandPath, homeOf, isInside, parentFolder } from "@/lib/machine/paths";
import { readCommandLine } from "./commands";
import { editsFile, subjectOf } from "./match";
import { filesChanged } from "./read-only";
import type { Permissions } from "./ruling";
import { locate, touchedBy } from "./touched";

const PROTECTED_FOLDERS = /\/\.(git|config\/git|vscode|idea|husky|cargo|devcontainer|yarn|mvn|claude)(\/|$)/;
const PROTECTED_FILES = `.gitconfig .gitmodules .bashrc .bash_profile .bash_login .bash_aliases .bash_logout .zshrc
  .zprofile .zshenv .zlogin .zlogout .profile .envrc .npmrc .yarnrc .yarnrc.yml .pnp.cjs .pnp.loader.mjs .pnpmfile.cjs
  bunfig.toml .bunfig.toml .bazelrc .bazelversion .bazeliskrc .pre-commit-config.yaml lefthook.yml lefthook.yaml
  .lefthook.yml .lefthook.yaml gradle-wrapper.properties maven-wrapper.properties .devcontainer.json .ripgreprc
  pyrightconfig.json .mcp.json .claude.json`.split(/\s+/);

/** Tools whose whole point is your answer. A hook stands in for you only by giving one, in `updatedInput`. */
export const DIALOG_TOOLS = ["AskUserQuestion", "ExitPlanMode"];

function isProtected(file: string): boolean {
  const path = file.toLowerCase().replace(/^.*\/\.claude\/worktrees\//, "/");
  return PROTECTED_FOLDERS.test(path) || PROTECTED_FILES.includes(baseName(path));
}

function isCritical({ projectDir, cwd, directories, platform }: Permissions, target: string): boolean {
  // With the variable empty, this starts at the root.
  if (target.startsWith("$")) return /^\$(\w+|\{\w+\})\/(\*|$)/.test(target);
  const empties = /\/\*+$/.test(target);
  const folder = empties ? parentFolder(target) : target;
  const vital = [homeOf({ platform }), projectDir, cwd, ...(empties ? directories : [])];
  return parentFolder(folder) === "/" || vital.some((each) => isInside(each, folder));
}

function filesWritten(state: Permissions, call: ToolCall): string[] {
  const { cwd } = state;
  if (editsFile(call)) return [expandPath(cwd, subjectOf(call), state)];
  if (call.tool !== "Bash") return [];
  const line = readCommandLine(subjectOf(call));
  // The source of a copy counts too.
  const operands = line.subcommands.flatMap(({ words }) => filesChanged(words) ?? []);
  return [...touchedBy(line, state).writes, ...operands.map((path) => locate(cwd, path, state))];
}

/** Why only you can approve this call, if that is so. */
export function safeguard(state: Permissions, call: ToolCall): string | undefined {
  const removes = call.tool === "Bash" ? touchedBy(readCommandLine(subjectOf(call)), state).removes : [];
  const critical = removes.find((target) => isCritical(state, target));
  if (critical) return `Neither a hook, a rule nor a mode can approve removing ${quote(critical)}, a critical path.`;
  const file = state.mode === "bypassPermissions" ? undefined : filesWritten(state, call).find(isProtected);
  return file && `Neither a hook nor a rule can approve a change to ${quote(file)}, a protected path.`;
}
