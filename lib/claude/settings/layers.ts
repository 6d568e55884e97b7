import type { PermissionRule } from "@/lib/claude/permissions/ruling";
import { parseRule } from "@/lib/claude/permissions/rule";
import { isJsonObject, textOf, type JsonObject } from "@/lib/claude/protocol/json";
import type { Reason } from "@/lib/claude/protocol/reasons";
import type { Setup } from "@/lib/claude/setup";
import { HOME } from "@/lib/machine/paths";
import { hooksInFile, type HookEntry } from "./entries";
import { manifestFault } from "./manifest";
import { marketplaceIds } from "./plugins";
import { definitionLock, policyOn, switchedOff, type LoadedFile } from "./policy";
import { hookLabel } from "./scripts";
import { hookSources, type HookSource, type Layer } from "./sources";
import { lineCounter } from "./text/lines";
import { itemsOf, nodeAt } from "./text/tree";
import { checkFile, isSettingsFile, ruleFault, type SettingsFault } from "./validate";

export interface ConfiguredHook extends HookEntry {
  source: HookSource;
  label: string;
  /** Why it never runs, whatever the event. Without one, `handler` is valid. */
  off?: Reason;
}

/** All layers together, as a running Claude Code holds them. */
export interface Settings {
  hooks: ConfiguredHook[];
  faults: SettingsFault[];
  rules: PermissionRule[];
  env: Record<string, string>;
  additionalDirectories: string[];
  allowedHttpHookUrls?: string[];
  httpHookAllowedEnvVars?: string[];
  defaultMode?: string;
  disabledModes: string[];
  /** The project's shared settings cannot turn this off. */
  usesAutoModeInPlans: boolean;
  /** The files of skills and agents that a policy keeps from loading. */
  lockedOut: string[];
  /** The agent that the main conversation runs as. */
  agent?: string;
  /** From user and managed settings, weakest first. A repository cannot set a plugin's options. */
  pluginConfigs: unknown[];
}

/** Weakest first. */
const PRECEDENCE: Layer[] = ["user", "project", "local", "managed"];

const isApplied = ({ faults }: LoadedFile): boolean => faults.every(({ skips }) => skips !== "file");
const permissionsOf = ({ value }: LoadedFile): JsonObject => (isJsonObject(value.permissions) ? value.permissions : {});

