import type { MachineEnvironment, MachineSetup, ScriptedProgram } from "./setup";
import { baseName } from "./paths";
import type { Caveat, Mishap } from "./types";

const POWERSHELL = /^(pwsh|powershell)(\.exe)?$/i;
const PACKAGE_RUNNER = /^(npx|bunx|pnpm( exec| dlx)?)( -y| --yes| --no-install)*$/;
const PROGRAM_NAME = /^[a-z][\w.+-]*$/i;
const SCRIPT_NAME = /\.(sh|bash|py|[cm]?[jt]s|rb|pl)$/;
const OTHER_LANGUAGE = /\.(py|[cm]?[jt]sx?|md)$/;
/** Where installers put programs. A missing path elsewhere is a missing script. */
const INSTALL_FOLDER =
  /^\/(usr|opt|s?bin|snap|Applications)\/|(^|\/)(node_modules\/\.|\.?venv\/|vendor\/|go\/|\.(?!claude)\w+\/)bin\//;
/** Bash's own words, which dash looks for as programs and finds on no machine. */
const BASH_WORDS = new Set(
  "source declare typeset let shopt mapfile readarray pushd popd dirs disown builtin function select caller compgen".split(
    " ",
  ),
);

/** Programs end their last line, and people who type a reply do not. */
export const asLines = (text = ""): string => (text === "" || text.endsWith("\n") ? text : `${text}\n`);

export function scriptedWords({ command }: ScriptedProgram): string[] {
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

/** A function that wraps the program of the same name does not count. */
function definesFunction({ files }: MachineSetup, name: string): boolean {
  const word = name.replace(/[.+]/g, "\\$&");
  const definition = new RegExp(`^[ \\t]*(function +${word}\\s*\\{|(function +)?${word} *\\(\\))`, "m");
  return Object.entries(files).some(
    ([path, { text }]) => !OTHER_LANGUAGE.test(path) && definition.test(text) && !text.includes(`command ${name}`),
  );
}

/** Undefined when a real machine would lack the program too. `mishaps` are those of the run so far. */
export function missingProgramCaveat(setup: MachineSetup, argv: string[], mishaps: Mishap[]): Caveat | undefined {
  const { uninstalled } = setup.environment;
  const [path = ""] = argv;
  const name = baseName(path);
  if (uninstalled.includes(name) || BASH_WORDS.has(name)) return undefined;
  if (POWERSHELL.test(name))
    return { message: "PowerShell is not run in the playground, so this verdict says nothing about the script." };
  if (!PROGRAM_NAME.test(name) || SCRIPT_NAME.test(name)) return undefined;
  if (path.includes("/") && !INSTALL_FOLDER.test(path)) return undefined;
  if (definesFunction(setup, name)) return undefined;
  const unsourced = path === name && mishaps.find(({ kind }) => kind === "unsourced");
  // Functions are named like this, and programs hardly ever.
  if (unsourced && /_|[a-z][A-Z]/.test(name)) return undefined;
  return {
    message: unsourced
      ? `${name} was not found. It may be a function of ${baseName(unsourced.subject)}, which could not be sourced, or a program that the playground lacks.`
      : `The playground has no ${name}, so it was not found here. If the name is right, your machine may have it: script its reply to see what happens then.`,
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
