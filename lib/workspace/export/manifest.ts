import { attempt } from "@/lib/claude/input-error";
import { pluginManifest, type HookSource } from "@/lib/claude/settings/sources";
import { SettingsDocument } from "@/lib/claude/settings/text/document";
import type { Workspace } from "@/lib/workspace/format";
import type { ExportFile } from "./bundle";
import { targetOf, type Target } from "./targets";

/** Fields that may name files of the plugin, which the export does not hold. */
const PATH_FIELDS = ["commands", "agents", "skills", "outputStyles", "mcpServers", "lspServers"];

const namesFiles = (value: unknown): boolean => [value].flat().some((item) => typeof item === "string");

/** The source's manifest, under the chosen name and without what would point at nothing or load the hooks twice. */
export function manifestFor(
  workspace: Workspace,
  source: HookSource,
  { name }: Target,
): { file: ExportFile; warnings: string[] } {
  const path = pluginManifest("");
  const original = source.pluginRoot === undefined ? "" : workspace.files[pluginManifest(source.pluginRoot)]?.text;
  const document = attempt(() => new SettingsDocument(path, original ?? "")).value ?? new SettingsDocument(path, "");
  const isRenamed = source.layer !== "plugin" || name !== targetOf(source, workspace.name).name;
  if (isRenamed || document.get(["name"]) === undefined) document.set(["name"], name);

  const dropped = [
    ...(document.get(["hooks"]) === undefined ? [] : ["hooks"]),
    ...PATH_FIELDS.filter((field) => namesFiles(document.get([field]))),
  ];
  for (const field of dropped) document.remove([field]);
  const warning = `The manifest goes without ${dropped.map((field) => `\`${field}\``).join(", ")}: the export holds only \`hooks/hooks.json\` and its scripts. The installer leaves a manifest that is there as it is.`;
  return { file: { path, text: document.text, onlyIfMissing: true }, warnings: dropped.length > 0 ? [warning] : [] };
}
