import { durationOf, timesOf } from "@/lib/check/waterfall/duration";
import { groupBy } from "@/lib/claude/group-by";
import { quote } from "@/lib/claude/protocol/reasons";
import type { Step } from "@/lib/claude/session/trace";
import { findIn } from "../code/blocking";
import { statementBefore } from "../code/source";
import { asChoice, atField, rewrite, type Draft, type Remedy, type RunInStep } from "../draft";
import type { Hook } from "../hook";

/** The wait in one turn from which people notice a gate. */
const SLOW_SECONDS = 10;
const LOOKS_AT_CHANGES = /\bgit\b.*\b(status|diff)\b/;
/** Where git cannot tell, the gate still runs. */
const SKIP_WHEN_CLEAN = 'if changes=$(git status --porcelain) && [ -z "$changes" ]; then exit 0; fi';

const isEdit = (step: Step): boolean => step.kind === "tool" && (step.changedFiles?.length ?? 0) > 0;
const waitedFor = ({ timing }: RunInStep): number => (timing && !timing.background ? timing.scripted : 0);

function skipWhenClean({ sources, commandLine, workspace }: Hook): Remedy | undefined {
  const source = sources.find(({ inline }) => !inline) ?? commandLine;
  const [top] = source?.outline.commands ?? [];
  if (source?.language !== "shell" || !top || !workspace.environment.git || findIn(sources, LOOKS_AT_CHANGES))
    return undefined;
  const edit = statementBefore(source, source.inline ? 0 : top.start, SKIP_WHEN_CLEAN);
  return asChoice(rewrite("Skip it when nothing is uncommitted", source, edit));
}

function slowGate(hook: Hook, stops: RunInStep[], isTreeClean: boolean): Draft {
  const seconds = stops.reduce((sum, run) => sum + waitedFor(run), 0);
  const program = stops.flatMap(({ process }) => process?.programCalls ?? []).find(({ scripted }) => scripted);
  const runs = program ? `It runs ${quote(program.argv.join(" "))}` : "It runs";
  return {
    rule: "slow-stop-gate-without-edits",
    severity: "warning",
    hook: hook.ref,
    ...atField(hook, hook.handler.type === "http" ? "url" : "command"),
    title: `This ${hook.event} hook adds ${durationOf(seconds)} to a turn that changed no file`,
    consequence: `${runs} ${timesOf(stops.length)} there, by the scripted durations, so even a question waits that long. End early when there is nothing to check, for example unless a PostToolUse hook has left a mark since the last pass.`,
    fix: isTreeClean ? skipWhenClean(hook) : undefined,
  };
}

/** Stop hooks that keep a turn waiting although Claude edited nothing in it. */
export function slowStopGates(runs: [Hook, RunInStep][], steps: Step[]): Draft[] {
  const edited = steps.filter(isEdit).map(({ turn }) => turn ?? 0);
  const needless = runs.filter(
    ([{ spec }, run]) =>
      spec.sendsBack && waitedFor(run) > 0 && run.step.turn !== undefined && !edited.includes(run.step.turn),
  );
  return Array.from(groupBy(needless, ([hook]) => hook)).flatMap(([hook, ofHook]) => {
    const turns = groupBy(
      ofHook.map(([, run]) => run),
      ({ step }) => step.turn ?? 0,
    );
    const slow = [...turns].find(([, stops]) => stops.reduce((sum, run) => sum + waitedFor(run), 0) >= SLOW_SECONDS);
    if (!slow) return [];
    const [turn, stops] = slow;
    const isTreeClean = hook.workspace.environment.git?.dirty.length === 0 && edited.every((other) => other > turn);
    return slowGate(hook, stops, isTreeClean);
  });
}
