import { findRule, toolRule } from "./find-rule";
import type { ToolCall } from "@/lib/claude/scenario";
import { isFileTool } from "./match";
import { byMode, byRule, type Permissions, type Ruling } from "./ruling";
import { changesThings, editsProtectedFile, unasked } from "./unasked";

/** A deny rule for a whole tool or for a file refuses the call before PreToolUse fires. */
export function refusalBeforeHooks(state: Permissions, call: ToolCall): Ruling | undefined {
  const rule = isFileTool(call.tool) ? findRule(state, "deny", call) : toolRule(state, "deny", call.tool);
  return rule && byRule(rule, " Claude Code refuses it before any hook starts.");
}

/** Whether a call runs, asks or is refused, given what the PreToolUse hooks decided. */
export function decide(state: Permissions, call: ToolCall, hook?: string): Ruling {
  const outranks = hook ? " A rule outranks a hook's decision." : "";
  const denied = findRule(state, "deny", call);
  if (denied) return byRule(denied, outranks);
  const asked = findRule(state, "ask", call);
  if (asked && state.mode !== "dontAsk") return byRule(asked, outranks);
  if (hook === "allow" && editsProtectedFile(call) && state.mode !== "bypassPermissions") {
    return byMode(
      state.mode === "dontAsk" ? "deny" : "ask",
      "Not even a hook can approve an edit to a protected file.",
    );
  }
  if (hook === "allow" && state.mode === "plan" && changesThings(call)) {
    return unasked(state, call) ?? byMode("ask", "In plan mode, not even a hook can approve a change.");
  }
  if (!asked && (hook === "ask" || hook === "allow")) return { behavior: hook, by: "hook" };
  if (state.mode === "bypassPermissions") return byMode("allow", "In bypassPermissions mode nothing is asked.");

  const ruling = asked ? undefined : unasked(state, call);
  if (ruling) return ruling;
  if (state.mode === "dontAsk") return byMode("deny", "In dontAsk mode, a call that would ask is refused.");
  if (state.mode === "auto") {
    return { ...byMode("allow", "In auto mode a model judges this call.", { unrecorded: true }), assumed: true };
  }
  return byMode("ask", `No rule allows this call, so in ${state.mode} mode it needs your permission.`);
}
