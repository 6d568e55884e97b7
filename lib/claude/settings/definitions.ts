import { isJsonObject, textOf, type JsonObject } from "@/lib/claude/protocol/json";
import type { Setup } from "@/lib/claude/setup";
import { baseName } from "@/lib/machine/paths";
import { frontmatterSpan } from "./frontmatter";
import { hookSources, pluginManifest, type HookSource } from "./sources";
import { parseSettingsText } from "./text/document";
import { valueOf } from "./text/tree";

/** A skill, a slash command or an agent, as its Markdown file defines it. */
export interface Definition extends HookSource {
  /** What is typed after the slash, or given as `subagent_type`. */
  name: string;
  frontmatter: JsonObject;
  body: string;
}

type Files = Setup["files"];

/** A file's JSON or frontmatter, or nothing if it holds no object. */
export function objectIn(file: string, text: string): JsonObject {
  const { root } = parseSettingsText(file, text);
  const value = root && valueOf(root);
  return isJsonObject(value) ? value : {};
}

export function pluginName(files: Files, root: string): string {
  const manifest = pluginManifest(root);
  return textOf(objectIn(manifest, files[manifest]?.text ?? "").name) || baseName(root);
}

function define(files: Files, source: HookSource): Definition {
  const text = files[source.file]?.text ?? "";
  const frontmatter = objectIn(source.file, text);
  const stem = source.file.replace(/(\/SKILL)?\.md$/, "");
  // A command's folders are part of its name, as in `git:ship`.
  const command = source.file.endsWith("/SKILL.md") ? undefined : /(?:^|\/)commands\/(.+)/.exec(stem)?.[1];
  const fromPath = command?.replaceAll("/", ":") ?? baseName(stem);
  const name = (source.layer === "agent" && textOf(frontmatter.name)) || fromPath;
  const span = frontmatterSpan(text);
  return {
    ...source,
    name: source.pluginRoot === undefined ? name : `${pluginName(files, source.pluginRoot)}:${name}`,
    frontmatter,
    body: span ? text.slice(span.end).replace(/^.*\r?\n?/, "") : text,
  };
}

export function definitions(setup: Setup): Definition[] {
  const sources = hookSources(setup).filter(({ format }) => format === "frontmatter");
  return sources.map((source) => define(setup.files, source));
}
