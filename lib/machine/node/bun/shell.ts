import { Buffer } from "buffer/index.js";
import { shellQuote } from "@/lib/shell/quote";
import { createSyncChildren } from "../modules/child-process";
import type { ChildOptions } from "../modules/child-request";
import type { Runtime } from "../runtime";

interface ShellOutput {
  exitCode: number | null;
  stdout: Buffer;
  stderr: Buffer;
  text(): string;
}

/** Joins a template into a command in which each value stays text, even between quotes. */
function commandOf(parts: readonly string[], values: unknown[]): string {
  let quote = "";
  const pieces = parts.map((part, index) => {
    for (const [mark] of part.matchAll(/\\.|["']/g))
      if (mark.length === 1 && (quote === "" || quote === mark)) quote = quote ? "" : mark;
    if (index >= values.length) return part;
    const words = [values[index]].flat().map((value) => shellQuote(String(value)));
    return part + quote + words.join(" ") + quote;
  });
  return pieces.join("");
}

/** Bun's `$`, whose language is a part of bash's. */
export function createShell(runtime: Runtime): object {
  function shell({ raw }: TemplateStringsArray, ...values: unknown[]): object {
    const options: ChildOptions = {};
    let [quiet, throws] = [false, true];
    let outcome: Promise<ShellOutput> | undefined;
    if (values.flat().some((value) => typeof value === "object" && value !== null))
      runtime.caveat("The playground's `$` takes only text and numbers as values, not files or buffers.");

    async function run(): Promise<ShellOutput> {
      const result = createSyncChildren(runtime).spawnSync("/bin/bash", ["-c", commandOf(raw, values)], options);
      if (result.error) throw result.error;
      const [stdout, stderr] = [Buffer.from(result.stdout ?? ""), Buffer.from(result.stderr ?? "")];
      const output = { exitCode: result.status, stdout, stderr, text: () => stdout.toString() };
      if (!quiet) for (const name of ["stdout", "stderr"] as const) runtime.guest.write(name, output[name]);
      if (throws && result.status !== 0)
        throw Object.assign(new Error(`Failed with exit code ${result.status}`), output);
      return runtime.partial("ShellOutput", output);
    }

    const start = (): Promise<ShellOutput> => (outcome ??= run());
    function changed(change: () => unknown): object {
      change();
      return command;
    }
    async function text(): Promise<string> {
      quiet = true;
      return (await start()).text();
    }
    const command: object = runtime.partial("$``", {
      quiet: () => changed(() => (quiet = true)),
      nothrow: () => changed(() => (throws = false)),
      cwd: (folder: string) => changed(() => (options.cwd = folder)),
      env: (variables: ChildOptions["env"]) => changed(() => (options.env = variables)),
      text,
      json: async () => JSON.parse(await text()) as unknown,
      then: (...handlers: Parameters<Promise<ShellOutput>["then"]>) => start().then(...handlers),
      catch: (handler: (error: unknown) => unknown) => start().catch(handler),
    });
    return command;
  }
  return runtime.partial("$", shell);
}