export function faultReason({ skips, cause, file, line, code }: SettingsFault): Reason {
  const text = `${cause}, so Claude Code skips ${skips === "file" ? `all of \`${file}\`` : "this entry"}.`;
  return { code: skips === "file" ? "file-skipped" : "entry-skipped", text, subject: code, file, line };
}

function unloadedPlugin({ files }: Setup, source: HookSource): Reason | undefined {
  const { cause, ...place } = manifestFault(files, source) ?? {};
  return cause
    ? { code: "file-skipped", text: `${cause}, so Claude Code does not load the plugin.`, ...place }
    : undefined;
}

function hooksOf(
  { source, text, root, faults }: LoadedFile,
  policy: Reason | undefined,
): Omit<ConfiguredHook, "label">[] {
  const fatal = faults.find(({ skips }) => skips === "file");
  return hooksInFile(source.file, text, root).map((entry) => {
    const { event, group, index } = entry.ref;
    const covers = (fault: SettingsFault): boolean =>
      fault.event === event && (fault.group ?? group) === group && (fault.index ?? index) === index;
    const fault = fatal ?? faults.find(covers);
    return { ...entry, source, off: fault ? faultReason(fault) : policy };
  });
}

function rulesOf({ source, root, text }: LoadedFile): PermissionRule[] {
  const lineAt = lineCounter(text);
  const slash = source.layer === "user" ? `${HOME}/.claude` : undefined;
  return (["allow", "ask", "deny"] as const).flatMap((behavior) =>
    itemsOf(nodeAt(root, ["permissions", behavior])).flatMap(({ value, offset }) => {
      const rule = ruleFault(value, behavior) ? undefined : parseRule(String(value));
      return rule ? [{ ...rule, behavior, text: String(value), file: source.file, line: lineAt(offset), slash }] : [];
    }),
  );
}

function joined(lists: unknown[]): string[] | undefined {
  const present = lists.filter((list) => Array.isArray(list));
  return present.length > 0 ? present.flat().map(String) : undefined;
}

const isRepositorys = ({ source }: LoadedFile): boolean => source.layer === "project" || source.layer === "local";

/** A repository cannot start a session in a mode that never asks. */
function defaultModeOf(file: LoadedFile): string {
  const mode = textOf(permissionsOf(file).defaultMode);
  return isRepositorys(file) && (mode === "auto" || mode === "bypassPermissions") ? "" : mode;
}

function modesDisabledBy(file: LoadedFile): string[] {
  const { disableBypassPermissionsMode, disableAutoMode = file.value.disableAutoMode } = permissionsOf(file);
  return [...(disableBypassPermissionsMode ? ["bypassPermissions"] : []), ...(disableAutoMode ? ["auto"] : [])];
}

function readSettings(setup: Setup): Settings {
  const files = hookSources(setup).map((source): LoadedFile => {
    const text = setup.files[source.file]?.text ?? "";
    return { source, text, ...checkFile(source, text) };
  });
  const layers = files
    .filter((file) => isSettingsFile(file.source) && isApplied(file))
    .sort((a, b) => PRECEDENCE.indexOf(a.source.layer) - PRECEDENCE.indexOf(b.source.layer));
  const onlyManaged =
    policyOn("allowManagedPermissionRulesOnly", layers)?.value.allowManagedPermissionRulesOnly === true;
  const variables = layers.flatMap(({ value }) => Object.entries(isJsonObject(value.env) ? value.env : {}));
  const ids = marketplaceIds(setup.files);
  const policyFor = ({ source }: LoadedFile): Reason | undefined =>
    unloadedPlugin(setup, source) ??
    switchedOff(source, layers, source.pluginRoot === undefined ? undefined : ids.get(source.pluginRoot));
  return {
    hooks: files
      .flatMap((file) => hooksOf(file, policyFor(file)))
      .map((hook) => ({ ...hook, label: hookLabel(setup, hook) })),
    faults: files.flatMap(({ faults }) => faults),
    rules: layers.filter(({ source }) => !onlyManaged || source.layer === "managed").flatMap(rulesOf),
    env: Object.fromEntries(variables.map(([name, value]) => [name, String(value)])),
    additionalDirectories: joined(layers.map((file) => permissionsOf(file).additionalDirectories)) ?? [],
    allowedHttpHookUrls: joined(layers.map(({ value }) => value.allowedHttpHookUrls)),
    httpHookAllowedEnvVars: joined(layers.map(({ value }) => value.httpHookAllowedEnvVars)),
    defaultMode: layers.map(defaultModeOf).findLast(Boolean),
    lockedOut: files.filter(({ source }) => definitionLock(source, layers)).map(({ source }) => source.file),
    disabledModes: layers.flatMap(modesDisabledBy),
    usesAutoModeInPlans: layers.every(
      ({ source, value }) => source.layer === "project" || value.useAutoModeDuringPlan !== false,
    ),
    agent: layers.map(({ value }) => textOf(value.agent)).findLast(Boolean),
    pluginConfigs: layers.filter((file) => !isRepositorys(file)).map(({ value }) => value.pluginConfigs),
  };
}

let last: { inputs: string; settings: Settings } | undefined;

/** Every saved test loads the same settings, so the last result is kept. Callers must not change it. */
export function loadSettings(setup: Setup): Settings {
  const { files, environment } = setup;
  const sources = hookSources(setup).map((source) => [source, files[source.file]?.text, manifestFault(files, source)]);
  const inputs = JSON.stringify([sources, Object.keys(files), environment.projectDir, [...marketplaceIds(files)]]);
  if (last?.inputs !== inputs) last = { inputs, settings: readSettings(setup) };
  return last.settings;
}
