import type { Place } from "@/lib/machine/guest/guest";
import { tidyStacks } from "./call-stack";
import { NODE_VERSION } from "./command-line";
import { BadSyntax } from "./loader/parse";
import { inspect } from "./modules/format";
import type { Runtime } from "./runtime";

const MODULE_SCOPE_HINT = /^(require|module|exports|__dirname|__filename) is not defined$/;

/** Prints a crash as Node does: the place, its line, then the error. Returns the place. */
export function reportUncaught({ guest, stack, command }: Runtime, error: unknown): Place {
  const place = BadSyntax.placeOf(error) ?? stack.place(error);
  const { file, line } = place;
  const source = file && line && guest.fs.stat(file) ? guest.fs.readText(file).split(/\r?\n/)[line - 1] : undefined;
  const heading = source === undefined ? "" : `${file}:${line}\n${source}\n${source.replace(/\S.*/, "^")}\n\n`;

  let description = typeof error === "string" ? error : inspect(error);
  if (error instanceof Error) {
    const code: unknown = Reflect.get(error, "code");
    const name = typeof code === "string" && code.startsWith("ERR_") ? `${error.name} [${code}]` : error.name;
    const hint = MODULE_SCOPE_HINT.test(error.message) ? " in ES module scope" : "";
    const advice = hint && error.message.startsWith("require") ? ", you can use import instead" : "";
    // The frames come from the stack alone, since in Firefox it does not begin with the message.
    const frames = tidyStacks(`\n${String(error.stack)}`).match(/^ {4}at (.* \()?\/.*:\d+\)?$/gm) ?? [];
    const ours = frames.filter((frame) => !/:\d+:\d+\)?$/.test(frame));
    description = [`${name}: ${error.message}${hint}${advice}`, ...ours].join("\n");
  }
  const footer = command.launcher === "bun" ? "" : `\nNode.js v${NODE_VERSION}\n`;
  guest.write("stderr", `${heading}${description}\n${footer}`);
  return place;
}
