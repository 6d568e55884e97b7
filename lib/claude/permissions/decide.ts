import { fileRule, findRule, parameterRule, toolRule } from "./find-rule";
import type { ToolCall } from "@/lib/claude/scenario";
import { editsFile, isFileTool, subjectOf } from "./match";
import { byMode, byRule, type PermissionRule, type Permissions, type Ruling } from "./ruling";
import { DIALOG_TOOLS, safeguard } from "./safeguards";
import { changesThings, unasked } from "./unasked";

/** What the hooks said of a call. */
export interface HookDecision {
  permissionDecision?: string;
  updatedInput?: unknown;
}

/** A deny rule for a whole tool or for a file refuses the call before PreToolUse fires. */
export function refusalBeforeHooks(state: Permissions, call: ToolCall): Ruling | undefined {
  // Links are not followed this early.
  const asWritten = { ...state, realPath: (path: string): string => path };
  // A notebook has to be read first, and its `Edit` rules wait until after the hooks.
  const edits = editsFile(call) && call.tool !== "NotebookEdit";
  const onFile = isFileTool(call.tool) ? fileRule(asWritten, "deny", subjectOf(call), edits) : undefined;
  const rule = toolRule(state, "deny", call.tool) ?? onFile;
  return rule && byRule(rule, " Claude Code refuses it before any hook starts.");
}

const RUNS_ANY_CODE = /^((python[\d.]*|node|perl|ruby|bash|sh|npx|(npm|yarn|pnpm|bun) run)[ :]?)?\*$/;

/** Auto mode sets aside the allow rules with which anything could be run. */
function withoutBroadRules(state: Permissions): Permissions {
  const isBroad = ({ behavior, tool, content = "*" }: PermissionRule): boolean =>
    behavior === "allow" && (tool === "Bash" || tool === "PowerShell") && RUNS_ANY_CODE.test(content);
  return state.mode === "auto" ? { ...state, rules: state.rules.filter((rule) => !isBroad(rule)) } : state;
}

function onlyByYou({ mode }: Permissions, why: string): Ruling {
  if (mode === "dontAsk") return byMode("deny", `${why} In dontAsk mode, a call that would ask is refused.`);
  return byMode("ask", why);
}

/** Whether a call runs, asks or is refused, given what the PreToolUse hooks decided. */
export function decide(state: Permissions, call: ToolCall, hooks: HookDecision = {}): Ruling {
  const hook = hooks.permissionDecision;
  const outranks = hook ? " A rule outranks a hook's decision." : "";
  const denied = findRule(state, "deny", call) ?? parameterRule(state, "deny", call);
  if (denied) return byRule(denied, outranks);
  const asked = findRule(state, "ask", call) ?? parameterRule(state, "ask", call);
  if (asked && state.mode !== "dontAsk") return byRule(asked, outranks);

  const guarded = hook === "ask" ? undefined : safeguard(state, call);
  if (guarded && state.mode !== "auto") return onlyByYou(state, guarded);
  if (DIALOG_TOOLS.includes(call.tool) && hook !== "ask" && !(hook === "allow" && hooks.updatedInput)) {
    return onlyByYou(
      state,
      `${call.tool} needs your answer. A hook can give it only as \`allow\` with \`updatedInput\`.`,
    );
  }
  if (hook === "allow" && state.mode === "plan" && changesThings(call)) {
    return unasked(state, call) ?? byMode("ask", "In plan mode, not even a hook can approve a change.");
  }
  if (!asked && !guarded && (hook === "ask" || hook === "allow")) return { behavior: hook, by: "hook" };
  if (state.mode === "bypassPermissions") return byMode("allow", "In bypassPermissions mode nothing is asked.");

  const ruling = asked || guarded ? undefined : unasked(withoutBroadRules(state), call);
  if (ruling) return ruling;
  if (state.mode === "dontAsk") return byMode("deny", "In dontAsk mode, a call that would ask is refused.");
  if (state.mode === "auto") {
    return { ...byMode("allow", "In auto mode a model judges this call.", { unrecorded: true }), assumed: true };
  }
  return byMode("ask", `No rule allows this call, so in ${state.mode} mode it needs your permission.`);
}
