import { hookIdentity, pairEarlierCopies, type Past } from "./earlier-copy";
import { hooksInFile, type HookEntry } from "./entries";
import { isJsonObject } from "@/lib/claude/protocol/json";
import { canonicalJson, sameJson } from "./json";
import type { SettingsDocument } from "./text/document";
import { insertHooks, rewriteHook, type Hook } from "./text/hook-edits";

export type ListedHook = Hook & HookEntry;

export interface HookChange {
  hook: Hook;
  action: "present" | "added" | "replaced";
  /** Its earlier copy in the file, as that was before the merge. Set even where the copy was kept. */
  earlier?: ListedHook;
}

interface Replacing extends Past {
  /** Identities of the hooks that are to be added beside their earlier copy. */
  keepBoth: ReadonlySet<string>;
}

export const withEvent = (entry: HookEntry): ListedHook => ({ ...entry, event: entry.ref.event });

/** Adds the hooks that the document lacks. An edited hook takes the place of its earlier copy. */
export function mergeHooks(document: SettingsDocument, given: Hook[], replacing: Replacing): HookChange[] {
  const ours = new Map(given.map((hook) => [hookIdentity(hook), hook]));
  const theirs = hooksInFile(document.file, document.text, document.root).map(withEvent);
  const present = new Set(theirs.map(hookIdentity));
  const missing = [...ours].filter(([identity]) => !present.has(identity)).map(([, hook]) => hook);
  const others = theirs.filter((hook) => !ours.has(hookIdentity(hook)));
  const copies = pairEarlierCopies(missing, others, replacing);

  const changes = [...ours].map(([identity, hook]): HookChange => {
    if (present.has(identity)) return { hook, action: "present" };
    const earlier = copies.get(hook);
    return { hook, earlier, action: earlier && !replacing.keepBoth.has(identity) ? "replaced" : "added" };
  });

  // Last first, so that a hook that leaves its place shifts no address that is still needed.
  const replacements = new Map(
    changes.filter(({ action }) => action === "replaced").map(({ earlier, hook }) => [earlier, hook]),
  );
  for (const earlier of others.toReversed()) {
    const hook = replacements.get(earlier);
    if (hook) rewriteHook(document, earlier.ref, hook);
  }
  insertHooks(
    document,
    changes.filter(({ action }) => action === "added").map(({ hook }) => hook),
  );
  return changes;
}

/**
 * Adds the keys and list items that the document lacks. A value that it already has stays as it is; returns the dotted
 * names of those that differ.
 */
export function mergeSettings(
  document: SettingsDocument,
  settings: Record<string, unknown>,
  parent: string[] = [],
): string[] {
  return Object.entries(settings).flatMap(([key, value]) => {
    const path = [...parent, key];
    const current = document.get(path);
    if (isJsonObject(current) && isJsonObject(value)) return mergeSettings(document, value, path);
    if (current === undefined) {
      document.set(path, value);
    } else if (Array.isArray(current) && Array.isArray(value)) {
      const present = new Set(current.map(canonicalJson));
      document.appendAll(
        path,
        value.filter((item) => !present.has(canonicalJson(item))),
      );
    } else if (!sameJson(current, value)) {
      return [path.join(".")];
    }
    return [];
  });
}
