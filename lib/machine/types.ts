import type { MetDifference } from "./platform/difference";

export interface FileStat {
  kind: "file" | "directory" | "symlink";
  mode: number;
  size: number;
  modifiedMs: number;
  /** Set for what is read and written like a file but is none, such as /dev/null. */
  special?: "device" | "pipe" | "socket";
  /** Owned by root, so the owner's bits of `mode` do not apply. */
  rootOwned?: boolean;
}

/** Paths are absolute. A failure throws an Error whose `code` is the errno name, such as ENOENT. */
export interface FileSystem {
  read(path: string): Uint8Array;
  readText(path: string): string;
  write(path: string, content: Uint8Array | string, options?: { append?: boolean; mode?: number }): void;
  /** Undefined when nothing is there. */
  stat(path: string, options?: { followLinks?: boolean }): FileStat | undefined;
  list(path: string): string[];
  makeDirectory(path: string, options?: { recursive?: boolean }): void;
  remove(path: string, options?: { recursive?: boolean }): void;
  rename(from: string, to: string): void;
  chmod(path: string, mode: number): void;
  touch(path: string, modifiedMs: number): void;
  symlink(target: string, path: string): void;
  readLink(path: string): string;
  realPath(path: string): string;
}

/** Why a run may go otherwise on a real machine. None of the kinds clears the script of blame. */
export interface Caveat {
  /**
   * `runaway`: the script did not stop by itself. `limit`: we stopped it, so its ending says nothing.
   * `race`: it depends on which of two things happens first.
   * Absent: it needed something that the playground lacks, and whether a real machine has that is not known.
   */
  kind?: "runaway" | "limit" | "race";
  message: string;
  /** An absolute path on the machine. */
  file?: string;
  line?: number;
  /** The outside program's command line, when scripting its reply would close the gap. */
  program?: string[];
  /** The URL, when scripting its reply would close the gap. */
  url?: string;
}

/** Something that went wrong for a script, as it would on any machine with these files. */
export interface Mishap {
  /** A file that was not there to source or to open, or output that was lost on exit. */
  kind: "unsourced" | "unopened" | "unflushed";
  /** The file's absolute path, or the stream's name. */
  subject: string;
  /** Where it happened; absent for an inline command. */
  file?: string;
  line?: number;
}

export interface HttpRequest {
  method: string;
  url: string;
  headers: Record<string, string>;
  body: string;
}

export interface TracedCommand {
  /** An absolute path on the machine; absent for an inline command. */
  file?: string;
  line: number;
  text: string;
  exitCode?: number;
}

export interface ProgramCall {
  argv: string[];
  exitCode: number;
  scripted: boolean;
}

export interface FileChange {
  path: string;
  /** Absent when the file was created. */
  before?: string;
  /** Absent when the file was deleted. */
  after?: string;
}

export interface RunRequest {
  /** Executed directly; for the shell form, `["/bin/sh", "-c", command]`. */
  argv: string[];
  cwd: string;
  /** Laid over the machine's login environment (HOME, PATH, USER, LANG, SHELL and the user's variables). */
  env: Record<string, string>;
  stdin: string;
  /** On the virtual clock. */
  timeoutSeconds: number;
  /** A file whose first reading is to be reported. */
  watched?: string;
}

export interface RunResult {
  exitCode: number;
  stdout: string;
  stderr: string;
  /** On the virtual clock. */
  seconds: number;
  timedOut: boolean;
  /** The errno name when `argv[0]` could not be started at all. */
  spawnError?: string;
  commands: TracedCommand[];
  /** The line that decided the exit code. */
  exitedAt?: { file: string; line: number };
  programCalls: ProgramCall[];
  changedFiles: FileChange[];
  caveats: Caveat[];
  /** Only a virtual machine sees these. */
  mishaps?: Mishap[];
  /** What the script would have sent. */
  requests?: HttpRequest[];
  /** What the run met that works differently on another machine. A real machine does not say. */
  differences?: MetDifference[];
  /** How far into the run the request's `watched` file was first read, and where. */
  watchedRead?: { seconds: number; file?: string; line?: number };
}

export interface Machine {
  /** Nothing that runs here reaches a real disk or network. */
  virtual: true;
  fs: FileSystem;
  /** One run at a time. Parallel hooks are run in turn and ordered by `seconds`. */
  run(request: RunRequest): Promise<RunResult>;
  /** A copy of the machine as it stands between runs, at no cost. Neither sees what the other does afterwards. */
  fork(): Machine;
}
