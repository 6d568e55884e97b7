// The release that introduced each event, and each part of a payload or an answer. docs/versions.md gives the sources.
// It stands apart from the events' entries, which the page loads before it responds.
import type { EventName } from "../events";

export const FIRST_RELEASE = "1.0.38";

export const EVENT_SINCE: Record<EventName, string> = {
  WorktreeCreate: "2.1.50",
  Setup: "2.1.10",
  SessionStart: "1.0.62",
  InstructionsLoaded: "2.1.69",
  UserPromptSubmit: "1.0.54",
  UserPromptExpansion: "2.1.116",
  PreSkillShellCommand: "2.1.332",
  PreToolUse: FIRST_RELEASE,
  PermissionRequest: "2.0.45",
  PermissionDenied: "2.1.89",
  SubagentStart: "2.0.43",
  SubagentStop: "1.0.41",
  TaskCreated: "2.1.84",
  TaskCompleted: "2.1.33",
  Elicitation: "2.1.76",
  ElicitationResult: "2.1.76",
  PostToolUse: FIRST_RELEASE,
  PostToolUseFailure: "2.0.56",
  PostToolBatch: "2.1.118",
  MessageDisplay: "2.1.152",
  Stop: FIRST_RELEASE,
  StopFailure: "2.1.78",
  Interrupt: "2.1.335",
  TeammateIdle: "2.1.33",
  Notification: FIRST_RELEASE,
  ConfigChange: "2.1.49",
  CwdChanged: "2.1.83",
  DirectoryAdded: "2.1.219",
  FileChanged: "2.1.83",
  PreModelSwitch: "2.1.251",
  PostModelSwitch: "2.1.251",
  PreCompact: "1.0.48",
  PostCompact: "2.1.76",
  WorktreeRemove: "2.1.50",
  SessionEnd: "1.0.85",
};

/** One release for every event, or a release for each event that got it later than it began. */
export type Since = string | Partial<Record<EventName, string>>;

/** Words in a hook's JSON answer. */
export const ANSWER_SINCE: Record<string, Since> = {
  permissionDecision: "1.0.59",
  systemMessage: "1.0.64",
  updatedInput: "2.0.10",
  updatedPermissions: "2.0.54",
  additionalContext: { UserPromptSubmit: "1.0.59", PreToolUse: "2.1.9", Stop: "2.1.163", SubagentStop: "2.1.163" },
  worktreePath: "2.1.84",
  defer: { PreToolUse: "2.1.89" },
  sessionTitle: { UserPromptSubmit: "2.1.94", SessionStart: "2.1.152" },
  updatedToolOutput: "2.1.121",
  terminalSequence: "2.1.141",
  reloadSkills: "2.1.152",
};

/** Fields of the payload, and variables. */
export const INPUT_SINCE: Record<string, Since> = {
  hook_event_name: "1.0.41",
  CLAUDE_PROJECT_DIR: "1.0.58",
  notification_type: "2.0.37",
  agent_transcript_path: "2.0.42",
  tool_use_id: "2.0.43",
  agent_id: { SubagentStop: "2.0.42", PreToolUse: "2.1.69", PermissionRequest: "2.1.69", PostToolUse: "2.1.69" },
  agent_type: { SessionStart: "2.1.2", PreToolUse: "2.1.69", PermissionRequest: "2.1.69", PostToolUse: "2.1.69" },
  last_assistant_message: "2.1.47",
  duration_ms: { PostToolUse: "2.1.119", PostToolUseFailure: "2.1.119" },
  CLAUDE_EFFORT: "2.1.133",
  background_tasks: "2.1.145",
  session_crons: "2.1.145",
  prompt_id: "2.1.196",
};

/** Events that could not be blocked at first. */
export const BLOCK_SINCE: Partial<Record<EventName, string>> = { PreCompact: "2.1.105" };
