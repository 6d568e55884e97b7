import { LIMITS } from "./limits";
import { Halt, type Output, Signal, SIGTERM } from "./process";
import { PARENT_NAME, PARENT_PID } from "./setup";
import type { Caveat } from "./types";

const STEPS = `${LIMITS.steps.toLocaleString("en")} steps`;

/** Thrown when a run has done as much work as we allow. */
export class OutOfSteps extends Halt {
  constructor() {
    super(
      "limit",
      `The hook was stopped at the playground's limit of ${STEPS}. Whether it would have ended is not known.`,
    );
  }
}

/** Thrown when a run cannot end. */
export class Endless extends Halt {
  constructor(sign = `was still going round a loop with no way out after ${STEPS}`) {
    super("timeout", `The hook ${sign}, so it counts as an endless loop that times out.`);
  }

  override get caveat(): Caveat {
    return { kind: "runaway", message: this.message };
  }
}

/** Whether the work was still going on when it was ended. */
export const wasCutOff = (error: unknown): error is Halt => error instanceof Endless || error instanceof OutOfSteps;

/** What is not known of a process is left out. */
export interface RunningProcess {
  pid: number;
  parent?: RunningProcess;
  /** The name of the file that was started, as the kernel keeps it. */
  name?: string;
  argv?: string[];
  /** The next program that it starts takes its place, and so its parent. */
  givesWay?: true;
}

/** A strand of work beside the others: the hook itself, or a background job. */
export interface Job {
  pid: number;
  /** Set once it has ended. */
  exitCode?: number;
  /** Whether it has this stream open, so that the stream's reader is still waiting. */
  holds(output: Output): boolean;
  /** When `timeout` ends it. */
  deadline: number;
  signal?: Signal;
  /** The innermost program that it is running. */
  process?: RunningProcess;
}

interface Sleeper {
  job: Job;
  wakeAt: () => number;
  resume: () => void;
}

/** Runs one job at a time on a virtual clock: when a job waits, the clock jumps to whichever job wakes first. */
export class Scheduler {
  readonly jobs: Job[] = [];
  current: Job;
  steps = 0;
  private readonly first: Job;
  private readonly sleepers: Sleeper[] = [];
  /** Once set, every job is woken to unwind with it. */
  private failure: Error | undefined;

  constructor(
    public now: number,
    private readonly deadline: number,
    /** It counts on from run to run, so that `$$` is never the same twice. */
    public nextPid: number,
  ) {
    const process = { pid: PARENT_PID, name: PARENT_NAME };
    this.current = this.first = { pid: process.pid, holds: () => false, deadline: Infinity, process };
  }

  /** Of the program that is running. */
  get parentPid(): number {
    return this.current.process?.parent?.pid ?? PARENT_PID;
  }

  /** For `exec`. */
  giveWay(): void {
    if (this.current.process) this.current.process.givesWay = true;
  }

  hasGiven(pid: number): boolean {
    return pid >= PARENT_PID && pid < this.nextPid;
  }

  /** Lists a program among the processes while it runs. It has the number that it is about to take, if it takes one. */
  async asProcess(name: string, argv: string[], run: () => Promise<number>): Promise<number> {
    const job = this.current;
    const caller = job.process;
    const parent = caller?.givesWay || caller?.pid === this.nextPid ? caller.parent : caller;
    job.process = { pid: this.nextPid, parent, name, argv };
    try {
      return await run();
    } finally {
      job.process = caller;
    }
  }

  /** The process that started the run, and the run's own. */
  running(): RunningProcess[] {
    const jobs = [this.first, ...this.jobs].filter(({ exitCode }) => exitCode === undefined);
    const found = new Map<number, RunningProcess>(jobs.map(({ pid }) => [pid, { pid }]));
    for (const job of jobs) {
      for (let each = job.process; each; each = each.parent) if (this.hasGiven(each.pid)) found.set(each.pid, each);
    }
    return [...found.values()].sort((a, b) => a.pid - b.pid);
  }

  newPid(): number {
    return this.nextPid++;
  }

  step(count = 1): void {
    this.steps += count;
    if (this.steps > LIMITS.steps) throw new OutOfSteps();
  }

  /** Lets the run go on after an endless part of it was ended. That has a cost, so a loop of such parts ends too. */
  forgive(stepsBefore: number): void {
    if (this.steps > LIMITS.steps) this.steps = stepsBefore + LIMITS.steps / 4;
  }

  /** Passes time without letting other jobs run, for callers that cannot wait. */
  advance(milliseconds: number): void {
    this.now = Math.max(this.now, Math.min(this.now + milliseconds, this.deadline, this.current.deadline));
    this.checkAlive();
  }

  sleep(milliseconds: number): Promise<void> {
    const time = this.now + milliseconds;
    return this.suspend(() => time);
  }

  /** Lets the other jobs run until `done` holds, or the clock reads `latest`. */
  async until(done: () => boolean, latest = Infinity): Promise<void> {
    if (!done()) await this.suspend(() => (done() ? this.now : latest));
  }

  /** Waits until no background job can write to `output` any more. */
  async untilClosed(output: Output, latest = Infinity): Promise<void> {
    const reader = this.current;
    const others = (): Job[] => this.jobs.filter((job) => job !== reader && job.exitCode === undefined);
    await this.until(() => !others().some((job) => job.holds(output)), latest);
  }

  /** The job first runs when the current one waits. */
  start(body: () => Promise<number>, holds: Job["holds"], deadline = Infinity): Job {
    if (this.sleepers.length >= LIMITS.jobs) {
      throw new Halt(
        "limit",
        `The hook was stopped: it passed the playground's limit of ${LIMITS.jobs} background jobs at once.`,
      );
    }
    const { process } = this.current;
    const job: Job = { pid: this.newPid(), holds, deadline: Math.min(deadline, this.current.deadline), process };
    const run = async (): Promise<void> => {
      try {
        this.checkAlive();
        job.exitCode = await body();
      } catch (error) {
        job.exitCode = error instanceof Signal ? error.exitCode : 1;
        if (!(error instanceof Signal)) this.failure ??= error as Error;
      }
      this.wakeNext();
    };
    this.jobs.push(job);
    this.sleepers.push({ job, wakeAt: () => this.now, resume: () => void run() });
    return job;
  }

  private async suspend(wakeAt: () => number): Promise<void> {
    await new Promise<void>((resume) => {
      this.sleepers.push({ job: this.current, wakeAt, resume });
      this.wakeNext();
    });
    this.checkAlive();
  }

  private wakeNext(): void {
    const times = this.sleepers.map(({ job, wakeAt }) =>
      job.signal || this.failure ? this.now : Math.min(wakeAt(), job.deadline),
    );
    const time = Math.min(...times);
    const [sleeper] = this.sleepers.splice(times.indexOf(time), 1);
    if (!sleeper) return;
    this.now = Math.max(this.now, Math.min(time, this.deadline));
    this.current = sleeper.job;
    sleeper.resume();
  }

  private checkAlive(): void {
    if (this.failure) throw this.failure;
    if (this.now >= this.deadline) throw new Halt("timeout", "The hook ran out of time.");
    const { signal, deadline } = this.current;
    this.current.signal = undefined;
    if (signal) throw signal;
    if (this.now < deadline) return;
    this.current.deadline = Infinity;
    throw new Signal(SIGTERM, "job");
  }
}
