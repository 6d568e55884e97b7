import { VERDICT_LOOK } from "@/components/ui/verdict-look";
import { EVENT_NAMES, type EventName } from "@/lib/claude/protocol/events";
import { runAnswers } from "@/lib/content/reference/run-answers";
import type { KnownAnswer } from "@/lib/content/reference/search";

async function answersOn(event: EventName): Promise<KnownAnswer[]> {
  return (await runAnswers(event)).map(({ label, trace: { verdict } }) => ({
    label,
    kind: verdict.kind,
    sentence: verdict.sentence,
    outcome: VERDICT_LOOK[verdict.kind].label,
  }));
}

/** Every event's table, for the search. It runs while the site is built. */
export async function knownAnswers(): Promise<Record<EventName, KnownAnswer[]>> {
  return Object.fromEntries(await Promise.all(EVENT_NAMES.map(async (event) => [event, await answersOn(event)])));
}
