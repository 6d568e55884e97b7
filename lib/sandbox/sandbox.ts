import { shortened } from "@/lib/claude/one-line";
import { LIMITS } from "@/lib/machine/limits";
import type { RuntimeName } from "@/lib/machine/process";
import { WORKER_BUNDLE } from "./bundles";
import { SandboxError } from "./error";
import { type Files, updateBetween } from "./file-updates";
import type { FromWorker, Task, ToWorker } from "./messages";
import { PAGE, type Enclosure, type Venue } from "./venue";

const TICK_MS = 100;
/** How long a task that is in another's way may run. Python is slow to start again, so it is given up less readily. */
const PATIENCE_MS = { light: 700, python: 2500 };
const START_UP_MS = 90_000;
const COMMAND_LENGTH = 120;

interface Running {
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

/** Thrown in place of an answer when a slow task was given up for the sake of another. */
export class Displaced extends Error {}

/** One frame and its worker. After any failure it is closed, and a new one takes its place. */
export class Sandbox {
  closed = false;
  private readonly frame: Enclosure;
  private readonly runtimes = new Set<RuntimeName>();
  private readonly assets = new Set<string>();
  private running: Running | undefined;
  private command: string | null = null;
  private sentFiles: Files = {};
  private downloads = 0;
  private startingUp = true;

  constructor(private readonly venue: Venue = PAGE) {
    const code = new Promise<Uint8Array>((resolve) => void this.fetch(WORKER_BUNDLE, resolve));
    // The port holds the replies until they can be checked.
    const listening = import("./replies").then(({ replySchema }) => {
      this.frame.port.onmessage = ({ data }) => {
        const reply = replySchema.safeParse(data);
        if (reply.success) this.receive(reply.data);
        else this.crash("it sent a reply that could not be read");
      };
    });
    listening.catch(() => this.crash("part of it could not be downloaded"));
    this.frame = venue.open(code, (message) => this.crash(message));
  }

  /** Runs one task at a time. While `isInTheWay` holds, the task is given little time. */
  async run(task: Task, isInTheWay: () => boolean): Promise<unknown> {
    let busyMs = 0;
    let startUpMs = 0;
    // Ticks are counted, so that a sleeping laptop or a busy page uses up none of a task's time.
    const watchdog = setInterval(() => {
      if (this.downloads > 0) return;
      if (this.startingUp) startUpMs += TICK_MS;
      else busyMs += TICK_MS;
      const patienceMs = this.runtimes.has("python") ? PATIENCE_MS.python : PATIENCE_MS.light;
      if (startUpMs > START_UP_MS) this.crash("it did not finish starting");
      else if (busyMs > LIMITS.realSeconds * 1000) this.close(new SandboxError("timeout", this.timeoutMessage(task)));
      else if (busyMs > patienceMs && isInTheWay()) this.close(new Displaced());
    }, TICK_MS);

    const unmark = this.venue.markRun?.(() => busyMs > PATIENCE_MS.python);
    try {
      return await new Promise((resolve, reject) => {
        this.running = { resolve, reject };
        this.sendTask(task);
      });
    } finally {
      unmark?.();
      clearInterval(watchdog);
      this.running = undefined;
    }
  }

  close(reason: Error = new Displaced()): void {
    if (this.closed) return;
    this.closed = true;
    this.frame.destroy();
    this.venue.showLoading?.(null);
    this.running?.reject(reason);
  }

  private send(message: ToWorker): void {
    this.frame.port.postMessage(message);
  }

  private sendTask(task: Task): void {
    if (!("workspace" in task)) return this.send({ type: "task", task, update: undefined });
    const { workspace } = task;
    const update = updateBetween(this.sentFiles, workspace.files);
    this.send({ type: "task", task: { ...task, workspace: { ...workspace, files: {} } } as Task, update });
    this.sentFiles = workspace.files;
  }

  private async fetch(name: string, deliver: (bytes: Uint8Array) => void): Promise<void> {
    // Waiting stops the task's clock, so each thing can be waited for only once.
    if (this.assets.has(name)) return;
    this.assets.add(name);
    this.downloads++;
    try {
      deliver(await this.venue.download(name));
    } catch (error) {
      this.close(error as SandboxError);
    } finally {
      this.downloads--;
    }
  }

  private receive(reply: FromWorker): void {
    switch (reply.type) {
      case "asset":
        return void this.fetch(reply.name, (bytes) => this.send({ type: "asset", name: reply.name, bytes }));
      case "loading":
        if (this.runtimes.has(reply.runtime)) return;
        this.runtimes.add(reply.runtime);
        this.startingUp = true;
        return this.venue.showLoading?.(reply.runtime);
      case "ready":
      case "loaded":
        this.startingUp = false;
        return this.venue.showLoading?.(null);
      case "running":
        this.command = reply.command;
        return;
      case "done":
        this.running?.resolve(reply.value);
        if (reply.spoiled) this.close();
        return;
      case "crashed":
        return this.crash(reply.message);
    }
  }

  private get culprit(): string | null {
    if (this.command === null) return null;
    const line = this.command.replaceAll(/[\s`]+/g, " ");
    return `\`${shortened(line, COMMAND_LENGTH)}\``;
  }

  private crash(cause: string): void {
    const during = this.culprit ? ` while running ${this.culprit}` : "";
    this.close(new SandboxError("crash", `The sandbox crashed${during}: ${cause}. Your work is untouched.`));
  }

  private timeoutMessage(task: Task): string {
    const stopped = `was stopped after ${LIMITS.realSeconds} seconds`;
    if (this.culprit) return `${this.culprit} ${stopped}. Look for an endless loop or a runaway regular expression.`;
    if (!("workspace" in task)) return `Reading the transcripts ${stopped} without progress.`;
    const work = task.kind === "problems" ? "The check for problems" : "The simulation";
    return `${work} ${stopped}, with no script running. Look for a runaway regular expression in a matcher.`;
  }
}
