import type { RunResult } from "@/lib/machine/types";
import { Answer } from "@/lib/claude/protocol/answer";
import { fail } from "@/lib/claude/protocol/effects";
import type { EventName } from "@/lib/claude/protocol/events";
import type { JsonObject } from "@/lib/claude/protocol/json";
import type { Reason } from "@/lib/claude/protocol/reasons";
import type { ConfiguredHook } from "@/lib/claude/settings/layers";
import type { Session } from "../state";
import type { HookLaunch, OutsideRequest } from "../trace";

/** One hook about to run. */
export interface HookCall {
  session: Session;
  hook: ConfiguredHook;
  event: EventName;
  payload: JsonObject;
  /** The payload as JSON. */
  json: string;
  timeout: number;
}

export interface Finished {
  answer: Answer;
  /** From the start of the event to its answer. */
  seconds: number;
  /** How much of that it waited for managed hooks. */
  delay?: number;
  /** How much of its own time nobody scripted. */
  standIn?: number;
  launch?: HookLaunch;
  process?: RunResult;
  request?: OutsideRequest;
  background?: boolean;
  /** Set if the end of a headless run would kill it. */
  start?: string;
}

export function failsClosed({ handler }: ConfiguredHook): boolean {
  const isJudged = handler.type === "prompt" || handler.type === "agent";
  const isAsync = handler.async === true || handler.asyncRewake === true;
  return !isJudged && !isAsync && handler.onFailure !== undefined && handler.onFailure !== "continue";
}

/** A hook that gave no output to read. */
export function failed({ event, hook }: HookCall, command: string, cause: Reason, notice: string): Answer {
  const answer = new Answer(event, command);
  answer.reasons.push(cause);
  fail(answer, { notice, timedOut: cause.code === "timed-out", closed: failsClosed(hook) });
  return answer;
}

export function timedOut(call: HookCall, command: string): Answer {
  const text = `It was cancelled at its limit of ${call.timeout} s, and whatever it had answered was dropped.`;
  return failed(call, command, { code: "timed-out", text }, "Hook cancelled");
}
