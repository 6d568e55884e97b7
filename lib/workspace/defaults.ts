import type { Environment } from "@/lib/claude/environment";
import type { Workspace } from "./format";
import { HOME } from "@/lib/machine/paths";

// Links leave out whatever equals these values, so they are part of the format.
export const DEFAULT_ENVIRONMENT: Environment = {
  projectDir: `${HOME}/project`,
  cwd: "",
  sh: "dash",
  variables: {},
  remote: false,
  permissionMode: "default",
  pluginDirs: [],
  git: { branch: "main", dirty: [] },
  programs: [],
  uninstalled: [],
  httpReplies: {},
  modelReplies: [],
  mcpReplies: {},
};

export const EMPTY_WORKSPACE: Workspace = {
  name: "My hooks",
  files: {},
  parkedHooks: [],
  rules: {},
  environment: DEFAULT_ENVIRONMENT,
  mode: "event",
  event: {
    kind: "event",
    payload: { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "rm -rf build" } },
  },
  session: {
    kind: "session",
    turns: [{ prompt: "Clean up the build", calls: [{ tool: "Bash", input: { command: "rm -rf build" } }] }],
  },
  tests: [],
};
