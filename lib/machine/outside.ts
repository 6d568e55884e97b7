import type { MachineEnvironment, ScriptedProgram } from "./setup";
import { baseName } from "./paths";
import type { Caveat } from "./types";

const POWERSHELL = /^(pwsh|powershell)(\.exe)?$/i;
const PACKAGE_RUNNER = /^(npx|bunx|pnpm( exec| dlx)?)( -y| --yes| --no-install)*$/;
const PROGRAM_NAME = /^[a-z][\w.+-]*$/i;
const SCRIPT_NAME = /\.(sh|bash|py|[cm]?[jt]s|rb|pl)$/;
/** Where installers put programs. A missing path elsewhere is a missing script. */
const INSTALL_FOLDER =
  /^\/(usr|opt|s?bin|snap|Applications)\/|(^|\/)(node_modules\/\.|\.?venv\/|vendor\/|go\/|\.(?!claude)\w+\/)bin\//;
/** Bash's own words, which dash looks for as programs and finds on no machine. */
const BASH_WORDS = new Set(
  "source declare typeset let shopt mapfile readarray pushd popd dirs disown builtin function select caller compgen".split(
    " ",
  ),
);

function scriptedWords({ command }: ScriptedProgram): string[] {
  return command.trim().split(/\s+/);
}

export function scriptedNames({ programs }: MachineEnvironment): string[] {
  return programs.map((program) => baseName(scriptedWords(program)[0] ?? ""));
}

/** `npx tsx hook.ts` and its like only start tsx, which the machine has. */
export function withoutPackageRunner({ uninstalled }: MachineEnvironment, argv: string[]): string[] | undefined {
  const at = argv.indexOf("tsx");
  if (at < 1 || uninstalled.includes(argv[0] ?? "")) return undefined;
  return PACKAGE_RUNNER.test(argv.slice(0, at).join(" ")) ? argv.slice(at) : undefined;
}

/** The scripted reply with the most leading words in common with `argv`. */
export function scriptedReply(
  { programs, uninstalled }: MachineEnvironment,
  argv: string[],
): ScriptedProgram | undefined {
  const [name = ""] = argv;
  if (uninstalled.includes(baseName(name))) return undefined;
  const line = argv.join(" ");
  return programs
    .filter((program) => {
      const words = `${scriptedWords(program).join(" ")} `;
      const lines = [line, baseName(name) + line.slice(name.length)];
      return lines.some((text) => `${text} `.replace(/\s+/g, " ").startsWith(words));
    })
    .sort((a, b) => b.command.length - a.command.length)[0];
}

/** Undefined when a real machine would lack the program too. */
export function missingProgramCaveat({ uninstalled }: MachineEnvironment, argv: string[]): Caveat | undefined {
  const [path = ""] = argv;
  const name = baseName(path);
  if (uninstalled.includes(name) || BASH_WORDS.has(name)) return undefined;
  if (POWERSHELL.test(name))
    return { message: "PowerShell is not run in the playground, so this verdict says nothing about the script." };
  if (!PROGRAM_NAME.test(name) || SCRIPT_NAME.test(name)) return undefined;
  if (path.includes("/") && !INSTALL_FOLDER.test(path)) return undefined;
  return {
    message: `The playground has no ${name}, so it was not found here. Your machine may have it: script its reply to see what happens then.`,
    program: argv,
  };
}

/** For a path that was not found. */
export function missingFileCaveat(path: string): Caveat | undefined {
  if (!/^\/(etc|proc|sys)\/(?!claude-code)/.test(path)) return undefined;
  return {
    message: `The playground has no ${path}, which your machine may have. Add the file to see what happens then.`,
  };
}
