import { asSystemError, SystemError, type Errno } from "@/lib/machine/fs/errors";
import { Signal, type Output, type Process } from "@/lib/machine/process";
import type { Job } from "@/lib/machine/scheduler";
import { Capture, DISCARD, inputFrom } from "@/lib/machine/streams";

/** How often, on the virtual clock, a wait with a time limit looks at its children. */
const POLL_MS = 5;

/** Where a child's output goes: to the parent, nowhere, one of the parent's own streams, or the end of a file. */
export type Sink = "pipe" | "null" | "stdout" | "stderr" | { path: string };

export interface ChildRequest {
  argv: string[];
  cwd: string;
  env: Record<string, string>;
  /** Without it, the child reads what the parent has left unread. */
  input?: Uint8Array;
  stdout: Sink;
  /** "merge" follows stdout. */
  stderr: Sink | "merge";
}

export interface ChildResult {
  exitCode: number;
  /** The signal that the parent ended it with. */
  signal?: number;
  /** Why it could not start. */
  errno?: Errno;
  stdout: Uint8Array;
  stderr: Uint8Array;
}

interface Child {
  job: Job;
  signal?: number;
  errno?: Errno;
  stdout: Output;
  stderr: Output;
}

const captured = (output: Output): Uint8Array => (output instanceof Capture ? output.bytes() : new Uint8Array(0));

/** The programs that one script has started, each a job beside it. */
export class Children {
  private readonly children = new Map<number, Child>();

  constructor(private readonly parent: Process) {}

  get anyRunning(): boolean {
    return [...this.children.values()].some(({ job }) => job.exitCode === undefined);
  }

  /** Lets the child run until it ends or waits, and returns its process id. */
  async start({ argv, cwd, env, input, ...sinks }: ChildRequest): Promise<number> {
    const { system } = this.parent;
    const stdin = input ? inputFrom(input) : this.parent.stdin;
    const stdout = this.open(sinks.stdout);
    const stderr = sinks.stderr === "merge" ? stdout : this.open(sinks.stderr);
    const run = async (): Promise<number> => {
      try {
        if (system.fs.stat(cwd)?.kind !== "directory") throw new SystemError("ENOENT", cwd);
        const exitCode = await system.spawn({ argv, cwd, env, stdin, stdout, stderr });
        for (const output of [child.stdout, child.stderr]) {
          if (output !== DISCARD) await system.scheduler.untilClosed(output);
        }
        return exitCode;
      } catch (error) {
        child.errno = asSystemError(error).code;
        return 127;
      }
    };
    const child: Child = {
      job: system.scheduler.start(run, (output) => output === stdout || output === stderr),
      stdout: sinks.stdout === "pipe" ? stdout : DISCARD,
      stderr: sinks.stderr === "pipe" ? stderr : DISCARD,
    };
    this.children.set(child.job.pid, child);
    await system.scheduler.sleep(0);
    return child.job.pid;
  }

  /** Undefined while it runs. */
  result(pid: number): ChildResult | undefined {
    const child = this.children.get(pid);
    if (child?.job.exitCode === undefined) return undefined;
    const { job, signal, errno, stdout, stderr } = child;
    return { exitCode: job.exitCode ?? 0, signal, errno, stdout: captured(stdout), stderr: captured(stderr) };
  }

  /** Waits until one of `pids` has ended, or the time is up. */
  async wait(pids: number[], milliseconds: number): Promise<void> {
    const { scheduler } = this.parent.system;
    const ended = (): boolean => pids.some((pid) => this.result(pid));
    if (milliseconds === Infinity) return scheduler.until(ended);
    if (pids.length === 0) return scheduler.sleep(milliseconds);
    const deadline = scheduler.now + milliseconds;
    while (!ended() && scheduler.now < deadline) await scheduler.sleep(Math.min(POLL_MS, deadline - scheduler.now));
  }

  async kill(pid: number, signal: number): Promise<void> {
    const child = this.children.get(pid);
    if (!child || child.job.exitCode !== undefined) return;
    child.signal = signal;
    child.job.signal = new Signal(signal);
    await this.wait([pid], Infinity);
  }

  private open(sink: Sink): Output {
    if (sink === "pipe") return new Capture();
    if (sink === "null") return DISCARD;
    if (typeof sink === "string") return this.parent[sink];
    return { kind: "file", write: (data) => this.parent.system.fs.write(sink.path, data, { append: true }) };
  }
}
