import type { Shell } from "./shell";

/** Unwinds to the end of the shell or subshell. No Error, since a stack trace would only cost time. */
export class Exit {
  constructor(readonly status: number) {}
}

export class Return {
  constructor(readonly status: number) {}
}

export class LoopJump {
  constructor(
    readonly kind: "break" | "continue",
    public levels: number,
  ) {}
}

/**
 * A fault, and how much bash gives up for it: the command, the rest of the top-level line, or the whole shell.
 * A fault in a `sum` is like one in a `line`, but `set -e` passes over it. Dash exits for all but the first.
 */
export class ShellError extends Error {
  reported = false;

  constructor(
    message: string,
    readonly ends: "command" | "sum" | "line" | "shell" = "command",
    readonly status?: number,
  ) {
    super(message);
  }
}

/** Gets the builtin's name put before its message. */
export class BuiltinError extends ShellError {
  constructor(message: string, status?: number, ends: ShellError["ends"] = "command") {
    super(message, ends, status);
  }
}

export function report(shell: Shell, error: ShellError): void {
  if (!error.reported) shell.complain(error.message);
  error.reported = true;
}
