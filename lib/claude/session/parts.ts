import type { PermissionRule } from "@/lib/claude/permissions/ruling";
import { definitions, objectIn, type Definition } from "@/lib/claude/settings/definitions";
import { loadSettings, type Settings } from "@/lib/claude/settings/layers";
import { hookSources, type HookSource } from "@/lib/claude/settings/sources";
import type { Setup } from "@/lib/claude/setup";
import { textOf } from "@/lib/claude/protocol/json";
import { normalisePath } from "@/lib/machine/paths";
import type { Message } from "./trace";
import { Transcript } from "./transcript";
import type { PlatformChoice } from "@/lib/machine/setup";

/** What was read from the files. Replaced whole when one of them changes. */
export interface Configuration {
  readonly setup: Setup;
  readonly sources: HookSource[];
  readonly settings: Settings;
  readonly definitions: Definition[];
  /** The agent that the main conversation runs as. */
  readonly mainAgent?: Definition;
}

/** The flag outranks the setting, which outranks a plugin's own. A name that no agent has is ignored. */
function mainAgentOf({ files, environment }: Setup, settings: Settings, agents: Definition[]): Definition | undefined {
  const wanted = environment.agent ?? settings.agent;
  if (wanted !== undefined) return agents.find(({ name }) => name === wanted);
  return agents.find(({ name, pluginRoot }) => {
    if (pluginRoot === undefined) return false;
    const file = normalisePath(`${pluginRoot || "."}/settings.json`);
    return name.endsWith(`:${textOf(objectIn(file, files[file]?.text ?? "").agent)}`);
  });
}

function readConfiguration(setup: Setup): Configuration {
  const settings = loadSettings(setup);
  const loaded = definitions(setup).filter(({ file }) => !setup.environment.bare && !settings.lockedOut.includes(file));
  const agents = loaded.filter(({ layer }) => layer === "agent");
  const mainAgent = mainAgentOf(setup, settings, agents);
  return { setup, sources: hookSources(setup), settings, definitions: loaded, mainAgent };
}

let last: { environment: string; config: Configuration } | undefined;

/** Loading looks at the name of every file, so runs on the very same files share the result. */
export function loadConfiguration(setup: Setup): Configuration {
  const environment = JSON.stringify(setup.environment);
  if (last?.config.setup.files === setup.files && last.environment === environment) return { ...last.config, setup };
  const config = readConfiguration(setup);
  last = { environment, config };
  return config;
}

/** Where Claude works. `cd`, `/add-dir` and worktrees change it. */
export interface Folders extends PlatformChoice {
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
