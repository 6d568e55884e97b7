import { VERDICT_KINDS, type VerdictKind } from "@/lib/claude/protocol/verdict";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import type { EventStep, HookRun, Trace } from "@/lib/claude/session/trace";
import { cutShort } from "./describe";
import type { EventFacts } from "./recorded";

/** Most telling first. "gap": the run met something that the playground cannot reproduce, so its verdict is not counted. */
export const REPLAY_KINDS = [
  ...VERDICT_KINDS.slice(0, VERDICT_KINDS.indexOf("no-objection")),
  "gap",
  ...VERDICT_KINDS.slice(VERDICT_KINDS.indexOf("no-objection")),
] as const;
export type ReplayKind = VerdictKind | "gap";

export interface StartedHook {
  /** Its `hookKey`. */
  key: string;
  outcome: ReplayKind;
  /** How long it kept Claude waiting, on the virtual clock. */
  seconds: number;
}

/** What the hooks made of one event. */
export interface EventResult {
  kind: ReplayKind;
  hooks: StartedHook[];
  /** What Claude or the user was told, or else what the gap was. */
  says?: string;
  /** A hook changed a file or may have read the transcript, so the session's events depend on one another. */
  leftState?: boolean;
}

export interface ReplayRow extends EventFacts, EventResult {
  session: string;
  source: number;
}

export const isQuiet = (kind: ReplayKind): boolean => kind === "no-objection" || kind === "never-started";
export const holdsBack = (kind: ReplayKind): boolean => kind === "blocked" || kind === "halted";

const SCRIPTED = "Hookline calls no model or server, so this hook's real answer is not known.";

/** Why a hook's answer cannot be relied on. */
const gapIn = ({ process, request }: HookRun): string | undefined =>
  process?.caveats[0]?.message ?? (request && SCRIPTED);

function started(run: HookRun): StartedHook[] {
  if (!run.hook || run.outcome === "never-started") return [];
  const isAwaited = !run.reasons.some(({ code }) => code === "in-background");
  const seconds = isAwaited ? (run.process?.seconds ?? 0) : 0;
  return [{ key: hookKey(run.hook), outcome: gapIn(run) ? "gap" : run.outcome, seconds }];
}

export function eventStepOf({ steps }: Trace): EventStep | undefined {
  return steps.find((step) => step.kind === "event");
}

export function resultOf(trace: Trace): EventResult {
  const { hooks = [], messages = [] } = eventStepOf(trace) ?? {};
  // A caveat without a place is about Claude Code's own choices, such as auto mode's, and not about a hook.
  const gap = hooks.map(gapIn).find(Boolean) ?? trace.caveats.find(({ file }) => file)?.message;
  // Claude Code puts the event and the hook's whole command in front of what the hook said.
  const said = messages[0]?.text.replace(/^\S+ hook (?:error|additional context): (?:\[.*?\]: )?/s, "").trim();
  const says = gap ?? said;
  return {
    kind: gap ? "gap" : trace.verdict.kind,
    hooks: hooks.flatMap(started),
    ...(says && { says: cutShort(says) }),
    ...(hooks.some(({ process }) => process?.changedFiles.length) && { leftState: true }),
  };
}
