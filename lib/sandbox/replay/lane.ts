import * as z from "zod/mini";
import type { RecordedEvent } from "@/lib/check/replay/recorded";
import type { Lane } from "@/lib/check/replay/replay";
import { REPLAY_KINDS, type EventResult } from "@/lib/check/replay/result";
import type { Trace } from "@/lib/claude/session/trace";
import type { Setup } from "@/lib/claude/setup";
import { checked } from "../client";
import { SandboxError } from "../error";
import type { ReplayTask } from "../messages";
import { traceSchema } from "../results";
import type { Sandbox } from "../sandbox";
import { Pool } from "./pool";

/** Each holds an interpreter of its own, so memory sets a bound where cores do not. */
export const MOST_LANES = 16;
/** A hook that hangs costs seconds at each event, so the replay gives up on it. */
const MOST_FAILURES_IN_A_ROW = 3;
const STATE_LOST = "The sandbox was replaced earlier in this session, and what the hooks had kept was lost.";

const kind = z.enum(REPLAY_KINDS);
const resultsSchema = z.array(
  z.strictObject({
    kind,
    hooks: z.array(z.strictObject({ key: z.string(), outcome: kind, seconds: z.number() })),
    says: z.optional(z.string()),
    leftState: z.optional(z.boolean()),
  }),
);

export const players = new Pool();

/** Plays sessions in a sandbox, and carries on in another when a script takes that one down. */
export class SandboxLane implements Lane {
  private sandbox?: Sandbox;
  private state: "none" | "kept" | "lost" = "none";
  /** So many events go one at a time, to find the one that a sandbox failed on. */
  private suspects = 0;
  private failures = 0;

  constructor(
    private readonly workspace: Setup,
    private readonly signal: AbortSignal,
    private readonly pool = players,
  ) {}

  async play(events: RecordedEvent[], isFirst: boolean): Promise<EventResult[]> {
    const sent = this.suspects-- > 0 ? events.slice(0, 1) : events;
    try {
      const schema = resultsSchema.check(z.minLength(1), z.maxLength(sent.length));
      const results = checked<EventResult[]>(schema, await this.run("replay", sent, isFirst), () => this.close());
      this.failures = 0;
      if (this.state === "lost") return results.map(withoutState);
      if (results.some(({ leftState }, index) => leftState && !sent[index]?.isAlone)) this.state = "kept";
      return results;
    } catch (error) {
      if (!(error instanceof SandboxError) || error.reason === "download" || this.signal.aborted) throw error;
      if (sent.length > 1) {
        this.suspects = sent.length;
        return this.play(events, false);
      }
      if (++this.failures === MOST_FAILURES_IN_A_ROW) throw error;
      return [{ kind: "gap", hooks: [], says: error.message }];
    }
  }

  async explain(event: RecordedEvent, isFirst: boolean): Promise<Trace> {
    return checked<Trace>(traceSchema, await this.run("explain", [event], isFirst), () => this.close());
  }

  release(): void {
    if (this.sandbox) this.pool.giveBack(this.sandbox);
    this.sandbox = undefined;
  }

  private close(): void {
    this.sandbox?.close();
  }

  private run(kind: ReplayTask["kind"], events: RecordedEvent[], isFirst: boolean): Promise<unknown> {
    const sandbox = this.sandbox && !this.sandbox.closed ? this.sandbox : this.pool.take();
    const isNew = sandbox !== this.sandbox;
    this.sandbox = sandbox;
    if (isFirst) this.state = "none";
    else if (isNew && this.state === "kept") this.state = "lost";
    const { files, environment } = this.workspace;
    const task = { kind, workspace: { files, environment }, events, isFirst: isFirst || isNew };
    return sandbox.run(task, () => this.signal.aborted);
  }
}

function withoutState(result: EventResult): EventResult {
  if (result.hooks.length === 0) return result;
  return { kind: "gap", hooks: result.hooks.map((hook) => ({ ...hook, outcome: "gap" })), says: STATE_LOST };
}

/** One for each core. None opens its sandbox until it is given a session. */
export function openLanes(workspace: Setup, signal: AbortSignal): SandboxLane[] {
  const length = Math.min(navigator.hardwareConcurrency || 2, MOST_LANES);
  return Array.from({ length }, () => new SandboxLane(workspace, signal));
}
