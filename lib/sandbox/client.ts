import type * as z from "zod/mini";
import type { Problem } from "@/lib/check/problems/problem";
import type { Probe } from "@/lib/check/problems/search/probes";
import type { Tried } from "@/lib/check/problems/search/try-probes";
import type { Trace } from "@/lib/claude/session/trace";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import type { Workspace } from "@/lib/workspace/format";
import type { Scenario } from "@/lib/claude/scenario";
import { PROBLEMS_BUNDLE } from "./bundles";
import { download } from "./downloads";
import { SandboxError } from "./error";
import type { Task } from "./messages";
import { enqueue, restart, type JobOptions } from "./queue";

/** Returns the value itself: zod's copy would reorder a payload's keys and drop one named `__proto__`. */
export function checked<Value>(schema: z.ZodMiniType<Value>, value: unknown, discard = restart): Value {
  const { error } = schema.safeParse(value);
  if (!error) return value as Value;
  discard();
  const field = error.issues[0]?.path.join(".");
  throw new SandboxError("crash", `The sandbox sent a result that could not be read, at \`${field}\`.`);
}

const STEPS_AT_ONCE = 200;

/** A long session is checked a part at a time, so that typing goes on in between. */
async function checkedTrace(schema: z.ZodMiniType<Trace>, value: unknown, signal?: AbortSignal): Promise<Trace> {
  const trace = value as Trace | null | undefined;
  if (!Array.isArray(trace?.steps) || trace.steps.length <= STEPS_AT_ONCE) return checked(schema, value);
  for (let start = 0; start < trace.steps.length; start += STEPS_AT_ONCE) {
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    checked(schema, { ...trace, steps: trace.steps.slice(start, start + STEPS_AT_ONCE) });
  }
  return trace;
}

export async function simulateInSandbox(
  workspace: Workspace,
  scenario: Scenario,
  options: JobOptions = {},
): Promise<Trace> {
  // A run reads none of the workspace's own scenarios, which can be too large to copy for every saved test.
  const { event, session, tests } = EMPTY_WORKSPACE;
  const job = enqueue({ kind: "simulate", workspace: { ...workspace, event, session, tests }, scenario }, options);
  const [value, { traceSchema }] = await Promise.all([job, import("./results")]);
  return checkedTrace(traceSchema, value, options.signal);
}

/** The rules are downloaded outside the queue, so that no verdict waits for them. */
async function enqueueCheck(task: Task, options: JobOptions): Promise<unknown> {
  await download(PROBLEMS_BUNDLE);
  return enqueue(task, options);
}

export async function findProblemsInSandbox(
  workspace: Workspace,
  trace: Trace | undefined,
  options: JobOptions = {},
  tried: Tried[] = [],
): Promise<Problem[]> {
  const job = enqueueCheck({ kind: "problems", workspace, trace, tried }, options);
  const [value, { problemsSchema }] = await Promise.all([job, import("./results")]);
  return checked<Problem[]>(problemsSchema, value);
}

export async function probesInSandbox(workspace: Workspace, options: JobOptions): Promise<Probe[]> {
  const job = enqueueCheck({ kind: "probes", workspace }, options);
  const [value, { probesSchema }] = await Promise.all([job, import("./results")]);
  return checked<Probe[]>(probesSchema, value);
}

/** Throws the sandbox away. A job that was running starts over in a new one. */
export function resetSandbox(): void {
  restart();
}
