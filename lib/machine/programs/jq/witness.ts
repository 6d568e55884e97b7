import { asSystemError } from "../../fs/errors";
import { isDevice } from "../../guest/files";
import type { Process } from "../../process";
import type { FileSystem } from "../../types";

/** Unlike UTF-8, this gives different bytes different text. */
const byteText = new TextDecoder("latin1");

export interface Question {
  call: "stat" | "read";
  path: string;
  answer: string;
}

/** What jq can learn from that call. */
export function ask(fs: FileSystem, { call, path }: Omit<Question, "answer">): string {
  if (call === "stat") return fs.stat(path)?.kind ?? "absent";
  try {
    return `bytes ${byteText.decode(fs.read(path))}`;
  } catch (error) {
    return asSystemError(error).code;
  }
}

/** Notes all that jq learns from the machine until its filter is compiled. */
export class Witness {
  readonly questions: Question[] = [];
  /** False once jq has done something that cannot be checked or done again, such as reading a pipe. */
  repeatable = true;
  /** The process that jq must be given. */
  readonly process: Process;

  constructor(private readonly real: Process) {
    const { stdin, stdout, stderr, system } = real;
    const fs: FileSystem = {
      ...system.fs,
      stat: (path) => this.asked("stat", path).stat(path),
      read: (path) => this.asked("read", path).read(path),
    };
    this.process = {
      ...real,
      stdin: {
        kind: stdin.kind,
        read: (limit) => this.once(stdin).read(limit),
        readUntil: (delimiter) => this.once(stdin).readUntil(delimiter),
      },
      stdout: { kind: stdout.kind, write: (data) => this.once(stdout).write(data) },
      stderr: { kind: stderr.kind, write: (data) => this.once(stderr).write(data) },
      system: { ...system, fs, now: () => this.once(system).now() },
    };
  }

  stop(): void {
    this.repeatable = false;
  }

  private asked(call: Question["call"], path: string): FileSystem {
    const { fs } = this.real.system;
    if (!this.repeatable) return fs;
    if (isDevice(path)) this.stop();
    else this.questions.push({ call, path, answer: ask(fs, { call, path }) });
    return fs;
  }

  private once<Target>(target: Target): Target {
    this.stop();
    return target;
  }
}
