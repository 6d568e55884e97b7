import { textOf } from "@/lib/claude/protocol/json";
import type { Setup } from "@/lib/claude/setup";
import { parseJson } from "./json";
import { pluginManifest, type HookSource } from "./sources";
import { lineCounter } from "./text/lines";
import { nodeAt, objectOf } from "./text/tree";

export interface ManifestFault {
  file: string;
  line: number;
  /** A sentence without its full stop. */
  cause: string;
}

/** Why Claude Code loads nothing of the plugin that this file belongs to. A plugin needs no manifest. */
export function manifestFault(files: Setup["files"], { pluginRoot }: HookSource): ManifestFault | undefined {
  if (pluginRoot === undefined) return undefined;
  const file = pluginManifest(pluginRoot);
  const text = files[file]?.text;
  if (text === undefined) return undefined;
  const { root, problem } = parseJson(text);
  if (problem) return { file, line: problem.line, cause: `The plugin's manifest is broken: ${problem.message}` };

  const { name, hooks } = objectOf(root);
  const at = (key: string, cause: string): ManifestFault => ({
    file,
    line: lineCounter(text)(nodeAt(root, [key])?.offset ?? 0),
    cause,
  });
  if (!/^[^ ]+$/.test(textOf(name))) return at("name", "The plugin's manifest needs a `name`, with no space in it");
  const isUnrooted = [hooks].flat().some((path) => typeof path === "string" && !path.startsWith("./"));
  return isUnrooted ? at("hooks", "A path in the plugin's manifest must start with `./`") : undefined;
}
