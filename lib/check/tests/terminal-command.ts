import { EVENTS, isEventName } from "@/lib/claude/protocol/events";
import { isJsonObject, textOf } from "@/lib/claude/protocol/json";
import type { EventStep } from "@/lib/claude/session/trace";
import { objectIn } from "@/lib/claude/settings/definitions";
import { listHooks, type HookEntry } from "@/lib/claude/settings/entries";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import { hookSources } from "@/lib/claude/settings/sources";
import { shellQuote } from "@/lib/shell/quote";
import type { Workspace } from "@/lib/workspace/format";
import { HOME, machinePath } from "@/lib/machine/paths";
import { LOCAL_SETTINGS, MANAGED_SETTINGS, PROJECT_SETTINGS, USER_SETTINGS } from "@/lib/claude/settings/places";

/** A shell word for `text`, in which each key of `variables` becomes that variable. */
function wordWith(text: string, variables: [written: string, name: string][]): string {
  const [[written, name] = [], ...others] = variables;
  if (written === undefined) return text === "" ? "" : shellQuote(text);
  return text
    .split(written)
    .map((piece) => wordWith(piece, others))
    .join(`"$${name}"`);
}

/** What Claude Code would add to the terminal's own environment. Of two with one name, the later counts. */
function variablesOf({ files, environment }: Workspace): [name: string, value: unknown][] {
  const fromSettings = [USER_SETTINGS, PROJECT_SETTINGS, LOCAL_SETTINGS, MANAGED_SETTINGS].flatMap((file) => {
    const { env } = objectIn(file, files[file]?.text ?? "");
    return isJsonObject(env) ? Object.entries(env) : [];
  });
  const remote = Object.entries(environment.remote ? { CLAUDE_CODE_REMOTE: true } : {});
  // `env` would take a name that starts with a hyphen for one of its options.
  return [...Object.entries(environment.variables), ...fromSettings, ...remote].filter(([name]) => /^\w/.test(name));
}

function commandFor(workspace: Workspace, { ref, handler }: HookEntry, payload: EventStep["payload"]): string {
  const { projectDir } = workspace.environment;
  const local = (text: string): string =>
    wordWith(text, [
      [projectDir, "PWD"],
      [HOME, "HOME"],
    ]) || "''";
  const pluginRoot = hookSources(workspace).find(({ file }) => file === ref.file)?.pluginRoot;
  const roots = {
    CLAUDE_PROJECT_DIR: projectDir,
    ...(pluginRoot !== undefined && { CLAUDE_PLUGIN_ROOT: machinePath(pluginRoot, projectDir) }),
  };
  const filled = (word: unknown): string =>
    Object.entries(roots).reduce((text, [name, path]) => text.replaceAll(`\${${name}}`, () => path), String(word));
  const start = Array.isArray(handler.args)
    ? [handler.command, ...handler.args].map((word) => local(filled(word))).join(" ")
    : `sh -c ${shellQuote(textOf(handler.command))}`;
  const cwd = textOf(payload.cwd);
  const settings = [...variablesOf(workspace), ...Object.entries(roots)].map(([name, value]) =>
    local(`${name}=${value}`),
  );
  if (isEventName(ref.event) && EVENTS[ref.event].envFile) settings.push('CLAUDE_ENV_FILE="$(mktemp)"');
  if (pluginRoot !== undefined) settings.push('CLAUDE_PLUGIN_DATA="$(mktemp -d)"');
  const enter = cwd.startsWith(`${projectDir}/`) ? ` sh -c 'cd "$0" && exec "$@"' ${local(cwd)}` : "";
  return `printf '%s\\n' ${local(JSON.stringify(payload))} |\n  env ${settings.join(" ")}${enter} ${start}; echo "exit $?"`;
}

/** Hands the same payload to the same command hooks, from the project's folder on a real machine. Empty when none ran. */
export function terminalCommand(workspace: Workspace, { hooks, payload }: EventStep): string {
  const started = new Set(hooks.flatMap(({ hook, process }) => (hook && process ? [hookKey(hook)] : [])));
  return listHooks(workspace)
    .filter(({ ref }) => started.has(hookKey(ref)))
    .map((entry) => commandFor(workspace, entry, payload))
    .join("\n");
}
