import type { Caveat } from "@/lib/machine/types";
import type { Message, Step, Trace, Verdict } from "./trace";

/** A hook that nobody waits for. */
export interface BackgroundHook {
  startsAt: number;
  finishesAt: number;
  /** Set if the end of a headless run would kill it. */
  start?: string;
  label: string;
  messages: Message[];
  wakes: boolean;
}

/** What has happened so far, and what is still under way. */
export class Log {
  readonly steps: Step[] = [];
  readonly caveats: Caveat[] = [];
  /** Seconds since the start. */
  clock = 0;
  background: BackgroundHook[] = [];

  /** Lets the clock run through a step that has just begun. */
  spend(step: Step, standIn: number, scripted = 0): void {
    step.timing = { at: this.clock, seconds: standIn + scripted, scripted };
    this.clock += standIn + scripted;
  }

  caveat(caveat: Caveat): void {
    const isKnown = ({ message, file, line }: Caveat): boolean =>
      message === caveat.message && file === caveat.file && line === caveat.line;
    if (!this.caveats.some(isKnown)) this.caveats.push(caveat);
  }

  trace(verdict: Verdict): Trace {
    return { steps: this.steps, verdict, caveats: this.caveats };
  }
}
