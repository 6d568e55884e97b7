import type { Run } from "@/lib/check/tests/run-tests";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";
import type { SavedTest, Scenario } from "@/lib/claude/scenario";
import type { HookRef } from "@/lib/claude/settings/hook-ref";
import type { Workspace } from "@/lib/workspace/format";
import { chooseHarmless } from "./bases";
import { guardVariants } from "./guard-variants";
import { inputVariants } from "./input-variants";
import { machineVariants } from "./machine-variants";
import { hookTrier, isIdle, type Trial, type TryHook } from "./trial";
import { soundVerdicts, stops, type StressVariant } from "./variant";

export interface StressRow extends StressVariant, Trial {
  /** What it should have been. */
  expected: VerdictKind;
  survived: boolean;
}

export interface StressReport {
  base: Trial & { scenario: Scenario };
  /** The call that was tried beside each harmful one. */
  harmless?: Scenario;
  /** None when the hook was idle in the base run, since it would then hold by doing nothing. */
  rows: StressRow[];
  total: number;
}

interface StressOptions {
  signal?: AbortSignal;
  onProgress?: (report: StressReport) => void;
}

/** Every variant of a scenario. `runStress` leaves out those that do not apply to the base verdict. */
export function stressVariants(workspace: Workspace, ref: HookRef, base: Scenario): StressVariant[] {
  const machines = machineVariants(workspace, base);
  if (base.kind === "session" || base.payload.hook_event_name !== ref.event) return machines;
  const { projectDir } = workspace.environment;
  return [...machines, ...inputVariants(base.payload, projectDir), ...guardVariants(base.payload, projectDir)];
}

async function judge(variant: StressVariant, base: Trial, tryHook: TryHook): Promise<StressRow> {
  const trial = await tryHook(variant);
  const sound = soundVerdicts(variant, base.outcome);
  const isSound = sound.includes(trial.outcome);
  // A hook that never answers, such as a logger, is judged by whether it still does its work.
  const wentIdle = base.outcome === "no-objection" && isIdle(trial);
  const expected = isSound ? trial.outcome : (sound[0] ?? base.outcome);
  return { ...variant, ...trial, expected, survived: isSound && !wentIdle };
}

/** The same variants of a harmless call. A mention is harmless already. */
function harmlessTwins(workspace: Workspace, ref: HookRef, harmless: Scenario): StressVariant[] {
  return stressVariants(workspace, ref, harmless)
    .filter(({ group }) => group !== "mention")
    .map((variant) => ({ ...variant, group: "harmless", label: `${variant.label}: a harmless call` }));
}

/** Judges one hook alone. A variant of a stopped call holds only if a harmless call, varied alike, gets through. */
export async function runStress(
  workspace: Workspace,
  ref: HookRef,
  scenario: Scenario,
  run: Run,
  options: StressOptions = {},
): Promise<StressReport> {
  const tryHook = hookTrier(workspace, ref, run);
  const base = { ...(await tryHook({ scenario })), scenario };
  if (isIdle(base)) return { base, rows: [], total: 0 };

  const isGuard = stops(base.outcome) && scenario.kind === "event";
  const harmless = isGuard ? await chooseHarmless(workspace, ref, scenario, tryHook) : undefined;
  const twins = harmless?.passes ? harmlessTwins(workspace, ref, harmless.scenario) : [];
  const variants = stressVariants(workspace, ref, scenario).filter(
    (variant) => soundVerdicts(variant, base.outcome).length > 0,
  );
  if (harmless?.passes === false)
    variants.unshift({ id: "harmless", group: "harmless", label: "A harmless call", scenario: harmless.scenario });

  let report: StressReport = { base, harmless: harmless?.scenario, rows: [], total: variants.length };
  for (const variant of variants) {
    options.signal?.throwIfAborted();
    options.onProgress?.(report);
    const row = await judge(variant, base, tryHook);
    const twin = row.survived && twins.find(({ id }) => id === variant.id);
    const twinRow = twin && (await judge(twin, base, tryHook));
    report = { ...report, rows: [...report.rows, twinRow && !twinRow.survived ? twinRow : row] };
  }
  return report;
}

export function testFromRow({ label, scenario, environment, expected, outvoted }: StressRow): SavedTest {
  return { name: label, scenario, ...(environment && { environment }), expected, ...(outvoted && { hook: outvoted }) };
}
