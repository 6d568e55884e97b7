import type { Setup } from "@/lib/claude/setup";
import { createMachine } from "@/lib/machine/machine";
import type { Host } from "@/lib/machine/process";
import { Player } from "./player";
import type { Lane } from "./replay";
import type { EventResult } from "./result";

/** Plays on this thread. */
export function localLane(setup: Setup, host: Host): Lane {
  let player: Player | undefined;
  return {
    async play(events, isFirst) {
      if (isFirst || !player) player = new Player(setup, (each) => createMachine(each, host));
      const results: EventResult[] = [];
      for (const event of events) results.push(await player.play(event));
      return results;
    },
  };
}
