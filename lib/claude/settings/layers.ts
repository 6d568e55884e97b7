import type { PermissionRule } from "@/lib/claude/permissions/ruling";
import { parseRule } from "@/lib/claude/permissions/rule";
import { isJsonObject, type JsonObject } from "@/lib/claude/protocol/json";
import type { Reason } from "@/lib/claude/protocol/reasons";
import type { Setup } from "@/lib/claude/setup";
import { hooksInFile, type HookEntry } from "./entries";
import { hookLabel } from "./scripts";
import { hookSources, type HookSource, type Layer } from "./sources";
import { lineCounter } from "./text/lines";
import { itemsOf, nodeAt } from "./text/tree";
import { checkFile, isSettingsFile, isValidRule, type CheckedFile, type SettingsFault } from "./validate";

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
}

interface LoadedFile extends CheckedFile {
  source: HookSource;
  text: string;
}

/** Weakest first. */
const PRECEDENCE: Layer[] = ["user", "project", "local", "managed"];

const isApplied = ({ faults }: LoadedFile): boolean => faults.every(({ skips }) => skips !== "file");
const permissionsOf = ({ value }: LoadedFile): JsonObject => (isJsonObject(value.permissions) ? value.permissions : {});

function placeOf({ source, root, text }: LoadedFile, key: string): Pick<Reason, "file" | "line"> {
  return { file: source.file, line: lineCounter(text)(nodeAt(root, [key])?.offset ?? 0) };
}

export function faultReason({ skips, cause, file, line, code }: SettingsFault): Reason {
  const text = `${cause}, so Claude Code skips ${skips === "file" ? `all of \`${file}\`` : "this entry"}.`;
  return { code: skips === "file" ? "file-skipped" : "entry-skipped", text, subject: code, file, line };
}

/** The managed file that has the last word on a key. */
function policyOn(key: string, layers: LoadedFile[]): LoadedFile | undefined {
  return layers.findLast(({ source, value }) => source.layer === "managed" && value[key] !== undefined);
}

function switchedOff({ layer, pluginRoot }: HookSource, layers: LoadedFile[]): Reason | undefined {
  const disabling = layers.findLast(({ value }) => value.disableAllHooks !== undefined);
  if (disabling?.value.disableAllHooks === true && (layer !== "managed" || disabling.source.layer === "managed")) {
    const text = "`disableAllHooks` is true, which switches this hook off.";
    return { code: "hooks-disabled", text, ...placeOf(disabling, "disableAllHooks") };
  }
  const managed = policyOn("allowManagedHooksOnly", layers);
  if (managed?.value.allowManagedHooksOnly === true && layer !== "managed") {
    const text = "Managed settings have `allowManagedHooksOnly`, so only managed hooks run.";
    return { code: "managed-hooks-only", text, ...placeOf(managed, "allowManagedHooksOnly") };
  }
  const strict = policyOn("strictPluginOnlyCustomization", layers);
  const locked = [strict?.value.strictPluginOnlyCustomization].flat();
  if (
    strict &&
    (locked.includes(true) || locked.includes("hooks")) &&
    layer !== "managed" &&
    pluginRoot === undefined
  ) {
    const text = "Managed settings have `strictPluginOnlyCustomization`, so only managed and plugin hooks run.";
    return { code: "plugin-hooks-only", text, ...placeOf(strict, "strictPluginOnlyCustomization") };
  }
  return undefined;
}

function hooksOf({ source, text, root, faults }: LoadedFile, layers: LoadedFile[]): Omit<ConfiguredHook, "label">[] {
  const fatal = faults.find(({ skips }) => skips === "file");
  const policy = switchedOff(source, layers);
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
  return (["allow", "ask", "deny"] as const).flatMap((behavior) =>
    itemsOf(nodeAt(root, ["permissions", behavior])).flatMap(({ value, offset }) => {
      const rule = isValidRule(value) ? parseRule(value) : undefined;
      return rule ? [{ ...rule, behavior, text: String(value), file: source.file, line: lineAt(offset) }] : [];
    }),
  );
}

function joined(lists: unknown[]): string[] | undefined {
  const present = lists.filter((list) => Array.isArray(list));
  return present.length > 0 ? present.flat().map(String) : undefined;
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
  return {
    hooks: files.flatMap((file) => hooksOf(file, layers)).map((hook) => ({ ...hook, label: hookLabel(setup, hook) })),
    faults: files.flatMap(({ faults }) => faults),
    rules: layers.filter(({ source }) => !onlyManaged || source.layer === "managed").flatMap(rulesOf),
    env: Object.fromEntries(variables.map(([name, value]) => [name, String(value)])),
    additionalDirectories: joined(layers.map((file) => permissionsOf(file).additionalDirectories)) ?? [],
    allowedHttpHookUrls: joined(layers.map(({ value }) => value.allowedHttpHookUrls)),
    httpHookAllowedEnvVars: joined(layers.map(({ value }) => value.httpHookAllowedEnvVars)),
  };
}

let last: { inputs: string; settings: Settings } | undefined;

/** Every saved test loads the same settings, so the last result is kept. Callers must not change it. */
export function loadSettings(setup: Setup): Settings {
  const { files, environment } = setup;
  const sources = hookSources(setup).map((source) => [source, files[source.file]?.text]);
  const inputs = JSON.stringify([sources, Object.keys(files), environment.projectDir]);
  if (last?.inputs !== inputs) last = { inputs, settings: readSettings(setup) };
  return last.settings;
}
