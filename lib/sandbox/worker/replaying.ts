import { Player } from "@/lib/check/replay/player";
import type { EventResult } from "@/lib/check/replay/result";
import type { Setup } from "@/lib/claude/setup";
import type { Machine } from "@/lib/machine/types";
import type { ReplayTask } from "../messages";

/** After this long a task answers with what it has, so that rows keep coming and a stop is quick. */
const SLICE_MS = 80;

/** Holds the session that is being replayed from one task to the next. */
export function replayer(
  newMachine: (setup: Setup) => Machine,
  tidyUp: () => boolean,
): (task: ReplayTask) => Promise<unknown> {
  const now = performance.now.bind(performance);
  let player: Player | undefined;

  return async ({ kind, workspace, events, isFirst }) => {
    if (isFirst || !player) player = new Player(workspace, newMachine);
    const endsAt = now() + SLICE_MS;
    const results: EventResult[] = [];
    for (const event of events) {
      if (kind === "explain") return player.trace(event);
      results.push(await player.play(event));
      if (!tidyUp() || now() > endsAt) break;
    }
    return results;
  };
}
