import { CommanderError } from "commander";
import { InputError } from "@/lib/claude/input-error";
import { SandboxError } from "@/lib/sandbox/error";
import { endChildren } from "./confined/child";
import { EXIT, type ExitCode } from "./exit";
import { createProgram } from "./program";
import { paint, printJson, say } from "./terminal/print";

// As when `head` has read enough.
process.stdout.on("error", () => {});

function report(error: unknown, wantsJson: boolean): ExitCode {
  if (error instanceof CommanderError && error.exitCode === 0) return EXIT.ok;
  const isSystemError = error instanceof Error && "syscall" in error;
  const isExpected = error instanceof InputError || error instanceof SandboxError || error instanceof CommanderError;
  if (!isExpected && !isSystemError) throw error;
  // Commander has printed its own.
  if (!(error instanceof CommanderError)) say(paint("red", "error"), `: ${error.message}`);
  if (wantsJson) printJson({ error: error.message });
  return error instanceof SandboxError && error.reason !== "download" ? EXIT.failed : EXIT.wrongUse;
}

export async function main(args: string[]): Promise<void> {
  try {
    await createProgram((code) => (process.exitCode = code)).parseAsync(args, { from: "user" });
  } catch (error) {
    process.exitCode = report(error, args.includes("--json"));
  } finally {
    endChildren();
  }
}
