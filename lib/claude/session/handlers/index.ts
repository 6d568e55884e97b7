import { EVENTS, type EventName } from "@/lib/claude/protocol/events";
import type { ConfiguredHook } from "@/lib/claude/settings/layers";
import type { Handler } from "@/lib/claude/settings/schema";
import { isSettingsFile } from "@/lib/claude/settings/validate";
import { asSent } from "../placed";
import type { Session } from "../state";
import { runCommand } from "./command";
import { runHttp } from "./http";
import { runMcpTool } from "./mcp";
import { runJudged } from "./model";
import type { Finished, HookCall } from "./run";

const LONGEST_EXIT_SECONDS = 60;
const BACKGROUND_SECONDS = 600;

const ownTimeout = ({ handler }: ConfiguredHook): number | undefined =>
  typeof handler.timeout === "number" ? handler.timeout : undefined;

/** A timeout in a settings file raises the budget. */
function exitBudget({ config, variables }: Session, event: EventName): number {
  const given = Number(variables.CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS);
  if (given > 0) return given / 1000;
  const raising = config.settings.hooks.filter(
    ({ ref, source, off }) => ref.event === event && isSettingsFile(source) && !off,
  );
  const longest = Math.max(EVENTS[event].defaultTimeout, ...raising.map((hook) => ownTimeout(hook) ?? 0));
  return Math.min(longest, LONGEST_EXIT_SECONDS);
}

export function timeoutOf(session: Session, hook: ConfiguredHook, event: EventName): number {
  // In a recording, an async hook outlived its own timeout.
  if (hook.handler.async === true) return Math.max(ownTimeout(hook) ?? 0, BACKGROUND_SECONDS);
  if (EVENTS[event].sharesExitBudget) return Math.min(ownTimeout(hook) ?? Infinity, exitBudget(session, event));
  return ownTimeout(hook) ?? EVENTS[event].defaultTimeout;
}

export async function runHandler(given: HookCall): Promise<Finished> {
  const payload = asSent(given.payload, given.session.environment);
  const call = payload === given.payload ? given : { ...given, payload, json: JSON.stringify(payload) };
  // A hook that failed validation never gets this far.
  const handler = call.hook.handler as Handler;
  switch (handler.type) {
    case "command":
      return runCommand(call, handler);
    case "http":
      return runHttp(call, handler);
    case "mcp_tool":
      return runMcpTool(call, handler);
    default:
      return runJudged(call, handler);
  }
}
