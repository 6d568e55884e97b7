import { isJsonObject, textOf, type JsonObject } from "@/lib/claude/protocol/json";
import type { Setup } from "@/lib/claude/setup";
import { normalisePath } from "@/lib/machine/paths";
import { LOCAL_SETTINGS, PROJECT_SETTINGS, USER_SETTINGS } from "./places";

type Files = Setup["files"];

const MARKETPLACE = /(?<=^|\/)\.claude-plugin\/marketplace\.json$/;

/** A file that does not parse counts for nothing here. Its fault is reported elsewhere. */
function read(files: Files, file: string): JsonObject {
  try {
    const value: unknown = JSON.parse(files[file]?.text.trim() ?? "{}");
    return isJsonObject(value) ? value : {};
  } catch {
    return {};
  }
}

/** The `plugin@marketplace` of each plugin that a marketplace in these files holds, by its folder. */
export function marketplaceIds(files: Files): Map<string, string> {
  const marketplaces = Object.keys(files).filter((file) => MARKETPLACE.test(file));
  return new Map(
    marketplaces.flatMap((file) => {
      const { name, plugins } = read(files, file);
      const local = [plugins]
        .flat()
        .filter(isJsonObject)
        .filter(({ source }) => typeof source === "string");
      return local.map((plugin) => [
        normalisePath(file.replace(MARKETPLACE, "") + textOf(plugin.source)),
        `${textOf(plugin.name)}@${textOf(name)}`,
      ]);
    }),
  );
}

/** The folders of the marketplace plugins that `enabledPlugins` switches on. */
export function enabledPluginDirs(files: Files, managedFiles: string[]): string[] {
  const ids = [...marketplaceIds(files)];
  if (ids.length === 0) return [];
  const layers = [USER_SETTINGS, PROJECT_SETTINGS, LOCAL_SETTINGS, ...managedFiles];
  const enabled: JsonObject = Object.assign({}, ...layers.map((file) => read(files, file).enabledPlugins));
  return ids.filter(([, id]) => enabled[id] === true).map(([folder]) => folder);
}
