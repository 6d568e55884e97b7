import { quote } from "@/lib/claude/protocol/reasons";
import { hookRunsIn, type HookRun, type Reason, type Trace } from "@/lib/claude/session/trace";
import { listHooks } from "@/lib/claude/settings/entries";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import { diskPath, onPlatform, workspacePath } from "@/lib/machine/paths";
import type { MetDifference } from "@/lib/machine/platform/difference";
import { WINDOWS_DIFFERENCES } from "@/lib/machine/platform/windows-differences";
import type { Workspace } from "@/lib/workspace/format";
import { actsOtherwise, pairsOf, type Pair } from "./compare";

/** Why a cell is not green. */
export interface Cause extends Partial<MetDifference> {
  reason: string;
  /** A workspace path. For an inline command, the settings file. */
  file?: string;
}

/** A trace, with the workspace as it was run. */
export interface Played {
  workspace: Workspace;
  trace: Trace;
  /** Names the machine. */
  label: string;
}

type Place = Pick<Cause, "file" | "line">;

const MOST_CAUSES = 4;

/** Met by every call of a program or tool, so named only when nothing else is. */
const EVER_PRESENT = new Set(["wc:padding", WINDOWS_DIFFERENCES.powerShellTool.id]);

function placeOf({ workspace }: Played, { hook }: Partial<HookRun>, { file, line }: Place = {}): Place {
  if (file) {
    const { environment, files } = workspace;
    const own = Object.keys(files).find((path) => diskPath(path, environment) === onPlatform(file, environment));
    return { file: own ?? workspacePath(file, environment.projectDir), line };
  }
  const entry = hook && listHooks(workspace).find(({ ref }) => hookKey(ref) === hookKey(hook));
  return entry ? { file: entry.ref.file, line: entry.line } : {};
}

function differencesOf(played: Played, run: HookRun | undefined, besides?: HookRun): Cause[] {
  const shared = new Set(besides?.process?.differences?.map(({ reason }) => reason));
  const met = run?.process?.differences?.filter(({ reason }) => !shared.has(reason)) ?? [];
  const telling = met.filter(({ id }) => !EVER_PRESENT.has(id));
  return (telling.length > 0 ? telling : met).map((each) => ({ ...each, ...placeOf(played, run ?? {}, each) }));
}

/** For what no table knows: the last command that both runs share, of those that end in another way. */
function partingOf({ here, there }: Pair, played: Played, other: Played): Cause[] {
  if (!here.process || !there?.process) return [];
  const { commands: theirs, stderr } = there.process;
  const { commands } = here.process;
  const fork = commands.findIndex(({ line, text }, at) => theirs[at]?.line !== line || theirs[at].text !== text);
  const shared = fork < 0 ? commands : commands.slice(0, fork);
  const at = shared.findLastIndex(({ exitCode }, index) => theirs[index]?.exitCode !== exitCode);
  const [parted, before] = [commands[at], theirs[at]?.exitCode];
  if (parted?.exitCode === undefined || before === undefined) return [];
  const complaint = here.process.stderr.split("\n").find((line) => /^\S+: /.test(line) && !stderr.includes(line));
  const says = complaint ? ` It prints ${quote(complaint)}.` : "";
  const reason = `${quote(parted.text)} exits ${parted.exitCode} here, and ${before} ${other.label}.${says}`;
  return [{ reason, ...placeOf(played, here, parted) }];
}

function fromReasons(reasons: Reason[], played: Played, run: Partial<HookRun> = {}): Cause[] {
  return reasons.map(({ text, file, line }) => ({ reason: text, ...(file ? { file, line } : placeOf(played, run)) }));
}

function newIn(reasons: Reason[], before: Reason[] = []): Reason[] {
  return reasons.filter(({ code, text }) => !before.some((each) => each.code === code && each.text === text));
}

const isHeadless = ({ code }: Reason): boolean => code === "headless";

const isNote = ({ subject }: Reason): boolean => subject === WINDOWS_DIFFERENCES.powerShellTool.id;

/** The command that wrote the decision which a reason is about, or else the hook's entry. */
function sourceOf({ subject = "Decision" }: Reason, played: Played, run: HookRun): Place {
  const writer = run.process?.commands.findLast(({ text }) => text.includes(subject));
  return placeOf(played, run, writer);
}

function hookCauses(pair: Pair, played: Played, other: Played): Cause[] {
  const { here, there } = pair;
  const reasons = newIn(here.reasons, there?.reasons);
  const bestFirst = [
    () => reasons.filter(isHeadless).map((reason) => ({ reason: reason.text, ...sourceOf(reason, played, here) })),
    () => differencesOf(played, here, there),
    () =>
      fromReasons(
        reasons.filter((reason) => reason.code === "windows" && !isNote(reason)),
        played,
        here,
      ),
    () => differencesOf(other, there, here),
    () => partingOf(pair, played, other),
    () => fromReasons(reasons, played, here),
  ];
  for (const find of bestFirst) {
    const causes = find();
    if (causes.length > 0) return causes;
  }
  return [];
}

const stepReasons = ({ trace }: Played): Reason[] => trace.steps.flatMap((step) => step.reasons ?? []);

export const causeKey = ({ reason, file, line }: Cause): string => JSON.stringify([reason, file, line]);

const firstFew = (causes: Cause[]): Cause[] =>
  [...new Map(causes.map((cause) => [causeKey(cause), cause])).values()].slice(0, MOST_CAUSES);

/** Why one run went otherwise than another. A hook that acts alike in both is not blamed, whatever it met. */
export function causesOf(played: Played, other: Played): Cause[] {
  const pairs = pairsOf(played.trace, other.trace).filter(actsOtherwise);
  const ofHooks = pairs.slice(0, MOST_CAUSES).flatMap((pair) => hookCauses(pair, played, other));
  const reasons = newIn(stepReasons(played), stepReasons(other));
  const headless = reasons.filter(isHeadless);
  const answering = pairs[0]?.here ?? hookRunsIn(played.trace.steps).find(({ outcome }) => outcome !== "never-started");
  if (headless.length > 0 && !pairs.some(({ here }) => here.reasons.some(isHeadless)))
    return firstFew(fromReasons(headless, played, answering));
  return firstFew(ofHooks.length > 0 ? ofHooks : fromReasons(reasons, played));
}

/** What Windows could do otherwise although this run went well, as when Claude picks the PowerShell tool. */
export function notesOf(played: Played): Cause[] {
  return firstFew(
    hookRunsIn(played.trace.steps).flatMap((run) => fromReasons(run.reasons.filter(isNote), played, run)),
  );
}

export function gapsOf(played: Played): Cause[] {
  const runs = hookRunsIn(played.trace.steps);
  return firstFew(
    played.trace.caveats.map((caveat) => {
      const run = runs.find(({ process }) => process?.caveats.some(({ message }) => message === caveat.message));
      return { reason: caveat.message, ...placeOf(played, run ?? {}, caveat) };
    }),
  );
}
