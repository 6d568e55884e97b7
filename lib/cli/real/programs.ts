import { existsSync, mkdtempSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { groupBy } from "@/lib/claude/group-by";
import { shellQuote } from "@/lib/shell/quote";
import type { ScriptedProgram } from "@/lib/machine/setup";
import type { Environment } from "@/lib/claude/environment";
import { asLines, scriptedWords } from "@/lib/machine/outside";
import { baseName } from "@/lib/machine/paths";

const REAL_PATH = process.env.PATH ?? "";
const FOLDERS = REAL_PATH.split(delimiter).filter((folder) => folder.startsWith("/") && existsSync(folder));

export const findProgram = (name: string): string | undefined =>
  FOLDERS.map((folder) => join(folder, name)).find((path) => existsSync(path));

/** Answers the scripted calls of one program, the longest match first, and hands the rest to the real one. */
function standIn(name: string, replies: ScriptedProgram[]): string {
  const cases = replies
    .toSorted((a, b) => b.command.length - a.command.length)
    .map((reply) => {
      const { exitCode, stdout, stderr, seconds = 0 } = reply;
      const words = ["", ...scriptedWords(reply).slice(1), ""].join(" ");
      return `${shellQuote(words)}*) sleep ${seconds}; printf %s ${shellQuote(asLines(stdout))}; printf %s ${shellQuote(asLines(stderr))} >&2; exit ${exitCode} ;;`;
    });
  return `#!/bin/sh\nPATH=${shellQuote(REAL_PATH)}\ncase " $* " in\n${cases.join("\n")}\nesac\nexec ${shellQuote(name)} "$@"\n`;
}

/** A PATH on which scripted programs answer as scripted, and uninstalled ones are not found. */
export function pathFor({ programs, uninstalled }: Environment, scratch: string): string {
  const bin = mkdtempSync(join(scratch, "bin-"));
  const throughNpx = programs.map((program) => ({ ...program, command: `npx ${program.command}` }));
  const scripted = groupBy([...programs, ...throughNpx], (program) => baseName(scriptedWords(program)[0] ?? ""));
  for (const [name, replies] of scripted) {
    if (/^\w[\w.+-]*$/.test(name) && !uninstalled.includes(name))
      writeFileSync(join(bin, name), standIn(name, replies), { mode: 0o755 });
  }
  if (uninstalled.length === 0) return bin + delimiter + REAL_PATH;
  const taken = new Set([...uninstalled, ...scripted.keys()]);
  for (const folder of FOLDERS) {
    for (const name of readdirSync(folder).filter((each) => !taken.has(each))) {
      symlinkSync(join(folder, name), join(bin, name));
      taken.add(name);
    }
  }
  return bin;
}
