import { textOf } from "@/lib/claude/protocol/json";
import { listHooks, type HookEntry } from "@/lib/claude/settings/entries";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import { hookSources, type Layer } from "@/lib/claude/settings/sources";
import type { Setup } from "@/lib/claude/setup";
import { featuresOfCode, featuresOfEntry, type Feature } from "./features";
import { compareVersions } from "./order";

const COMMENT_LINE = /^[ \t]*(?:#|\/\/|\/?\*(?= |\*)).*/gm;

/** The newest thing that these hooks use. `layer` is where they will stand, if that is not where they stand now. */
export function newestFeature(
  setup: Setup,
  hooks: Pick<HookEntry, "ref" | "handler">[] = listHooks(setup),
  layer?: Layer,
): Feature | undefined {
  const layers = new Map(hookSources(setup).map((source) => [source.file, source.layer]));
  const read = new Set<string>();
  const features = hooks.flatMap((hook) => {
    const { ref, handler } = hook;
    const scripts = scriptsOf(setup, hook).flatMap(({ path }) => {
      const key = `${ref.event} ${path}`;
      if (read.has(key)) return [];
      read.add(key);
      return setup.files[path]?.text.replace(COMMENT_LINE, "") ?? [];
    });
    return [
      ...featuresOfEntry(layer ?? layers.get(ref.file) ?? "project", ref.event, handler),
      ...[textOf(handler.command), ...scripts].flatMap((code) => featuresOfCode(ref.event, code)),
    ];
  });
  return features.toSorted((a, b) => compareVersions(b.since, a.since))[0];
}
