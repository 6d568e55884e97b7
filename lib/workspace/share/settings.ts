import { attempt } from "@/lib/claude/input-error";
import { isJsonObject } from "@/lib/claude/protocol/json";
import type { HookEntry } from "@/lib/claude/settings/entries";
import type { HookSource } from "@/lib/claude/settings/sources";
import { SettingsDocument } from "@/lib/claude/settings/text/document";
import { objectOf } from "@/lib/claude/settings/text/tree";
import { isSettingsLayer } from "@/lib/workspace/export/targets";
import { mentions } from "@/lib/workspace/paths";

/** The settings that decide whether hooks run. */
const HOOK_SETTINGS = new Set([
  "hooks",
  "disableAllHooks",
  "allowManagedHooksOnly",
  "allowedHttpHookUrls",
  "httpHookAllowedEnvVars",
]);

/** Keeps the hooks, or `only` that one, and of `env` what `code` names. A broken file goes as it is. */
export function trimmed({ file, layer }: HookSource, text: string, code: string, only?: HookEntry): string {
  const trim = (): string => {
    const document = new SettingsDocument(file, text);
    const { env, ...settings } = objectOf(document.root);
    if (only && only.ref.file === file)
      document.set(["hooks"], { [only.ref.event]: [{ matcher: only.matcher, hooks: [only.handler] }] });
    else if (only && isJsonObject(settings.hooks)) document.remove(["hooks"]);
    if (!isSettingsLayer(layer)) return document.text;
    for (const key of Object.keys(settings)) if (!HOOK_SETTINGS.has(key)) document.remove([key]);
    const used = Object.entries(isJsonObject(env) ? env : {}).filter(([name]) => mentions(code, name));
    document.set(["env"], used.length > 0 ? Object.fromEntries(used) : undefined);
    return document.text;
  };
  return attempt(trim).value ?? text;
}
