import { EVENTS, isEventName, type EventName, type EventSpec } from "@/lib/claude/protocol/events";
import { own } from "@/lib/claude/protocol/json";
import { hooksInFile, type HookEntry } from "@/lib/claude/settings/entries";
import { hookSources } from "@/lib/claude/settings/sources";
import { columnOf, lineCounter } from "@/lib/claude/settings/text/lines";
import { nodeAt, type Path } from "@/lib/claude/settings/text/tree";
import type { Workspace } from "@/lib/workspace/format";
import { languageOf } from "@/lib/workspace/code/language";
import { loadedPath, loadsOf } from "@/lib/workspace/code/loads";
import { sourcedPaths } from "@/lib/workspace/code/shell-loads";
import { isHelper } from "@/lib/workspace/compose/helpers/is-helper";
import { makeSource, withEmbedded, type Source } from "./code/source";
import { launchesOf, type Launch } from "./launches";
import { openSettingsFile, withFileText, type SettingsFile } from "./settings-file";

/** One handler on a known event, with everything that the rules read about it. */
export interface Hook extends HookEntry {
  workspace: Workspace;
  settings: SettingsFile;
  event: EventName;
  spec: EventSpec;
  groupPath: Path;
  path: Path;
  /** Its command, when a POSIX shell reads it. */
  commandLine?: Source;
  launches: Launch[];
  /** Its command line, its scripts and the files that those load, each followed by the scripts written out in it. */
  sources: Source[];
}

/** Our own helpers serve every tool at once, which the rules would fault. */
function loadedBy({ environment, files }: Workspace, { file, text, language, script }: Source): string[] {
  if (language !== "shell") return loadsOf(file, language, script).flatMap((load) => loadedPath(load, files) ?? []);
  return sourcedPaths(file, text, environment).filter((path) => !isHelper(path, own(files, path)?.text ?? ""));
}

/** Scripts are read once, however many hooks share them. */
function scriptReader(workspace: Workspace): (path: string) => Source[] {
  const cache = new Map<string, Source[]>();
  function read(file: string): Source[] {
    const text = own(workspace.files, file)?.text;
    if (text === undefined || cache.has(file)) return cache.get(file) ?? [];
    const withText = (changed: string): Workspace => withFileText(workspace, file, changed);
    const source = makeSource({
      file,
      text,
      language: languageOf(file, text),
      inline: false,
      lineAt: lineCounter(text),
      columnAt: (offset) => columnOf(text, offset) + 1,
      withText,
    });
    cache.set(file, [source]);
    const loaded = loadedBy(workspace, source).flatMap((path) => read(path).slice(0, 1));
    cache.set(file, [source, ...loaded.filter(({ language }) => language === source.language)]);
    return cache.get(file) ?? [];
  }
  return read;
}

/** Where a string goes on after its opening `head`. If it is not written as JSON would write it, where its key is. */
function columnInString(settings: SettingsFile, path: Path, head: string): number {
  const { line, column } = settings.placeOf(path);
  const start = nodeAt(settings.root, path)?.offset ?? 0;
  const spelled = JSON.stringify(head).slice(0, -1);
  const isPlain = settings.text.startsWith(spelled, start) && settings.lineAt(start) === line;
  return isPlain ? columnOf(settings.text, start + spelled.length) + 1 : column;
}

function hooksOf(workspace: Workspace, settings: SettingsFile, readScript: (path: string) => Source[]): Hook[] {
  const { file, pluginRoot } = settings;
  return hooksInFile(file, settings.text, settings.root).flatMap((entry): Hook[] => {
    const { event, group, index } = entry.ref;
    if (!isEventName(event)) return [];
    const { type, command, args, shell } = entry.handler;
    const groupPath = ["hooks", event, group];
    const path = [...groupPath, "hooks", index];
    const isCommand = type === "command" || type === undefined;
    const commandLine =
      isCommand && typeof command === "string" && args === undefined && shell !== "powershell"
        ? makeSource({
            file,
            language: "shell",
            text: command,
            inline: true,
            lineAt: () => settings.placeOf([...path, "command"]).line,
            columnAt: (offset) => columnInString(settings, [...path, "command"], command.slice(0, offset)),
            withText: (text) => settings.edit((document) => document.set([...path, "command"], text)),
          })
        : undefined;
    const runsHere = commandLine !== undefined || (isCommand && Array.isArray(args));
    const launches = runsHere ? launchesOf(entry.handler, { ...workspace.environment, pluginRoot }) : [];
    const outer = new Set([...(commandLine ? [commandLine] : []), ...launches.flatMap(({ path }) => readScript(path))]);
    const sources = [...outer].flatMap(withEmbedded);
    return [
      { ...entry, workspace, settings, event, spec: EVENTS[event], groupPath, path, commandLine, launches, sources },
    ];
  });
}

export function readHooks(workspace: Workspace): { files: SettingsFile[]; hooks: Hook[] } {
  const files = hookSources(workspace).map((source) => openSettingsFile(workspace, source));
  const readScript = scriptReader(workspace);
  return { files, hooks: files.flatMap((settings) => hooksOf(workspace, settings, readScript)) };
}
