import { EVENTS } from "@/lib/claude/protocol/events";
import { isJsonObject, own, textOf } from "@/lib/claude/protocol/json";
import { pluginName } from "@/lib/claude/settings/definitions";
import type { Handler } from "@/lib/claude/settings/schema";
import { diskPath, homeOf, nativePath, parentFolder } from "@/lib/machine/paths";
import { makeFolder } from "../disk";
import type { HookLaunch } from "../trace";
import { fillOptions, optionFault, optionVariables, pluginOptions } from "./plugin-options";
import type { HookCall } from "./run";
import { usesPowerShell } from "./shell-choice";

export type CommandHandler = Extract<Handler, { type: "command" }>;

/** The paths that `${NAME}` stands for in a command, and that are in its environment too. */
function placeholders({ session, hook }: HookCall): Record<string, string> {
  const { setup } = session.config;
  const { projectDir } = session.folders;
  const { pluginRoot, layer, file } = hook.source;
  const locate = (path: string): string => diskPath(path, setup.environment);
  if (pluginRoot === undefined) {
    return {
      CLAUDE_PROJECT_DIR: projectDir,
      ...(layer === "skill" && { CLAUDE_PLUGIN_ROOT: parentFolder(locate(file)) }),
    };
  }
  const data = `${homeOf(session.folders)}/.claude/plugins/data/${pluginName(setup.files, pluginRoot).replace(/[^\w-]/g, "-")}-inline`;
  makeFolder(session.fs, data);
  return { CLAUDE_PROJECT_DIR: projectDir, CLAUDE_PLUGIN_ROOT: locate(pluginRoot), CLAUDE_PLUGIN_DATA: data };
}

function eventVariables({ session, event, payload, hook }: HookCall): Record<string, string> {
  const variables: Record<string, string> = {};
  if (isJsonObject(payload.effort)) variables.CLAUDE_EFFORT = textOf(payload.effort.level);
  if (EVENTS[event].envFile) {
    const number = session.config.settings.hooks.indexOf(hook);
    const file = `${homeOf(session.folders)}/.claude/session-env/${session.memory.id}/${event.toLowerCase()}-hook-${number}.sh`;
    makeFolder(session.fs, parentFolder(file));
    session.memory.envFiles.add(file);
    variables.CLAUDE_ENV_FILE = file;
  }
  return variables;
}

function argvOf({ command, args, shell }: CommandHandler, paths: Record<string, string>): string[] {
  if (!args && shell === "powershell") {
    const rewritten = command.replace(/\$\{(\w+)\}/g, (whole, name: string) =>
      own(paths, name) ? `\${env:${name}}` : whole,
    );
    return ["pwsh", "-NoProfile", "-NonInteractive", "-Command", rewritten];
  }
  if (!args) return ["/bin/sh", "-c", command];
  const fill = (word: string): string =>
    word.replace(/\$\{(\w+)\}/g, (whole, name: string) => own(paths, name) ?? whole);
  return [command, ...args].map(fill);
}

function whyNotStarted({ command, args = [] }: CommandHandler, paths: Record<string, string>): string | undefined {
  if (command.trim() === "") return "The command is empty.";
  const used = [command, ...args].join(" ").match(/(?<=\$\{)CLAUDE_PLUGIN_(ROOT|DATA)(?=\})/g) ?? [];
  const missing = used.find((name) => !(name in paths));
  return missing && `The command uses \`\${${missing}}\`, which exists only for a plugin's hooks.`;
}

/** The one place that says how a command hook starts, on any machine and in a copied command. Or why it cannot. */
export function buildLaunch(call: HookCall, handler: CommandHandler): HookLaunch | { fault: string } {
  const { environment } = call.session;
  const shell = usesPowerShell(handler, environment) ? "powershell" : undefined;
  // Only Git Bash is given its own kind of path.
  const spelled = (variables: Record<string, string>): Record<string, string> =>
    shell || handler.args
      ? Object.fromEntries(Object.entries(variables).map(([name, path]) => [name, nativePath(path, environment)]))
      : variables;
  const paths = spelled(placeholders(call));
  const options = pluginOptions(call);
  const fault = whyNotStarted(handler, paths) ?? (options && optionFault(options, handler.command, handler.args));
  if (fault) return { fault };
  return {
    form: handler.args ? "exec" : "shell",
    argv: argvOf({ ...handler, shell }, paths).map((word) => fillOptions(word, options)),
    cwd: call.session.startFolder,
    env: { ...call.session.variables, ...paths, ...optionVariables(options), ...eventVariables(call) },
  };
}
