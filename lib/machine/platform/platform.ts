import type { PlatformBasics } from "./names";

export const words = (text: string): string[] => text.trim().split(/\s+/);

/** A kind of computer, as data. The machine's parts read this, and never ask which platform they are on. */
export interface Platform extends PlatformBasics {
  ignoresCase: boolean;
  /** What a hook's streams behave like. `/dev/stdin` cannot open a socket. */
  hookStreams: "socket" | "pipe";
  /** Set at login, beside HOME and USER. */
  variables: { PATH: string } & Record<string, string>;
  folders: string[];
  temporaryFolders: string[];
  /** Each link's path, and its target. */
  links: Record<string, string>;
  /** Given the name of every program that the playground has: each path, and the program that runs from it. */
  layOut(programs: string[]): Record<string, string>;
  /** Nobody can add a program to /bin or /usr/bin. */
  hasSealedSystem: boolean;
  /** Where a program that the user added lies. */
  addedPrograms: string;
  /** Programs that this kind of machine lacks for certain, each with what to write instead. */
  absent: Record<string, string | undefined>;
  /** Whether the words after the interpreter in a `#!` line are arguments of their own. */
  splitsShebang: boolean;
  /** Options that bash turns on when it is started as `sh`. */
  shOptions: string[];
  /** Whose `regcomp` reads the right side of `=~`. */
  regexLibrary: "gnu" | "apple";
  /** Whose `ps` and `pgrep` it has. Absent when they are not reproduced. */
  processTools?: "procps" | "bsd";
  /** The shell for a hook that names none, and the tool that Claude runs commands with. */
  shells: { forHooks: "sh" | "powershell"; forClaude: "Bash" | "PowerShell" };
  /** Bash ignores carriage returns in a script, and at the end of `$(…)`. */
  dropsReturns?: true;
  /** Programs that end the lines that they print with CRLF. */
  writesReturns?: string[];
  /** The interpreter that uv takes. */
  python: string;
  versions: { python: string; jq: string };
  identity: {
    /** By the option of `uname` that prints it. */
    uname: Record<"s" | "r" | "v" | "m" | "o" | "p", string>;
    /** Bash's OSTYPE and MACHTYPE. */
    osType: string;
    machineType: string;
    /** As Node and Python name the system, and as Node names the processor. */
    system: string;
    processor: string;
  };
}
