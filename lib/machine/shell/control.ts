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
 * Dash exits for the last two alike.
 */
export class ShellError extends Error {
  reported = false;

  constructor(
    message: string,
    readonly ends: "command" | "line" | "shell" = "command",
    readonly status?: number,
  ) {
    super(message);
  }
}

export function report(shell: Shell, error: ShellError): void {
  if (!error.reported) shell.complain(error.message);
  error.reported = true;
}
