import { isEventName, type EventName } from "@/lib/claude/protocol/events";
import { own, textOf } from "@/lib/claude/protocol/json";
import { ANSWER_SINCE, BLOCK_SINCE, EVENT_SINCE, INPUT_SINCE, type Since } from "@/lib/claude/protocol/table/since";
import { FIELD_SINCE, LAYER_SINCE, TYPE_SINCE } from "@/lib/claude/settings/since";
import type { Layer } from "@/lib/claude/settings/sources";

/** Something that a hook uses, and the release that introduced it. */
export interface Feature {
  kind: "layer" | "event" | "type" | "field" | "answer" | "input" | "block";
  name: string;
  since: string;
}

export interface FeatureInCode extends Feature {
  offset: number;
}

const BLOCKS = /\bexit[ (]*2\b|["']block\\?["']/;

export function featuresOfEntry(layer: Layer, event: string, handler: Record<string, unknown>): Feature[] {
  const type = textOf(handler.type);
  const candidates: (Omit<Feature, "since"> & { since?: string })[] = [
    { kind: "layer", name: layer, since: LAYER_SINCE[layer] },
    { kind: "event", name: event, since: own(EVENT_SINCE, event) },
    { kind: "type", name: type, since: own(TYPE_SINCE, type) },
    ...Object.entries(FIELD_SINCE)
      .filter(([name]) => changesSomething(handler[name]))
      .map(([name, { since }]) => ({ kind: "field" as const, name, since })),
  ];
  return candidates.flatMap(({ since, ...feature }) => (since ? { ...feature, since } : []));
}

/** A field that spells out its default loses nothing by being ignored. */
const changesSomething = (value: unknown): boolean =>
  value !== undefined && value !== false && value !== "continue" && value !== "bash";

function wordsIn(code: string, event: EventName, kind: Feature["kind"], table: Record<string, Since>): FeatureInCode[] {
  return Object.entries(table).flatMap(([name, releases]) => {
    const since = typeof releases === "string" ? releases : releases[event];
    // A value, unlike a field's name, is also an everyday word.
    const offset = code.search(new RegExp(name === "defer" ? `["']defer\\\\?["']` : `\\b${name}\\b`));
    return since && offset !== -1 ? { kind, name, since, offset } : [];
  });
}

/** `code` is a script or a command line without its comments. */
export function featuresOfCode(event: string, code: string): FeatureInCode[] {
  if (!isEventName(event)) return [];
  const since = BLOCK_SINCE[event];
  const offset = since ? code.search(BLOCKS) : -1;
  return [
    ...wordsIn(code, event, "answer", ANSWER_SINCE),
    ...wordsIn(code, event, "input", INPUT_SINCE),
    ...(since && offset !== -1 ? [{ kind: "block" as const, name: event, since, offset }] : []),
  ];
}

export function describeFeature({ kind, name }: Feature): string {
  const phrases: Record<Feature["kind"], string> = {
    layer: `hooks in ${name === "agent" ? "an" : "a"} ${name}`,
    event: `the ${name} event`,
    type: `the ${name} handler`,
    field: `\`${name}\``,
    answer: `\`${name}\``,
    input: `\`${name}\``,
    block: `blocking on ${name}`,
  };
  return phrases[kind];
}
