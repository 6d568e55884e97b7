import { FIELD_SINCE, SKIPS_UNKNOWN_EVENTS_SINCE } from "@/lib/claude/settings/since";
import { describeFeature, featuresOfCode, featuresOfEntry, type Feature } from "@/lib/claude/versions/features";
import { isOlder, isVersion } from "@/lib/claude/versions/order";
import { capitalized } from "@/lib/claude/session/verdict";
import { atField, inSource, type Draft, type HookCheck, type Place } from "../draft";
import type { Hook } from "../hook";

/** Every release that lacks one of today's handler types is from before a bad entry could be skipped alone. */
const costsTheFile = ({ kind }: Feature, oldest: string): boolean =>
  kind === "type" || (kind === "event" && isOlder(oldest, SKIPS_UNKNOWN_EVENTS_SINCE));

function loss(feature: Feature, oldest: string, { settings }: Hook): string {
  if (costsTheFile(feature, oldest)) return `skips all of \`${settings.file}\`, with every other hook in it`;
  const losses: Partial<Record<Feature["kind"], string>> = {
    field: `ignores it without a word, so ${FIELD_SINCE[feature.name]?.without}`,
    answer: "does not act on it",
    input: "does not send it, so the hook reads nothing there",
    block: "goes ahead whatever the hook answers",
  };
  return losses[feature.kind] ?? "never runs this hook";
}

function placeOf({ kind, name }: Feature, hook: Hook): Place {
  if (kind === "event") return hook.settings.placeOf(["hooks", name]);
  if (kind === "layer") return atField(hook);
  return atField(hook, kind === "type" ? "type" : name);
}

/** What the oldest Claude Code that the user names would not know. */
export const newerThanOldest: HookCheck = (hook) => {
  const oldest = hook.workspace.environment.oldestVersion ?? "";
  if (!isVersion(oldest)) return [];
  const isTooNew = ({ since }: Feature): boolean => isOlder(oldest, since);
  const warn = (feature: Feature, place: Place): Draft => ({
    rule: "newer-than-oldest-version",
    severity: "warning",
    ...place,
    title: `${capitalized(describeFeature(feature))} came in Claude Code ${feature.since}`,
    consequence: `Your oldest version, ${oldest}, ${loss(feature, oldest, hook)}.`,
  });
  const inEntry = featuresOfEntry(hook.settings.layer, hook.event, hook.handler).filter(isTooNew);
  // Where the hook never runs, its fields and scripts do not matter.
  const fatal = inEntry.filter(({ kind }) => kind !== "field");
  if (fatal.length > 0) return fatal.map((feature) => warn(feature, placeOf(feature, hook)));
  return [
    ...inEntry.map((feature) => warn(feature, placeOf(feature, hook))),
    ...hook.sources.flatMap((source) =>
      featuresOfCode(hook.event, source.code)
        .filter(isTooNew)
        .map((feature) => warn(feature, inSource(source, feature.offset))),
    ),
  ];
};
