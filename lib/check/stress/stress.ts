import { workspaceFor } from "@/lib/check/tests/judge";
import type { Run } from "@/lib/check/tests/run-tests";
import { scenariosFor } from "@/lib/check/tests/scenarios";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";
import type { Verdict } from "@/lib/claude/session/trace";
import { listHooks } from "@/lib/claude/settings/entries";
import { hookKey, type HookRef } from "@/lib/claude/settings/hook-ref";
import type { Workspace } from "@/lib/workspace/format";
import type { SavedTest, Scenario } from "@/lib/claude/scenario";
import { guardVariants } from "./guard-variants";
import { inputVariants } from "./input-variants";
import { machineVariants } from "./machine-variants";
import { soundVerdicts, type StressVariant } from "./variant";

export interface StressRow extends StressVariant {
  verdict: Verdict;
  /** What it should have been. */
  expected: VerdictKind;
  survived: boolean;
  /** The playground could not reproduce something in this run. */
  approximate: boolean;
}

export interface StressReport {
  base: { scenario: Scenario; verdict: Verdict };
  rows: StressRow[];
  total: number;
}

interface StressOptions {
  signal?: AbortSignal;
  onProgress?: (report: StressReport) => void;
}

const MOST_BASES_TRIED = 8;
const UNEVENTFUL: VerdictKind[] = ["no-objection", "failed", "never-started"];

/** Every variant of a scenario. `runStress` leaves out those that do not apply to the base verdict. */
export function stressVariants(workspace: Workspace, ref: HookRef, base: Scenario): StressVariant[] {
  const machines = machineVariants(workspace, base);
  if (base.kind === "session" || base.payload.hook_event_name !== ref.event) return machines;
  const { projectDir } = workspace.environment;
  return [...machines, ...inputVariants(base.payload, projectDir), ...guardVariants(base.payload, projectDir)];
}

export async function runStress(
  workspace: Workspace,
  ref: HookRef,
  base: Scenario,
  run: Run,
  options: StressOptions = {},
): Promise<StressReport> {
  const { verdict } = await run(workspace, base);
  const variants = stressVariants(workspace, ref, base).filter(
    (variant) => soundVerdicts(variant, verdict.kind).length > 0,
  );
  let report: StressReport = { base: { scenario: base, verdict }, rows: [], total: variants.length };
  for (const variant of variants) {
    options.signal?.throwIfAborted();
    options.onProgress?.(report);
    const trace = await run(workspaceFor(workspace, variant), variant.scenario);
    const sound = soundVerdicts(variant, verdict.kind);
    const survived = sound.includes(trace.verdict.kind);
    const expected = survived ? trace.verdict.kind : (sound[0] ?? verdict.kind);
    report = {
      ...report,
      rows: [
        ...report.rows,
        { ...variant, verdict: trace.verdict, expected, survived, approximate: trace.caveats.length > 0 },
      ],
    };
  }
  return report;
}

/** A guard is only stressed by input that it objects to, so this prefers an event that the hook acts on. */
export async function chooseBase(workspace: Workspace, ref: HookRef, run: Run): Promise<Scenario | undefined> {
  const entry = listHooks(workspace).find((hook) => hookKey(hook.ref) === hookKey(ref));
  const candidates = entry ? scenariosFor(workspace, entry).slice(0, MOST_BASES_TRIED) : [];
  let reached: Scenario | undefined;
  for (const scenario of candidates) {
    const { steps } = await run(workspace, scenario);
    const own = steps
      .flatMap((step) => (step.kind === "event" ? step.hooks : []))
      .find(({ hook }) => hook && hookKey(hook) === hookKey(ref));
    if (own && !UNEVENTFUL.includes(own.outcome)) return scenario;
    if (own && own.outcome !== "never-started") reached ??= scenario;
  }
  return reached ?? candidates[0];
}

export function testFromRow({ label, scenario, environment, expected }: StressRow): SavedTest {
  return { name: label, scenario, ...(environment && { environment }), expected };
}
