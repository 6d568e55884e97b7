import type { ChildResult } from "@/lib/machine/guest/children";
import type { Guest } from "@/lib/machine/guest/guest";
import type { Engine } from "./engine";

type Task = () => unknown;

export interface Waiter {
  /** Whether the process stays alive for it. */
  referenced: boolean;
}

export interface Timer extends Waiter {
  dueAt: number;
  fire: Task;
}

export interface ChildWatch extends Waiter {
  ended(result: ChildResult): void;
}

/** Node's event loop on the virtual clock. */
export class EventLoop {
  readonly timers = new Set<Timer>();
  readonly children = new Map<number, ChildWatch>();
  /** Children that have been asked for and may not have started yet. They outlive even `process.exit`. */
  readonly beforeExit: Task[] = [];
  onError: (error: unknown) => void = () => undefined;
  onRejection: (reason: unknown) => void = () => undefined;
  private readonly ticks: Task[] = [];
  private readonly tasks: Task[] = [];

  constructor(private readonly guest: Guest) {}

  nextTick(task: Task): void {
    this.ticks.push(task);
  }

  /** Runs `task` as the completion of some input or output, which takes no time. */
  defer(task: Task): void {
    this.tasks.push(task);
  }

  guarded(task: Task): void {
    try {
      task();
    } catch (error) {
      if (this.guest.journal.stopped) throw error;
      this.onError(error);
    }
  }

  /** Returns when nothing is left that keeps the process alive. */
  async run(engine: Engine): Promise<void> {
    for (let task = this.nextTask(); task; task = this.nextTask()) {
      this.guarded(task);
      do {
        for (let tick = this.ticks.shift(); tick; tick = this.ticks.shift()) this.guarded(tick);
        await engine.settle();
        for (const reason of engine.rejections.splice(0)) this.guarded(() => this.onRejection(reason));
      } while (this.ticks.length > 0);
    }
  }

  private nextTask(): Task | undefined {
    for (;;) {
      // Counted as a step, so that a loop which never empties is stopped.
      this.guest.step();
      let timer: Timer | undefined;
      for (const other of this.timers) if (!timer || other.dueAt < timer.dueAt) timer = other;
      const delay = timer ? timer.dueAt - this.guest.now() : Infinity;
      if (timer && delay <= 0) return timer.fire;
      if (this.tasks.length > 0) return this.tasks.shift();

      for (const [pid, watch] of this.children) {
        const result = this.guest.result(pid);
        if (result && watch.referenced && this.children.delete(pid)) return () => watch.ended(result);
      }
      if (![...this.timers, ...this.children.values()].some(({ referenced }) => referenced)) return undefined;
      const pids = [...this.children].flatMap(([pid, { referenced }]) => (referenced ? pid : []));
      if (pids.length > 0) this.guest.wait(pids, delay);
      else this.guest.sleep(delay);
    }
  }
}
