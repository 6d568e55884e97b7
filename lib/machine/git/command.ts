import { Failure, type OptionSpec } from "../programs/options";
import type { Call } from "../programs/utility";
import type { Repository } from "./repository";

/** `run` returns the exit code, or nothing for success. */
export type GitCommand = OptionSpec & { raw?: boolean } & (
    | { anywhere?: false; run(call: Call, repository: Repository): unknown }
    | { anywhere: true; run(call: Call, repository: Repository | undefined): unknown }
  );

export function notARepository(): Failure {
  return new Failure("not a git repository (or any of the parent directories): .git");
}

/** Progress that `-q` silences. git prints much of it on stderr. */
export function announce(call: Call, text: string, stream: "stdout" | "stderr" = "stdout"): void {
  if (!call.has("q")) call.process[stream].write(text);
}
