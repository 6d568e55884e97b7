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
  /** Our own shell helpers that have CRLF. They serve every tool at once, which the other rules would fault. */
  helpers: Source[];
}

function loadedBy({ environment, files }: Workspace, { file, text, language, script }: Source): string[] {
  if (language !== "shell") return loadsOf(file, language, script).flatMap((load) => loadedPath(load, files) ?? []);
  // Our own helpers are long, and only their line ends can be at fault.
  const isSound = (path: string, code = ""): boolean => !code.includes("\r\n") && isHelper(path, code);
  return sourcedPaths(file, text, environment).filter((path) => !isSound(path, own(files, path)?.text));
}

/** Gives a script and all that it loads. Each is read once, however many hooks share it. */
function scriptReader(workspace: Workspace): (path: string) => Source[] {
  const cache = new Map<string, { source: Source; loads: string[] }>();

  function read(file: string, text: string): { source: Source; loads: string[] } {
    const source = makeSource({
      file,
      text,
      language: languageOf(file, text),
      inline: false,
      lineAt: lineCounter(text),
      columnAt: (offset) => columnOf(text, offset) + 1,
      withText: (changed) => withFileText(workspace, file, changed),
    });
    return { source, loads: loadedBy(workspace, source) };
  }

  return (path) => {
    const sources: Source[] = [];
    // A Set's iteration takes in what is added along the way.
    const paths = new Set([path]);
    for (const file of paths) {
      const text = own(workspace.files, file)?.text;
      if (text === undefined) continue;
      const script = cache.get(file) ?? read(file, text);
      cache.set(file, script);
      if (sources[0] && sources[0].language !== script.source.language) continue;
      sources.push(script.source);
      for (const loaded of script.loads) paths.add(loaded);
    }
    return sources;
  };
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
    const helpers = [...outer].filter(({ file, text, language }) => language === "shell" && isHelper(file, text));
    const sources = [...outer].filter((source) => !helpers.includes(source)).flatMap(withEmbedded);
    return [
      {
        ...entry,
        workspace,
        settings,
        event,
        spec: EVENTS[event],
        groupPath,
        path,
        commandLine,
        launches,
        sources,
        helpers,
      },
    ];
  });
}

export function readHooks(workspace: Workspace): { files: SettingsFile[]; hooks: Hook[] } {
  const files = hookSources(workspace).map((source) => openSettingsFile(workspace, source));
  const readScript = scriptReader(workspace);
  return { files, hooks: files.flatMap((settings) => hooksOf(workspace, settings, readScript)) };
}
