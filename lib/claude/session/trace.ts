import type { Caveat, FileChange, RunResult } from "@/lib/machine/types";
import type { Reason } from "@/lib/claude/protocol/reasons";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";
import type { HookRef } from "@/lib/claude/settings/hook-ref";

export type { Reason };

export interface Verdict {
  kind: VerdictKind;
  /** Plain words, such as "The command never ran." */
  sentence: string;
}

export interface Message {
  to: "claude" | "subagent" | "user";
  /** As Claude Code words it, its own label included. */
  text: string;
  tone: "plain" | "warning" | "error";
  /** Queued for a model request that never happened. */
  undelivered?: boolean;
}

/** What a handler that is not a command would send. Nothing is sent: the reply is scripted. */
export type OutsideRequest =
  | { kind: "http"; method?: string; url: string; headers: Record<string, string>; body: string }
  | { kind: "mcp_tool"; server: string; tool: string; input: unknown }
  | { kind: "prompt" | "agent"; prompt: string; model?: string };

/** How Claude Code starts a command hook. */
export interface HookLaunch {
  /** In the shell form, `argv` is `["/bin/sh", "-c", command]`, with the command as it was written. */
  form: "shell" | "exec";
  argv: string[];
  cwd: string;
  /** Laid over the login environment. */
  env: Record<string, string>;
}

/** A stretch of the session's clock, in seconds. That clock is virtual: our own run time never enters it. */
export interface Timing {
  at: number;
  seconds: number;
  /** The part that a story, a scripted reply, a `sleep` or a timeout sets. The rest is a stand-in. */
  scripted: number;
}

export interface HookTiming extends Timing {
  /** Nothing waits for it. */
  background: boolean;
}

export interface HookRun {
  /** Absent for an answer typed by hand. */
  hook?: HookRef;
  label: string;
  /** What this hook alone came to. */
  outcome: VerdictKind;
  reasons: Reason[];
  launch?: HookLaunch;
  process?: RunResult;
  request?: OutsideRequest;
  /** Absent if it never started. */
  timing?: HookTiming;
}

interface StepBase {
  /** One line for a list of steps. */
  summary: string;
  /** The index in the scenario's turns; absent at start-up and exit. */
  turn?: number;
  inSubagent?: boolean;
  /** A tool call spans the steps that happen inside it, which are listed before it. */
  timing: Timing;
  messages: Message[];
}

export interface EventStep extends StepBase {
  kind: "event";
  event: string;
  /** Exactly what the hooks got on stdin. */
  payload: Record<string, unknown>;
  /** Every hook on this event, those that did not start included. */
  hooks: HookRun[];
  /** What holds for the event as a whole: skipped files, precedence, permission rules. */
  reasons: Reason[];
  verdict: Verdict;
}

/** What happens between events. */
export interface ActionStep extends StepBase {
  kind: "settings" | "prompt" | "request" | "permission" | "tool" | "reply" | "outside" | "exit";
  changedFiles?: FileChange[];
  /** About Claude's own command. They stay out of the trace's caveats, which are about the hooks. */
  caveats?: Caveat[];
  /** Why Claude Code turned a call down before any hook started. */
  reasons?: Reason[];
  /** Set when a deny rule did. */
  verdict?: Verdict;
}

export type Step = EventStep | ActionStep;

export interface Trace {
  steps: Step[];
  /** The one event's verdict, or a session's strongest. */
  verdict: Verdict;
  caveats: Caveat[];
}

/** Every hook of every event, those that did not start included. */
export function hookRunsIn(steps: Step[]): HookRun[] {
  return steps.flatMap((step) => (step.kind === "event" ? step.hooks : []));
}
