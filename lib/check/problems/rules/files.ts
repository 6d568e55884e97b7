import { isEventName } from "@/lib/claude/protocol/events";
import { own } from "@/lib/claude/protocol/json";
import { quote } from "@/lib/claude/protocol/reasons";
import { manifestFault } from "@/lib/claude/settings/manifest";
import { hookSources } from "@/lib/claude/settings/sources";
import { removeJson } from "@/lib/claude/settings/text/json-edit";
import { SettingsDocument } from "@/lib/claude/settings/text/document";
import { membersOf, nodeAt, valueOf, type Path, type TextNode } from "@/lib/claude/settings/text/tree";
import type { Workspace } from "@/lib/workspace/format";
import { PROJECT_SETTINGS, USER_SETTINGS } from "@/lib/claude/settings/places";
import type { Demo, Draft } from "../draft";
import { openSettingsFile, withFileText, type SettingsFile } from "../settings-file";
import { demoIn } from "./faults";
import { addGroups } from "./shape-repairs";

const SETTINGS_LIKE = /(^|\/)(\.claude\/(hooks\/)?[^/]+|\.?claude|settings(\.local)?|hooks)\.jsonc?$/i;
/** Other tools keep files of the same shape in hidden folders of their own. */
const KEPT_ON_PURPOSE = /example|sample|template|backup|\.bak|fixture|node_modules|(^|\/)\.(?!claude)[\w-]+\//i;

const NESTED_SETTINGS = /^((?!~\/\.claude\/).+)\/\.claude\/settings(\.local)?\.json$/;

const eventsIn = (node: TextNode | undefined): [string, TextNode][] =>
  [...membersOf(node)].filter(([key]) => isEventName(key));

export function missingWrapper(workspace: Workspace, settings: SettingsFile): Draft[] {
  const { root } = settings;
  const misnamed = [...membersOf(root).keys()].find((key) => /^hooks?$/i.test(key) && key !== "hooks");
  const events = eventsIn(misnamed ? nodeAt(root, [misnamed]) : root);
  const [[first] = []] = events;
  if (!first) return [];
  function wrap(document: SettingsDocument): void {
    for (const [event, groups] of events) {
      addGroups(document, event, valueOf(groups));
      document.remove(misnamed ? [misnamed, event] : [event]);
    }
    if (misnamed && document.count([misnamed]) === 0) document.remove([misnamed]);
  }
  return [
    {
      rule: "missing-hooks-wrapper",
      severity: "error",
      ...settings.placeOf([misnamed ?? first]),
      title: `\`${first}\` is not inside \`hooks\``,
      consequence: "Claude Code looks for events only under that key. These hooks never run, and nothing says so.",
      demo: () => demoIn(workspace, settings, first),
      fix: { title: "Move it into hooks", apply: () => settings.edit(wrap) },
    },
  ];
}

