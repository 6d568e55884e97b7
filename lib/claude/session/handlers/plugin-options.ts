import { valueAt } from "@/lib/claude/protocol/issues";
import { isJsonObject, own } from "@/lib/claude/protocol/json";
import { quote } from "@/lib/claude/protocol/reasons";
import { pluginName } from "@/lib/claude/settings/definitions";
import { marketplaceIds } from "@/lib/claude/settings/plugins";
import type { HookCall } from "./run";

export type PluginOptions = Record<string, string>;

const REFERENCE = /\$\{user_config\.([^{}]+)\}/g;

/** What the user set for this hook's plugin; undefined outside one. A manifest's `default` only fills the dialog. */
export function pluginOptions({ session, hook }: HookCall): PluginOptions | undefined {
  const { pluginRoot } = hook.source;
  if (pluginRoot === undefined) return undefined;
  const { setup, settings } = session.config;
  const name = pluginName(setup.files, pluginRoot);
  const ids = [name, marketplaceIds(setup.files).get(pluginRoot) ?? `${name}@inline`];
  const given = settings.pluginConfigs.flatMap((configs) => ids.map((id) => valueAt(configs, [id, "options"])));
  const entries = given.filter(isJsonObject).flatMap((options) => Object.entries(options));
  return Object.fromEntries(entries.map(([key, value]) => [key, String(value)]));
}

export function optionVariables(options: PluginOptions = {}): Record<string, string> {
  const nameOf = (key: string): string => `CLAUDE_PLUGIN_OPTION_${key.replace(/\W/g, "_").toUpperCase()}`;
  return Object.fromEntries(Object.entries(options).map(([key, value]) => [nameOf(key), value]));
}

export function fillOptions(word: string, options: PluginOptions = {}): string {
  return word.replace(REFERENCE, (whole, key: string) => own(options, key) ?? whole);
}

/** Why a plugin's hook that refers to its options does not start. */
export function optionFault(options: PluginOptions, command: string, args?: string[]): string | undefined {
  const keys = Array.from([command, ...(args ?? [])].join(" ").matchAll(REFERENCE), ([, key = ""]) => key);
  if (keys.length > 0 && !args) {
    return "`${user_config.KEY}` works only with `args`. In a command line, read `$CLAUDE_PLUGIN_OPTION_KEY`.";
  }
  const unset = keys.find((key) => own(options, key) === undefined);
  return unset && `Plugin option ${quote(unset)} isn't set in \`pluginConfigs\`, in user or managed settings.`;
}
