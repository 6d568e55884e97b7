import type { PermissionRule } from "@/lib/claude/permissions/ruling";
import type { ToolCall } from "@/lib/claude/scenario";
import { subjectOf } from "@/lib/claude/permissions/match";
import type { JsonObject } from "@/lib/claude/protocol/json";
import type { PermissionUpdate } from "@/lib/claude/protocol/output-schema";

import { fire } from "./fire";
import { gateRequest } from "./gate";
import { STAND_INS } from "./stand-ins";
import { startingMode } from "./starting-mode";
import { toUser, type Session } from "./state";
import { saveRules } from "./watch";
import { notGranted } from "./headless/unasked";

/** How long a dialog waits before a notification. */
const NOTIFY_SECONDS = 6;

/** The call to run, or why none runs. */
export type Granted = ToolCall | "refused" | "interrupted";

function applyUpdate(session: Session, update: PermissionUpdate): void {
  if (update.type === "setMode") {
    const startedInBypass = startingMode(session.config) === "bypassPermissions";
    if (update.mode === "bypassPermissions" && !startedInBypass) return;
    session.grants.mode = update.mode === "manual" ? "default" : update.mode;
  } else if ("directories" in update) {
    const others = session.folders.added.filter((folder) => !update.directories.includes(folder));
    session.folders.added = update.type === "addDirectories" ? [...others, ...update.directories] : others;
  } else {
    const { behavior, type } = update;
    const rules = update.rules.map(({ toolName: tool, ruleContent: content }): PermissionRule => ({
      tool,
      content,
      behavior,
      text: content ? `${tool}(${content})` : tool,
    }));
    if (type === "addRules")
      saveRules(
        session,
        update.destination,
        behavior,
        rules.map(({ text }) => text),
      );
    const goes = (rule: PermissionRule): boolean =>
      rule.behavior === behavior && (type === "replaceRules" || rules.some(({ text }) => text === rule.text));
    session.grants.rules = [
      ...session.grants.rules.filter((rule) => !goes(rule)),
      ...(type === "removeRules" ? [] : rules),
    ];
  }
}

export async function interrupt(session: Session, fields: JsonObject): Promise<"interrupted"> {
  session.counts.interrupts++;
  await fire(session, "Interrupt", fields);
  return "interrupted";
}

async function askUser(session: Session, call: ToolCall): Promise<Granted> {
  if (session.environment.headless) {
    session.act("permission", "Nobody can be asked, so the call is refused", [notGranted(session, call)]);
    return "refused";
  }
  const { answer, answerAfterSeconds = 0 } = session.turn ?? {};
  const asking = call.tool === "ExitPlanMode" ? "Would you like" : "Do you want";
  const question = toUser(`${call.tool}: ${subjectOf(call)}\n${asking} to proceed?`);
  const step = session.act("permission", `You are asked, and ${answer === "deny" ? "refuse" : "approve"}`, [question]);
  session.log.spend(step, STAND_INS.dialog, answerAfterSeconds);
  if (answerAfterSeconds >= NOTIFY_SECONDS)
    await fire(session, "Notification", { notification_type: "permission_prompt" });
  if (answer !== "deny") return call;
  // A subagent is told, and carries on.
  if (session.conversation.agent) return "refused";
  return interrupt(session, { source: "user", reason: "permission_denied", via: "terminal" });
}

/** Puts a call to the PermissionRequest hooks and, if none decides, to the user. */
export async function requestPermission(session: Session, call: ToolCall): Promise<Granted> {
  const edits = call.tool === "Write" || call.tool === "Edit";
  const fired = await fire(session, "PermissionRequest", {
    tool_name: call.tool,
    tool_input: call.input,
    ...(edits && { permission_suggestions: [{ type: "setMode", mode: "acceptEdits", destination: "session" }] }),
  });
  const { decision } = fired.specific;
  if (decision?.behavior === "deny" && decision.interrupt) {
    return interrupt(session, { source: "system", reason: "permission_denied" });
  }
  if (fired.blocked) return "refused";
  if (decision?.behavior !== "allow") return askUser(session, call);

  for (const update of decision.updatedPermissions ?? []) applyUpdate(session, update);
  const { call: approved, ruling } = gateRequest(session, fired);
  if (ruling?.behavior === "deny") return "refused";
  return ruling?.behavior === "ask" ? askUser(session, approved) : approved;
}