function shadowedKeys(workspace: Workspace, settings: SettingsFile, node: TextNode, path: Path): Draft[] {
  const members = membersOf(node);
  const nested = (
    node.type === "array" ? (node.children ?? []).map((child, index) => [index, child] as const) : [...members]
  ).flatMap(([step, child]) =>
    (path[0] ?? step) === "hooks" ? shadowedKeys(workspace, settings, child, [...path, step]) : [],
  );
  const shadowed = (node.type === "object" ? (node.children ?? []) : []).flatMap((property): Draft[] => {
    const [keyNode, value] = property.children ?? [];
    const key = String(keyNode?.value);
    if (!value || members.get(key) === value || /^(\/\/|_|#)/.test(key)) return [];
    const lost =
      key === "hooks" && path.length === 0
        ? eventsIn(value)
        : path.length === 1 && isEventName(key)
          ? [[key, value] as const]
          : [];
    function merge(): Workspace {
      const document = new SettingsDocument(settings.file, removeJson(settings.text, node, property));
      for (const [event, groups] of lost) addGroups(document, event, valueOf(groups));
      return withFileText(workspace, settings.file, document.text);
    }
    return [
      {
        rule: "duplicate-key",
        severity: lost.length > 0 ? "error" : "warning",
        file: settings.file,
        line: settings.lineAt(property.offset),
        title: `${quote(key)} is written again on line ${settings.placeOf([...path, key]).line}`,
        consequence: "Of two equal keys only the last counts, so all that is under this one is silently lost.",
        demo: () => demoIn(workspace, settings, lost[0]?.[0]),
        fix: lost.length > 0 && settings.format === "json" ? { title: "Merge the two", apply: merge } : undefined,
      },
    ];
  });
  return [...shadowed, ...nested];
}

export function duplicateKeys(workspace: Workspace, settings: SettingsFile): Draft[] {
  return settings.root ? shadowedKeys(workspace, settings, settings.root, []) : [];
}

export function faultyManifest(workspace: Workspace, settings: SettingsFile): Draft[] {
  const fault = manifestFault(workspace.files, settings);
  if (!fault) return [];
  return [
    {
      rule: "invalid-plugin-manifest",
      severity: "error",
      file: fault.file,
      line: fault.line,
      title: fault.cause,
      consequence: "Claude Code does not load the plugin, so none of its hooks runs.",
      demo: () => demoIn(workspace, settings, undefined),
    },
  ];
}

function unreadFile(workspace: Workspace, file: string): Draft[] {
  const stray = openSettingsFile(workspace, { file, layer: "project", format: "json" });
  const events = eventsIn(nodeAt(stray.root, ["hooks"]) ?? stray.root);
  const [[first] = []] = events;
  if (!first) return [];
  const folder = NESTED_SETTINGS.exec(file)?.[1];
  if (folder !== undefined) {
    const title = `These hooks run only when Claude Code starts in ${quote(folder)}`;
    const demo = (): Demo => demoIn(workspace, stray, first);
    const consequence = "A session that starts at the project's root, as Hookline's do, does not read them.";
    return [{ rule: "settings-of-another-folder", severity: "hint", file, line: 1, title, consequence, demo }];
  }
  const target = file.startsWith("~/") ? USER_SETTINGS : PROJECT_SETTINGS;
  function move(): Workspace {
    const document = new SettingsDocument(target, own(workspace.files, target)?.text ?? "");
    for (const [event, groups] of events) addGroups(document, event, valueOf(groups));
    const holdsMore = [...membersOf(stray.root).keys()].some((key) => key !== "hooks" && !isEventName(key));
    const left = stray.edit((rest) =>
      ["hooks", ...events.map(([event]) => event)].forEach((key) => rest.remove([key])),
    );
    const files = Object.entries(left.files).filter(([path]) => holdsMore || path !== file);
    return withFileText({ ...workspace, files: Object.fromEntries(files) }, target, document.text);
  }
  return [
    {
      rule: "file-never-read",
      severity: "error",
      file,
      line: 1,
      title: `Claude Code never reads hooks from ${quote(file)}`,
      consequence: `These hooks never run, and nothing says so. They belong in \`${target}\`; a \`hooks.json\` counts only inside a plugin.`,
      demo: () => demoIn(workspace, stray, first),
      fix: stray.text.includes("CLAUDE_PLUGIN_ROOT")
        ? undefined
        : { title: `Move them to ${target}`, isChoice: true, apply: move },
    },
  ];
}

export function unreadFiles(workspace: Workspace): Draft[] {
  const read = new Set(hookSources(workspace).map(({ file }) => file));
  const isPlugins = (file: string): boolean =>
    Object.hasOwn(workspace.files, file.replace(/hooks\/hooks\.json$/, ".claude-plugin/plugin.json")) &&
    file.endsWith("hooks/hooks.json");
  return Object.keys(workspace.files)
    .filter((file) => SETTINGS_LIKE.test(file) && !read.has(file) && !KEPT_ON_PURPOSE.test(file) && !isPlugins(file))
    .flatMap((file) => unreadFile(workspace, file));
}
