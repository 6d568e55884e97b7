import { addHook } from "@/lib/workspace/edit-hooks";
import { listHooks } from "@/lib/claude/settings/entries";
import { describeProblem, parseJson } from "@/lib/claude/settings/json";
import { withEvent } from "@/lib/claude/settings/merge";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import { hookSources, type Layer } from "@/lib/claude/settings/sources";
import { parseSettingsText } from "@/lib/claude/settings/text/document";
import { DEFAULT_ENVIRONMENT, EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { checkFiles, checkPaths } from "@/lib/workspace/document";
import { readDocument } from "@/lib/workspace/read-document";
import type { Workspace } from "@/lib/workspace/format";
import { InputError, messageOf } from "@/lib/claude/input-error";
import { rememberHooks } from "@/lib/workspace/known-hooks";
import { baseName } from "@/lib/machine/paths";
import { PROJECT_SETTINGS } from "@/lib/claude/settings/places";
import { RECORD_NAME, RECORD_PATH } from "@/lib/workspace/repository/record";
import { checkNesting, isWorkspaceFile, kindOf, PASTED } from "./classify";
import { unwrapPasted, whyUnusable } from "./pasted";
import { portabilityNotes, withAuthorsFolders, withHomeCopies } from "./author-paths";
import { withFirstEvent } from "./first-event";
import { fromRepository } from "./from-repository";
import { checkTotals, describeSkipped, type Skipped, type TextFile } from "./text-files";
import { layOut } from "./layout";
import { commandFor, missingScripts, placeLooseFiles } from "./link-scripts";
import { readPayloads, type Payload } from "./payloads";

export interface ImportChoices {
  /** Where the settings live, in place of the guess. */
  layer?: Layer;
  /** When a bare script is to run. */
  event?: string;
  matcher?: string;
  /** Files given for missing scripts, each at the path that it stands in for. */
  supplied?: TextFile[];
  /** Scripts that the open workspace lacks, which bare scripts may be. */
  wanted?: string[];
  /** What was left out while reading. */
  skipped?: Skipped[];
}

export interface Imported {
  kind: "workspace" | "setup" | "scripts" | "missing-scripts" | "payloads";
  workspace: Workspace;
  payloads: Payload[];
  missing: string[];
  layer?: Layer;
  /** The places to choose from; empty if the layout leaves no doubt. */
  layers: Layer[];
  /** Backticks mark code. */
  notes: string[];
  /** What was left out, in a sentence for each reason. */
  leftOut: string[];
  /** Why `.claude/hookline.json` could not be read. It is among the notes too. */
  recordError?: string;
}

function withFiles(workspace: Workspace, files: TextFile[]): Workspace {
  checkPaths(files.map(({ path }) => path));
  const entries = files.map(({ path, text, executable }) => [path, executable ? { text, executable } : { text }]);
  return { ...workspace, files: { ...workspace.files, ...Object.fromEntries(entries) } };
}

function syntaxNotes(workspace: Workspace): string[] {
  return hookSources(workspace).flatMap(({ file, format }) => {
    const { problem } = parseSettingsText(file, workspace.files[file]?.text ?? "");
    return problem && format === "json"
      ? [`\`${file}\`, ${describeProblem(problem)}. Claude Code skips such a file until it is mended.`]
      : [];
  });
}

function readLogs(logs: TextFile[]): Pick<Imported, "payloads" | "notes"> {
  const read = logs.map((log) => ({ ...log, ...readPayloads(log.text) }));
  const notes = read.flatMap(({ path, text, payloads, unreadLines: [first, ...more] }) => {
    if (payloads.length === 0) {
      const { problem } = parseJson(text);
      const cause = problem ? describeProblem(problem) : "it needs a `hook_event_name`, such as `PreToolUse`";
      return `No payload could be read in ${path}: ${cause}.`;
    }
    const others = more.length > 0 ? ` and in ${more.length} more places` : "";
    return first === undefined ? [] : `No payload could be read at line ${first} of ${path}${others}.`;
  });
  return { payloads: read.flatMap(({ payloads }) => payloads), notes };
}

function openWorkspaceFile({ path, text }: TextFile): Imported {
  try {
    const workspace = readDocument(text);
    return { kind: "workspace", workspace, payloads: [], missing: [], layers: [], notes: [], leftOut: [] };
  } catch (error) {
    throw new InputError(`The workspace in ${path} cannot be opened. ${messageOf(error)}`);
  }
}

/** Makes a workspace of whatever was brought. Throws an InputError if that is past a limit, or nothing usable. */
export function importFiles(brought: TextFile[], choices: ImportChoices = {}): Imported {
  const given = brought.flatMap(unwrapPasted);
  const { supplied = [], wanted = [], skipped = [] } = choices;
  if (given[0] && given.length === 1 && isWorkspaceFile(given[0])) return openWorkspaceFile(given[0]);
  checkTotals(
    given.length + supplied.length,
    [...given, ...supplied].reduce((sum, { text }) => sum + text.length, 0),
  );
  const isPlaced = given[0]?.path.includes(".claude/");
  const unusable = given[0] && given.length === 1 && !isPlaced ? whyUnusable(given[0]) : undefined;
  if (unusable) throw new InputError(unusable);
  given
    .filter(({ path, alone }) => alone || path === PASTED || /settings|hooks/.test(baseName(path)))
    .forEach(checkNesting);

  const { outside, roots, pluginDirs, layer, layers, name, ...layout } = layOut(given, choices.layer);
  const records = layout.loose.filter(({ path }) => baseName(path) === RECORD_NAME);
  const loose = layout.loose.filter((file) => !records.includes(file));
  const placed = [...layout.placed, ...records.map((file) => ({ ...file, path: RECORD_PATH }))];
  const logs = loose.filter((file) => kindOf(file) === "payloads");
  const { payloads, notes } = readLogs(logs);
  const empty = {
    ...EMPTY_WORKSPACE,
    name: name ?? "Imported hooks",
    environment: { ...DEFAULT_ENVIRONMENT, pluginDirs },
  };
  let workspace = withAuthorsFolders(withFiles(empty, placed));

  const expected = placed.length > 0 ? missingScripts(workspace) : wanted;
  const expectedNames = new Set(expected.map(baseName));
  const strays = placed.filter(({ path, alone }) => alone && expectedNames.has(baseName(path)));
  const extras = placeLooseFiles([...loose.filter((file) => !logs.includes(file)), ...strays], expected);
  const files = [...extras, ...placed.filter((file) => !strays.includes(file)), ...supplied];
  workspace = withFiles({ ...workspace, files: {} }, files);
  const scripts = extras.filter((file) => kindOf(file) === "script");
  let kind: Imported["kind"] = "setup";
  if (placed.length === 0) {
    if (scripts.length + payloads.length === 0) {
      throw new InputError(
        notes[0] ?? "There is no settings file, plugin, skill, agent, script, workspace or payload in this.",
      );
    }
    kind =
      scripts.length === 0
        ? "payloads"
        : scripts.some(({ path }) => wanted.includes(path))
          ? "missing-scripts"
          : "scripts";
  }
  // A script that another one names is a helper, not a hook.
  const isHelper = ({ path }: TextFile): boolean =>
    scripts.some((other) => other.path !== path && other.text.includes(baseName(path)));
  for (const script of kind === "scripts" ? scripts.filter((file) => !isHelper(file)) : []) {
    const handler = { type: "command", command: commandFor(script) };
    const hook = {
      file: PROJECT_SETTINGS,
      event: choices.event ?? "PreToolUse",
      matcher: choices.matcher || undefined,
      handler,
    };
    workspace = addHook(workspace, hook).workspace;
  }

  const hooks = listHooks(workspace);
  const named = new Set([...wanted, ...hooks.flatMap((entry) => scriptsOf(workspace, entry).map(({ path }) => path))]);
  const assumed = files.filter(
    ({ path, text, executable }) => executable === undefined && (named.has(path) || text.startsWith("#!")),
  );
  workspace = withFiles(
    workspace,
    assumed.map((file) => ({ ...file, executable: true })),
  );
  if (assumed.length > 0)
    notes.push("A browser cannot see run bits, so the scripts are assumed to be executable. Check yours with `ls -l`.");
  const copied = withHomeCopies(workspace);
  workspace = copied.workspace;
  notes.push(...portabilityNotes(workspace), ...copied.notes);
  for (const { path } of loose.filter((file) => kindOf(file) === "settings")) {
    notes.push(`\`${path}\` has no place of its own, so its hooks are not loaded. Import it by itself to choose one.`);
  }

  // Pasted text is more often someone's example than the user's own file.
  const isOnDisk = roots.length > 0 || given.every((file) => file.path !== PASTED || loose.includes(file));
  const restored = kind === "setup" && isOnDisk ? fromRepository(workspace, roots) : { workspace, notes: [] };
  workspace = restored.workspace;
  checkFiles(workspace.files);
  workspace = withFirstEvent(kind === "setup" ? rememberHooks(workspace, hooks.map(withEvent)) : workspace);
  return {
    ...restored,
    kind,
    workspace,
    payloads,
    missing: missingScripts(workspace),
    layer,
    layers,
    notes: [...syntaxNotes(workspace), ...restored.notes, ...notes],
    leftOut: describeSkipped([
      ...skipped,
      ...outside.map(({ path }): Skipped => ({ path, why: "outside the project" })),
    ]),
  };
}
