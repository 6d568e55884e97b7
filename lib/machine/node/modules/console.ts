import { toText } from "@/lib/shell/bytes";
import type { Runtime } from "../runtime";
import { format, formatInColour, inspect } from "./format";

export function createConsole({ guest, command, output, env }: Runtime): object {
  const counts = new Map<string, number>();
  const starts = new Map<string, number>();
  let indent = "";
  const word = /^(|[123]|true)$/.test(env.FORCE_COLOR ?? "0") ? formatInColour : format;

  const printer =
    (stream: "stdout" | "stderr") =>
    (...values: unknown[]): void =>
      void output[stream].write(`${indent}${word(...values).replaceAll("\n", `\n${indent}`)}\n`);
  const log = printer("stdout");
  const error = printer("stderr");

  async function* linesOfStdin(): AsyncGenerator<string> {
    yield* toText(guest.read()).split(/\r?\n/);
  }

  return {
    ...(command.launcher === "bun" && { [Symbol.asyncIterator]: linesOfStdin }),
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    dir: (value: unknown, options?: object) => log("%s", inspect(value, options)),
    trace: (...values: unknown[]) => error("Trace: %s", format(...values)),
    assert(holds: unknown, ...values: unknown[]) {
      if (!holds) error("Assertion failed%s", values.length > 0 ? `: ${format(...values)}` : "");
    },
    group(...values: unknown[]) {
      if (values.length > 0) log(...values);
      indent += "  ";
    },
    groupEnd: () => void (indent = indent.slice(2)),
    count(label = "default") {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      log("%s: %d", label, counts.get(label));
    },
    time: (label = "default") => void starts.set(label, guest.now()),
    timeEnd: (label = "default") => log("%s: %dms", label, guest.now() - (starts.get(label) ?? 0)),
  };
}
