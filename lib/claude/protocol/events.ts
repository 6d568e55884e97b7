import type { JsonObject } from "./json";
import type { EventSpec } from "./spec";
import * as changes from "./table/changes";
import * as ending from "./table/ending";
import * as insideTools from "./table/inside-tools";
import * as prompt from "./table/prompt";
import * as session from "./table/session";
import * as tool from "./table/tool";

export { HANDLER_TYPES } from "./spec";
export type { AnswerKind, Effect, EventSpec, HandlerType, SpecificField } from "./spec";

/** The release whose recordings the table follows. */
export const CLAUDE_CODE_VERSION = "2.1.358";

// In lifecycle order, with each loop's events together.
const TABLE = {
  WorktreeCreate: session.WorktreeCreate,
  Setup: session.Setup,
  SessionStart: session.SessionStart,
  InstructionsLoaded: session.InstructionsLoaded,
  UserPromptSubmit: prompt.UserPromptSubmit,
  UserPromptExpansion: prompt.UserPromptExpansion,
  PreSkillShellCommand: prompt.PreSkillShellCommand,
  PreToolUse: tool.PreToolUse,
  PermissionRequest: tool.PermissionRequest,
  PermissionDenied: tool.PermissionDenied,
  SubagentStart: insideTools.SubagentStart,
  SubagentStop: insideTools.SubagentStop,
  TaskCreated: insideTools.TaskCreated,
  TaskCompleted: insideTools.TaskCompleted,
  Elicitation: insideTools.Elicitation,
  ElicitationResult: insideTools.ElicitationResult,
  PostToolUse: tool.PostToolUse,
  PostToolUseFailure: tool.PostToolUseFailure,
  PostToolBatch: tool.PostToolBatch,
  MessageDisplay: ending.MessageDisplay,
  Stop: ending.Stop,
  StopFailure: ending.StopFailure,
  Interrupt: ending.Interrupt,
  TeammateIdle: ending.TeammateIdle,
  Notification: ending.Notification,
  ConfigChange: changes.ConfigChange,
  CwdChanged: changes.CwdChanged,
  DirectoryAdded: changes.DirectoryAdded,
  FileChanged: changes.FileChanged,
  PreModelSwitch: changes.PreModelSwitch,
  PostModelSwitch: changes.PostModelSwitch,
  PreCompact: changes.PreCompact,
  PostCompact: changes.PostCompact,
  WorktreeRemove: session.WorktreeRemove,
  SessionEnd: session.SessionEnd,
};

export type EventName = keyof typeof TABLE;
export const EVENTS: Record<EventName, EventSpec> = TABLE;
export const EVENT_NAMES = Object.keys(TABLE) as readonly EventName[];

export function isEventName(name: unknown): name is EventName {
  return typeof name === "string" && Object.hasOwn(TABLE, name);
}

/** For a name from a settings file or a payload. One that is no event has no traits. */
export function traitsOf(name: unknown): Partial<EventSpec> {
  return isEventName(name) ? EVENTS[name] : {};
}

export function isAtStartUp(payload: JsonObject): boolean {
  const { atStartUp } = traitsOf(payload.hook_event_name);
  return atStartUp !== undefined && Object.entries(atStartUp).every(([name, value]) => payload[name] === value);
}

/** Its payload holds a tool call, so its matcher tests the tool's name and `if` works on it. */
export function isToolEvent(event: EventName): boolean {
  return EVENTS[event].matcher?.field === "tool_name";
}
