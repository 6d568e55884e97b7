import { valueAt } from "@/lib/claude/protocol/issues";
import type { Reason } from "@/lib/claude/protocol/reasons";
import { MANAGED_DEFINITIONS } from "./places";
import type { HookSource } from "./sources";
import { lineCounter } from "./text/lines";
import { nodeAt } from "./text/tree";
import type { CheckedFile } from "./validate";

export interface LoadedFile extends CheckedFile {
  source: HookSource;
  text: string;
}

const isManaged = ({ source }: LoadedFile): boolean => source.layer === "managed";

function placeOf({ source, root, text }: LoadedFile, key: string): Pick<Reason, "file" | "line"> {
  return { file: source.file, line: lineCounter(text)(nodeAt(root, [key])?.offset ?? 0) };
}

/** The managed file that has the last word on a key. `layers` are weakest first. */
export function policyOn(key: string, layers: LoadedFile[]): LoadedFile | undefined {
  return layers.findLast((file) => isManaged(file) && file.value[key] !== undefined);
}

/** A plugin that managed settings switch on, by its full name, counts as managed itself. */
function isForceEnabled(pluginId: string | undefined, layers: LoadedFile[]): boolean {
  if (pluginId === undefined) return false;
  const given = layers.filter(isManaged).map(({ value }) => valueAt(value, ["enabledPlugins", pluginId]));
  return given.findLast((value) => value !== undefined) === true;
}

/** The policy that keeps this kind of thing to plugins and administrators, if it shuts this file out. */
function lockOn(kind: string, { file, pluginRoot }: HookSource, layers: LoadedFile[]): LoadedFile | undefined {
  if (pluginRoot !== undefined || file.startsWith(`${MANAGED_DEFINITIONS}/`)) return undefined;
  const strict = policyOn("strictPluginOnlyCustomization", layers);
  const locked = [strict?.value.strictPluginOnlyCustomization].flat();
  return locked.includes(true) || locked.includes(kind) ? strict : undefined;
}

/** The policy under which this skill or agent is not loaded at all. */
export function definitionLock(source: HookSource, layers: LoadedFile[]): LoadedFile | undefined {
  return source.format === "frontmatter" ? lockOn(`${source.layer}s`, source, layers) : undefined;
}

/** Why a file's hooks never run. `pluginId` is set for a plugin that comes from a marketplace. */
export function switchedOff(source: HookSource, layers: LoadedFile[], pluginId?: string): Reason | undefined {
  const isExempt = source.layer === "managed" || isForceEnabled(pluginId, layers);
  const isPlugins = source.pluginRoot !== undefined;
  const exemption = isPlugins ? " A marketplace's plugin is exempt if managed `enabledPlugins` names it." : "";

  const disabling = layers.findLast(({ value }) => value.disableAllHooks !== undefined);
  if (disabling?.value.disableAllHooks === true && (!isExempt || isManaged(disabling))) {
    const text = "`disableAllHooks` is true, which switches this hook off.";
    return { code: "hooks-disabled", text, ...placeOf(disabling, "disableAllHooks") };
  }
  if (isExempt) return undefined;
  const managed = policyOn("allowManagedHooksOnly", layers);
  if (managed?.value.allowManagedHooksOnly === true) {
    const text = `Managed settings have \`allowManagedHooksOnly\`, so only managed hooks run.${exemption}`;
    return { code: "managed-hooks-only", text, ...placeOf(managed, "allowManagedHooksOnly") };
  }
  const strict = lockOn("hooks", source, layers) ?? definitionLock(source, layers);
  if (strict) {
    const text = "Managed settings have `strictPluginOnlyCustomization`, so only managed and plugin hooks run.";
    return { code: "plugin-hooks-only", text, ...placeOf(strict, "strictPluginOnlyCustomization") };
  }
  return undefined;
}
