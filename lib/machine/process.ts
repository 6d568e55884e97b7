import type { Scheduler } from "./scheduler";
import type { HttpReply, MachineSetup } from "./setup";
import type { Caveat, FileSystem, HttpRequest, Mishap, TracedCommand } from "./types";
import type { MetDifference } from "./platform/difference";

/** Bytes are consumed as they are read, so a second reader finds only what is left. */
export interface Input {
  /** Everything left, or at most `limit` bytes; empty at the end. */
  read(limit?: number): Uint8Array;
  /** Up to and including `delimiter`. */
  readUntil(delimiter: number): Uint8Array;
  /** Claude Code hands hooks sockets, which `/dev/stdin` and its like cannot open. */
  kind: "socket" | "pipe" | "file";
}

export interface Output {
  write(data: Uint8Array | string): void;
  kind: "socket" | "pipe" | "file";
  /** It is read by `$(…)`. */
  isSubstituted?: true;
}

/** An open file descriptor. */
export interface Descriptor {
  input?: Input;
  output?: Output;
}

export interface SpawnRequest {
  argv: string[];
  cwd: string;
  env: Record<string, string>;
  stdin: Input;
  stdout: Output;
  stderr: Output;
  /** Descriptors above 2, which `/dev/fd/N` opens. Inherited when absent. */
  descriptors?: ReadonlyMap<number, Descriptor>;
  /** Inherited when absent. */
  umask?: number;
  /** Runs a script that has no `#!` line; /bin/sh when absent. */
  fallbackShell?: string;
}

/** What a running program may ask of the machine. Any call may throw `Halt`, which must be let through. */
export interface System {
  fs: FileSystem;
  setup: MachineSetup;
  host: Host;
  /** Like execvp: PATH, run bits and shebangs. Rejects with an errno `code` when the program cannot start. */
  spawn(request: SpawnRequest): Promise<number>;
  /** The virtual clock, in milliseconds since 1970. */
  now(): number;
  sleep(milliseconds: number): void;
  trace(command: TracedCommand): void;
  /** Names the line that this process exits from. */
  exitAt(file: string, line: number): void;
  /** Without a place, the caveat goes to the line that is running. */
  caveat(caveat: Caveat): void;
  /** Placed like a caveat. */
  mishap(mishap: Mishap): void;
  /** Notes the request and gives its scripted reply. Nothing is sent, and waiting for the reply is up to the caller. */
  request(request: HttpRequest, place?: Pick<Caveat, "file" | "line">): HttpReply;
  /** Notes what works differently on another machine. Without a place, it goes to the line that is running. */
  differ(difference: MetDifference): void;
  /** Reports a program that a search of PATH missed, in case a real machine has it. `spawn` does this itself. */
  missing(argv: string[]): void;
  scheduler: Scheduler;
}

export interface Process extends SpawnRequest {
  umask: number;
  system: System;
}

/** Returns the exit code. */
export type Program = (process: Process) => number | Promise<number>;
export type Programs = Record<string, Program>;

/** Unwinds a program: the run's time is up, it would never end, it passed a limit, or a signal arrived. */
export class Halt extends Error {
  constructor(
    readonly reason: "timeout" | "runaway" | "limit" | "signal",
    message: string,
  ) {
    super(message);
  }

  get caveat(): Caveat | undefined {
    const { reason, message } = this;
    return reason === "runaway" || reason === "limit" ? { kind: reason, message } : undefined;
  }
}

export const SIGPIPE = 13;
export const SIGTERM = 15;

/** Ends the process that it arises in, or every process of a job. */
export class Signal extends Halt {
  constructor(
    readonly number: number,
    readonly ends: "process" | "job" = "process",
  ) {
    super("signal", `signal ${number}`);
  }

  get exitCode(): number {
    return 128 + this.number;
  }
}

export type RuntimeName = "python" | "node";

/** What differs between the browser's sandbox and Node. */
export interface Host {
  /** The bytes of a file named in `assets.ts`. */
  loadAsset(name: string): Promise<Uint8Array>;
  /** Python's memory after start-up, from the build. It saves seconds, but is too large for a page to download. */
  loadPythonImage?(): Promise<Uint8Array>;
  /** Interpreters are large, so each is loaded on first use. */
  loadRuntime(name: RuntimeName): Promise<Programs>;
}
