import type { Task } from "./messages";
import { Displaced, Sandbox } from "./sandbox";

export interface JobOptions {
  /** An aborted job rejects at once, with the signal's reason. */
  signal?: AbortSignal;
  /** Waits for all other jobs, and makes way for them if it is slow. */
  background?: boolean;
}

interface Job extends JobOptions {
  task: Task;
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

const waiting = new Set<Job>();
let sandbox: Sandbox | undefined;
let working = false;

function nextJob(): Job | undefined {
  const jobs = [...waiting];
  return jobs.find((job) => !job.background) ?? jobs[0];
}

function isInTheWay(job: Job): boolean {
  const next = nextJob();
  if (!next) return false;
  return job.signal?.aborted === true || (job.background === true && !next.background);
}

async function perform(job: Job): Promise<void> {
  try {
    if (!sandbox || sandbox.closed) sandbox = new Sandbox();
    job.resolve(await sandbox.run(job.task, () => isInTheWay(job)));
  } catch (error) {
    if (!(error instanceof Displaced)) job.reject(error);
    else if (!job.signal?.aborted) waiting.add(job);
  }
}

async function work(): Promise<void> {
  working = true;
  for (let job = nextJob(); job; job = nextJob()) {
    waiting.delete(job);
    await perform(job);
  }
  working = false;
}

export async function enqueue(task: Task, options: JobOptions): Promise<unknown> {
  const { signal } = options;
  signal?.throwIfAborted();
  const settled = new AbortController();
  try {
    return await new Promise((resolve, reject) => {
      const job: Job = { ...options, task, resolve, reject };
      const leave = (): void => {
        waiting.delete(job);
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", leave, { signal: settled.signal });
      waiting.add(job);
      if (!working) void work();
    });
  } finally {
    settled.abort();
  }
}

export function restart(): void {
  sandbox?.close();
}
