import { baseName } from "@/lib/machine/paths";
import type { Command } from "@/lib/shell/parse";
import { assignmentsIn, wordsAsText, type Script } from "./script";

const ASKS_SYSTEM =
  /\b(uname|sw_vers|OSTYPE|MACHTYPE|MSYSTEM|BASH_VERSINFO|BASH_VERSION|WSL_DISTRO_NAME)\b|\/proc\/version/;

/** A longer function does other work too, so calling it is no question about the system. */
const LONGEST_PROBE = 400;

/** The programs that the script looks for, asks for their version, or defines itself. */
export function probedIn(command: Command): string[] {
  if (command.type === "function") return [command.name];
  const [program = "", ...args] = wordsAsText(command);
  if (args.includes("--version") || args.includes("--help")) return [program];
  const looksUp = /^(which|type|hash)$/.test(program) || (program === "command" && /^-[vV]$/.test(args[0] ?? ""));
  const isOwnProbe = /^_?(has|have|exists|require|need)|_?(exists|available|installed)$/.test(program);
  const testsPath = /^(\[|test)$/.test(program) && args.includes("-x");
  return looksUp || isOwnProbe || testsPath ? args.map(baseName) : [];
}

/** Knows the variables and functions of a script whose value depends on the system. */
export class SystemQuestions {
  private readonly names = new Set<string>();

  constructor({ commands }: Script) {
    for (const command of commands) {
      if (
        command.type === "function" &&
        command.end - command.start < LONGEST_PROBE &&
        ASKS_SYSTEM.test(command.body.text)
      )
        this.names.add(command.name);
      for (const { name, value } of assignmentsIn(command)) if (this.areAskedIn(value.text)) this.names.add(name);
    }
  }

  areAskedIn(text: string): boolean {
    return ASKS_SYSTEM.test(text) || text.split(/\W+/).some((word) => this.names.has(word));
  }

  /** For commands that run on some systems only: what they set is an answer too. */
  learnFrom(commands: Command[]): void {
    for (const { name } of commands.flatMap(assignmentsIn)) this.names.add(name);
  }
}
