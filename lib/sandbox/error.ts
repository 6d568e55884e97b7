export type SandboxFailure = "timeout" | "crash" | "download";

/** The sandbox gave no answer. The message is written for the user, and backticks mark code. */
export class SandboxError extends Error {
  override readonly name = "SandboxError";

  constructor(
    readonly reason: SandboxFailure,
    message: string,
  ) {
    super(message);
  }
}
