import type { PermissionRule } from "@/lib/claude/permissions/ruling";
import { definitions, type Definition } from "@/lib/claude/settings/definitions";
import { loadSettings, type Settings } from "@/lib/claude/settings/layers";
import { hookSources, type HookSource } from "@/lib/claude/settings/sources";
import type { Setup } from "@/lib/claude/setup";
import type { Message } from "./trace";
import { Transcript } from "./transcript";

/** What was read from the files. Replaced whole when one of them changes. */
export type Configuration = Readonly<{
  setup: Setup;
  sources: HookSource[];
  settings: Settings;
  definitions: Definition[];
}>;

let last: { environment: string; config: Configuration } | undefined;

/** Loading looks at the name of every file, so runs on the very same files share the result. */
export function loadConfiguration(setup: Setup): Configuration {
  const environment = JSON.stringify(setup.environment);
  if (last?.config.setup.files === setup.files && last.environment === environment) return { ...last.config, setup };
  const config = { setup, sources: hookSources(setup), settings: loadSettings(setup), definitions: definitions(setup) };
  last = { environment, config };
  return config;
}

/** Where Claude works. `cd`, `/add-dir` and worktrees change it. */
export interface Folders {
  projectDir: string;
  cwd: string;
  added: string[];
  worktree?: { path: string; enteredFrom: string };
}

/** What Claude may do beyond the rules in the settings. */
export interface Grants {
  mode: string;
  rules: PermissionRule[];
  /** What the skills in use allow, until the next prompt. */
  turnRules: PermissionRule[];
}

/** What `/clear` forgets. The sets hold paths of files. */
export class Memory {
  readonly usedSkills = new Set<string>();
  readonly loadedInstructions = new Set<string>();
  readonly envFiles = new Set<string>();

  constructor(readonly id: string) {}
}

export interface Watcher {
  /** What hooks asked to have watched. */
  paths: string[];
  /** The last text seen in each watched file. */
  texts: Map<string, string | undefined>;
}

/** Claude's own conversation, or a subagent's. */
export interface Conversation {
  agent?: { id: string; type: string };
  /** Waiting for the next model request. */
  queued: Message[];
  transcript: Transcript;
}

export function newConversation(agent?: Conversation["agent"]): Conversation {
  return { agent, queued: [], transcript: new Transcript() };
}
