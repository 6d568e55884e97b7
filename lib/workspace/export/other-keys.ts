import { isJsonObject } from "@/lib/claude/protocol/json";
import type { Layer } from "@/lib/claude/settings/sources";

/**
 * Whether a key beside `hooks` goes along unasked. Into another layer, only what hooks need and what can only forbid
 * does: an `env` or an allow rule that suits one project would reach every project, or every teammate.
 */
export function goesUnasked(key: string, value: unknown, from: Layer, to: Layer): boolean {
  if (from === to || /httpHook/i.test(key)) return true;
  if (key === "allowManagedHooksOnly") return to === "managed";
  return (
    key === "permissions" &&
    isJsonObject(value) &&
    Object.keys(value).every((list) => list === "deny" || list === "ask")
  );
}

/** For an `env` that stays behind. `texts` are the exported commands and scripts. */
export function lostVariables(env: unknown, texts: string[]): string[] {
  const names = Object.keys(isJsonObject(env) ? env : {}).filter((name) => texts.some((text) => text.includes(name)));
  return names.length === 0
    ? []
    : [`The hooks read ${names.map((name) => `\`${name}\``).join(", ")} from \`env\`, which stays behind.`];
}
