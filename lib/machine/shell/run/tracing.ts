import type { TracedCommand } from "../../types";
import { expandText } from "../expand/words";
import { textOf } from "../parameters";
import type { Shell } from "../shell";
import { parseTemplate } from "@/lib/shell/syntax/redirects";
import { Scanner } from "@/lib/shell/syntax/scanner";

/** Lists a command in the run's trace. The caller fills in its exit code. */
export function record(shell: Shell, text: string, line: number): TracedCommand {
  const traced: TracedCommand = { file: shell.source.file, line, text };
  shell.system.trace(traced);
  shell.place = traced;
  if (shell.runningTraps.length === 0) shell.commandText = text;
  return traced;
}

/** A line of `set -x`. */
export async function echoCommand(shell: Shell, text: string): Promise<void> {
  const { status, substitutionStatus } = shell;
  shell.options.delete("xtrace");
  const prompt = await expandText(
    shell,
    parseTemplate(new Scanner(textOf(shell, "PS4") ?? "", shell.dialect, shell.line)),
  );
  shell.options.add("xtrace");
  Object.assign(shell, { status, substitutionStatus });
  shell.printError(`${prompt.charAt(0).repeat(shell.bash ? shell.traceDepth - 1 : 0)}${prompt}${text}\n`);
}
