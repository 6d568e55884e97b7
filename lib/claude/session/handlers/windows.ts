// What a hook meets on Windows that its own run cannot notice.
import { callIn } from "@/lib/claude/permissions/match";
import { isToolEvent, type EventName } from "@/lib/claude/protocol/events";
import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { testMatcher } from "@/lib/claude/protocol/matcher";
import type { Reason } from "@/lib/claude/protocol/reasons";
import type { ConfiguredHook } from "@/lib/claude/settings/layers";
import { hasDrives, workspacePath } from "@/lib/machine/paths";
import type { MetDifference } from "@/lib/machine/platform/difference";
import { slashTests } from "@/lib/machine/platform/path-tests";
import { WINDOWS_DIFFERENCES } from "@/lib/machine/platform/windows-differences";
import type { RunResult } from "@/lib/machine/types";
import { textAt } from "../disk";
import type { Session } from "../state";
import type { HookCall } from "./run";

export function windowsReason({ id, reason, portable }: MetDifference): Reason {
  return { code: "windows", subject: id, text: [reason, portable].join(" ").trim(), unrecorded: true };
}

function watches({ matcher, handler, off }: ConfiguredHook, event: EventName, tool: string): boolean {
  const condition = textOf(handler.if);
  return !off && (condition === "" || condition.startsWith(tool)) && testMatcher(event, matcher, tool).matches;
}

/** The hook is for Bash's commands, and no hook of this event is for PowerShell's. */
function missesPowerShell({ config, environment }: Session, hook: ConfiguredHook, event: EventName): boolean {
  if (!hasDrives(environment) || !isToolEvent(event) || !watches(hook, event, "Bash")) return false;
  return !config.settings.hooks.some((other) => other.ref.event === event && watches(other, event, "PowerShell"));
}

/** For a hook that did not start. */
export function unseenReasons(session: Session, hook: ConfiguredHook, event: EventName, payload: JsonObject): Reason[] {
  if (callIn(payload).tool !== "PowerShell" || !missesPowerShell(session, hook, event)) return [];
  return [{ ...windowsReason(WINDOWS_DIFFERENCES.powerShellTool), file: hook.ref.file, line: hook.line }];
}

/** In each script that ran, the first line that a backslash would slip past. */
function pathDifferences({ session, hook, event, payload }: HookCall, { commands }: RunResult): MetDifference[] {
  const { input } = callIn(payload);
  if (isToolEvent(event) && !(input.file_path ?? input.notebook_path ?? input.path)) return [];
  const files = new Set(commands.flatMap(({ file }) => file ?? []));
  const inScripts = [...files].flatMap((file) =>
    slashTests(textAt(session.fs, file) ?? "")
      .slice(0, 1)
      .map((difference) => ({ ...difference, file })),
  );
  const inline = slashTests(textOf(hook.handler.command)).slice(0, 1);
  return [...inScripts, ...inline.map((difference) => ({ ...difference, line: undefined }))];
}

/** Adds to the run's own differences, and gives those of Windows as reasons. */
export function noteWindows(call: HookCall, process: RunResult): Reason[] {
  const { session, hook, event, payload } = call;
  if (!hasDrives(session.environment) || !process.differences) return [];
  process.differences.push(...pathDifferences(call, process));
  if (callIn(payload).tool === "Bash" && missesPowerShell(session, hook, event))
    process.differences.push(WINDOWS_DIFFERENCES.powerShellTool);
  return process.differences.map(({ file, line, ...difference }) => ({
    ...windowsReason(difference),
    ...(file
      ? { file: workspacePath(file, session.environment.projectDir), line }
      : { file: hook.ref.file, line: hook.line }),
  }));
}
