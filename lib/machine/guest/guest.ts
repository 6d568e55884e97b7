import type { Process } from "@/lib/machine/process";
import type { HttpReply } from "@/lib/machine/setup";
import type { Caveat, FileSystem, HttpRequest, Mishap, TracedCommand } from "@/lib/machine/types";
import { Children, type ChildRequest, type ChildResult } from "./children";
import { Journal } from "./journal";

/** A system call is lighter than a shell command, which is one step. */
const STEPS_PER_CALL = 0.2;
/** A script that reads the clock this often in a row is waiting for it, so from then on each reading moves it. */
const BUSY_READINGS = 1000;

export interface Place {
  file?: string;
  line?: number;
}

export function networkCaveat(place: Place): Caveat {
  return { message: "The playground has no network, so this connection failed here. It may work for you.", ...place };
}

/** The machine as a Python or JavaScript program sees it: synchronous, and the same each time that it is replayed. */
export class Guest {
  readonly journal = new Journal();
  readonly fs: FileSystem;
  readonly pid: number;
  readonly parentPid: number;
  private readonly children: Children;
  private readonly startedAt: number;
  private readonly seed = Math.floor(Math.random() * 2 ** 32);
  private randomState = 0;
  private clock = 0;
  private readings = 0;

  constructor(readonly process: Process) {
    const { fs, now, scheduler } = process.system;
    this.children = new Children(process);
    this.startedAt = now();
    this.pid = scheduler.newPid();
    this.parentPid = scheduler.parentPid;
    this.fs = new Proxy(fs, {
      get:
        (_, method: keyof FileSystem) =>
        (...parameters: unknown[]) =>
          this.call(method, () => Reflect.apply(fs[method], fs, parameters)),
    });
  }

  /** See `Journal.play`. */
  run(attempt: () => void | Promise<void>): Promise<number> {
    return this.journal.play(() => {
      this.randomState = this.seed;
      this.clock = this.startedAt;
      this.readings = 0;
      return attempt();
    });
  }

  call<Value>(name: string, action: () => Value): Value {
    this.readings = 0;
    return this.journal.once(name, () => {
      this.process.system.scheduler.step(STEPS_PER_CALL);
      return action();
    });
  }

  /** Counts towards the limit past which a run is stopped. */
  step(): void {
    this.journal.once("step", () => this.process.system.scheduler.step());
  }

  read(limit?: number): Uint8Array {
    return this.call("stdin", () => this.process.stdin.read(limit));
  }

  write(stream: "stdout" | "stderr", data: Uint8Array | string): void {
    this.call(stream, () => this.process[stream].write(data));
  }

  /** Returns the umask as it was. */
  umask(mask?: number): number {
    return this.call("umask", () => {
      const before = this.process.umask;
      this.process.umask = (mask ?? before) & 0o777;
      return before;
    });
  }

  caveat(caveat: Caveat): void {
    this.call("caveat", () => this.process.system.caveat(caveat));
  }

  mishap(mishap: Mishap): void {
    this.call("mishap", () => this.process.system.mishap(mishap));
  }

  request(request: HttpRequest, place: Place): HttpReply {
    return this.call("request", () => this.process.system.request(request, place));
  }

  trace(command: TracedCommand): void {
    this.call("trace", () => this.process.system.trace(command));
  }

  exit(exitCode: number, { file, line }: Place = {}): never {
    if (file && line) this.call("exit", () => this.process.system.exitAt(file, line));
    return this.journal.exit(exitCode);
  }

  now(): number {
    const readings = this.readings + 1;
    if (readings > BUSY_READINGS) this.sleep(1);
    this.readings = readings;
    return this.clock;
  }

  /** Mulberry32, since a replay must draw the same numbers. */
  random(): number {
    let bits = (this.randomState = (this.randomState + 0x6d2b79f5) | 0);
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  fillRandom<Bytes extends Uint8Array>(bytes: Bytes): Bytes {
    for (let index = 0; index < bytes.length; index++) bytes[index] = this.random() * 256;
    return bytes;
  }

  sleep(milliseconds: number): void {
    const { system } = this.process;
    if (this.call("running", () => this.children.anyRunning)) return this.wait([], milliseconds);
    this.call("sleep", () => system.sleep(milliseconds));
    this.clock = this.call("now", system.now);
  }

  /** Returns the child's process id. */
  start(request: ChildRequest): number {
    return this.awaiting("start", () => this.children.start(request));
  }

  /** Waits until one of `pids` has ended, or the time is up. */
  wait(pids: number[], milliseconds = Infinity): void {
    if (!pids.some((pid) => this.result(pid))) this.awaiting("wait", () => this.children.wait(pids, milliseconds));
  }

  result(pid: number): ChildResult | undefined {
    return this.call("result", () => this.children.result(pid));
  }

  /** Ends the child unless it has ended. */
  kill(pid: number, signal: number): ChildResult {
    if (!this.result(pid)) this.awaiting("kill", () => this.children.kill(pid, signal));
    return this.result(pid) as ChildResult;
  }

  private awaiting<Value>(name: string, action: () => Promise<Value>): Value {
    const value = this.journal.awaiting(name, action);
    this.clock = this.call("now", this.process.system.now);
    return value;
  }
}
