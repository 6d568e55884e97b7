import { hookRunsIn } from "@/lib/claude/session/trace";
import { workspaceFor } from "@/lib/check/tests/judge";
import type { Run } from "@/lib/check/tests/run-tests";
import type { Environment } from "@/lib/claude/environment";
import { messageOf } from "@/lib/claude/input-error";
import { PLATFORM_NAMES, platformLabel, type PlatformName } from "@/lib/machine/platform/names";
import type { Workspace } from "@/lib/workspace/format";
import type { Played } from "./causes";
import { judgeCell, judgeRun, type Cell } from "./cell";
import type { MachineId } from "./columns";
import type { Subject } from "./rows";

export interface Row {
  subject: Subject;
  /** The system whose run the others are compared with. */
  reference: PlatformName;
  /** In the order of `columnsFor`. */
  cells: Cell[];
}

type Attempt = Played | { error: string };

const hasTrace = (attempt: Attempt | undefined): attempt is Played => attempt !== undefined && "trace" in attempt;

const isPlain = ({ trace }: Played): boolean =>
  trace.caveats.length === 0 && hookRunsIn(trace.steps).every(({ process }) => !process?.differences?.length);

/**
 * The author's own system, unless that is the one that breaks: a guard that fails on their Mac must not make Linux look
 * wrong. Differences are told from Linux's side, so a run there that met none shows what the script meant.
 */
function referenceOf(subject: Subject, own: PlatformName, attempts: Map<MachineId, Attempt>): PlatformName {
  const order = [own, ...PLATFORM_NAMES];
  const first = (test: (played: Played) => boolean, names = order): PlatformName | undefined =>
    names.find((name) => {
      const attempt = attempts.get(name);
      return hasTrace(attempt) && test(attempt);
    });
  const passes = (played: Played): boolean => judgeRun(subject, played, played).passed;
  const isClean = (played: Played): boolean => passes(played) && isPlain(played);
  return first(isClean, [own, "linux"]) ?? first(passes) ?? first(() => true) ?? own;
}

interface RowOptions {
  /** The run that a variant was made from. It takes the place of the row's own reference. */
  variantOf?: Row;
  signal?: AbortSignal;
}

/** One subject on every machine. A test that names its own system is run only there. */
export async function runRow(workspace: Workspace, subject: Subject, run: Run, options: RowOptions = {}): Promise<Row> {
  async function attempt(environment: Partial<Environment>, label: string): Promise<Attempt> {
    options.signal?.throwIfAborted();
    const there = workspaceFor(workspace, { environment });
    try {
      return { workspace: there, trace: await run(there, subject.scenario), label };
    } catch (error) {
      options.signal?.throwIfAborted();
      return { error: messageOf(error) };
    }
  }

  const pinned = subject.environment ?? {};
  const attempts = new Map<MachineId, Attempt>();
  for (const platform of PLATFORM_NAMES.filter((name) => name === (pinned.platform ?? name))) {
    attempts.set(platform, await attempt({ ...pinned, platform }, `on ${platformLabel({ platform })}`));
  }
  const platform = referenceOf(subject, pinned.platform ?? workspace.environment.platform ?? "linux", attempts);
  const environmentOf = (machine: MachineId): Partial<Environment> =>
    machine === "headless" ? { ...pinned, platform, headless: true } : { ...pinned, platform: machine };
  const original = options.variantOf?.reference;
  if (pinned.headless !== false && !original)
    attempts.set("headless", await attempt(environmentOf("headless"), "in `claude -p`"));
  const other = original ? await attempt({ platform: original }, "in the current run") : attempts.get(platform);

  const cells = [...PLATFORM_NAMES, "headless" as const].map((machine): Cell => {
    const [played, environment] = [attempts.get(machine), environmentOf(machine)];
    if (!played) return { machine, environment, state: "skipped", causes: [] };
    if (!hasTrace(played)) return { machine, environment, state: "gap", causes: [{ reason: played.error }] };
    return { machine, environment, ...judgeCell(subject, played, hasTrace(other) ? other : played) };
  });
  return { subject, cells, reference: platform };
}
