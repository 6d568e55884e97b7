import { withDevices } from "../fs/devices";
import { SystemError } from "../fs/errors";
import { absolutePath, onDisk } from "../paths";
import { LIMITS } from "../limits";
import type { Descriptor, Input, Output, Process, System } from "../process";
import type { Job } from "../scheduler";
import { inputFrom } from "../streams";
import type { FileSystem } from "../types";
import { encode } from "@/lib/shell/escapes";
import type { Command, Dialect } from "@/lib/shell/syntax/ast";
import { Variables } from "./variables";
import type { Platform } from "../platform/platform";
import { platformOf } from "../platform/platforms";
import { BASH_5, type BashRelease } from "./release";

export interface Source {
  /** As error messages and BASH_SOURCE give it; absent for `-c` and stdin. */
  name?: string;
  /** The absolute path. */
  file?: string;
}

export interface ShellFunction {
  body: Command;
  source: Source;
  exported?: boolean;
}

/** A running function or sourced file, and where it was called from. */
export interface Frame {
  name: string;
  caller: Source;
  line: number;
}

interface Trap {
  text: string;
  source: Source;
  line: number;
}

/** What a shell has in common with its subshells. */
interface Family {
  pid: number;
  startedAt: number;
  /** The letter in `$-` for where the script came from. */
  origin: "c" | "s" | "";
  /** Sent by `kill $$`, and taken by the main shell after its current command. */
  signal?: number;
}

const CLOSED: Output = {
  kind: "file",
  write() {
    throw new SystemError("EBADF");
  },
};

/** The whole state of one shell or subshell. */
export class Shell {
  readonly system: System;
  readonly family: Family;
  /** Dash has the newest, so that it lacks nothing by age. */
  release: BashRelease = BASH_5;
  variables = new Variables();
  functions = new Map<string, ShellFunction>();
  /** The long names of both `set -o` and `shopt`. */
  options = new Set<string>();
  traps = new Map<string, Trap>();
  descriptors: Map<number, Descriptor>;
  cwd: string;
  folderStack: string[] = [];
  umask: number;
  positional: string[] = [];
  frames: Frame[] = [];
  source: Source = {};
  line = 0;
  /** With the `$?` and call depth that each interrupted. */
  runningTraps: { name: string; status: number; lineShift: number; depth: number }[] = [];
  /** The last command to run, as written, and its place. */
  commandText = "";
  place: { file?: string; line: number } = { line: 0 };
  lastArgument = "";
  status = 0;
  pipeStatus = [0];
  /** Of the last `$(...)` in the current command. */
  substitutionStatus: number | undefined;
  /** Inside a condition, where a failure does not trip `set -e`. */
  tested = false;
  loopDepth = 0;
  /** The loops around the calls of the running function. */
  callersLoops = 0;
  callDepth = 0;
  subshellDepth = 0;
  traceDepth = 1;
  pid: number;
  jobs: Job[] = [];
  /** A subshell can list these, but not wait for them. */
  parentJobs: Job[] = [];
  lastJobPid: number | undefined;
  /** Process substitutions that are still open, with what to do on closing each. */
  substitutions: { number: number; output?: Output; finish: () => Promise<void> }[] = [];
  /** How far `getopts` is into a cluster such as `-abc`. */
  optionOffset = 0;

  constructor(
    private readonly process: Process,
    readonly dialect: Dialect,
    public name: string,
    family?: Family,
  ) {
    const { system, stdin, stdout, stderr } = process;
    this.system = system;
    this.cwd = process.cwd;
    this.umask = process.umask;
    this.pid = system.scheduler.newPid();
    this.family = family ?? { pid: this.pid, startedAt: system.now(), origin: "" };
    this.descriptors = new Map(process.descriptors);
    this.descriptors.set(0, { input: stdin }).set(1, { output: stdout }).set(2, { output: stderr });
  }

  get bash(): boolean {
    return this.dialect === "bash";
  }

  /** Dash, or bash started as `sh`. */
  get posix(): boolean {
    return !this.bash || this.options.has("posix");
  }

  get platform(): Platform {
    return platformOf(this.system.setup.environment);
  }

  get fs(): FileSystem {
    return withDevices(this.system.fs, (number) => this.descriptors.get(number));
  }

  get stdin(): Input {
    return this.descriptors.get(0)?.input ?? inputFrom("");
  }

  get stdinRedirected(): boolean {
    return this.stdin !== this.process.stdin;
  }

  get stdout(): Output {
    return this.descriptors.get(1)?.output ?? CLOSED;
  }

  path(path: string): string {
    return absolutePath(this.cwd, onDisk(path, this.system.setup.environment));
  }

  print(text: string): void {
    if (text) this.stdout.write(encode(text));
  }

  printError(text: string): void {
    this.descriptors.get(2)?.output?.write(encode(text));
  }

  /** Prints an error in the shell's own name. */
  complain(message: string): void {
    const place = this.bash ? `${this.source.name ?? this.name}: line ${this.line}` : `${this.name}: ${this.line}`;
    this.printError(`${this.line === 0 && this.bash ? this.name : place}: ${message}\n`);
  }

  caveat(message: string): void {
    this.system.caveat({ message, file: this.source.file, line: this.line });
  }

  unsupported(feature: string): void {
    this.caveat(`The playground's shell does not reproduce ${feature}.`);
  }

  /** LINENO, which in a trap counts from the line that set it off. */
  get reportedLine(): number {
    const trap = this.runningTraps.at(-1);
    return trap?.depth === this.frames.length ? this.line + trap.lineShift : this.line;
  }

  holds(output: Output): boolean {
    return [...this.descriptors.values()].some((descriptor) => descriptor.output === output);
  }

  fork(concurrent = false): Shell {
    this.system.scheduler.step(concurrent ? LIMITS.stepsPerProgram : LIMITS.stepsPerSubshell);
    const child = new Shell(this.process, this.dialect, this.name, this.family);
    const inherits = ([name, { text }]: [string, Trap]): boolean =>
      text === "" || (name === "ERR" && this.options.has("errtrace"));
    return Object.assign(child, this, {
      pid: child.pid,
      variables: this.variables.fork(concurrent),
      functions: new Map(this.functions),
      options: new Set(this.options),
      traps: new Map([...this.traps].filter(inherits)),
      descriptors: new Map(this.descriptors),
      frames: [...this.frames],
      subshellDepth: this.subshellDepth + 1,
      parentJobs: this.bash ? this.jobs : [],
      jobs: [],
      substitutions: [],
    });
  }
}
