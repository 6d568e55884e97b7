import type { Call } from "../programs/utility";
import type { Repository } from "./repository";

interface Unheeded {
  /** The first of these that is set counts. */
  keys: string[];
  /** The values that change what is printed. */
  values: RegExp;
  /** Options that overrule the setting, or that print nothing it changes. */
  unless: string[];
}

const ON = /^(true|yes|on|1)$/i;
const NAMES_ONLY = ["name-only", "name-status", "numstat", "shortstat", "quiet"];

/** Under `always`, git colours even what goes into a pipe. */
const colour = (area: string, ...plain: string[]): Unheeded => ({
  keys: [`color.${area}`, "color.ui"],
  values: /^always$/i,
  unless: ["color", "no-color", ...plain],
});
const flag = (key: string, ...unless: string[]): Unheeded => ({ keys: [key], values: ON, unless });

const HISTORY = [
  colour("diff", "format"),
  { keys: ["log.decorate"], values: /^(short|full|true|yes|on|1)$/i, unless: ["format", "decorate", "no-decorate"] },
  { keys: ["format.pretty"], values: /./, unless: ["format", "oneline"] },
  { keys: ["log.date"], values: /./, unless: ["date", "oneline"] },
];

/** By command, the settings that change the real output and not ours. */
const UNHEEDED: Record<string, Unheeded[]> = {
  branch: [colour("branch", "show-current", "format")],
  diff: [
    colour("diff", ...NAMES_ONLY),
    flag("diff.noprefix", "stat", ...NAMES_ONLY),
    flag("diff.mnemonicprefix", "stat", ...NAMES_ONLY),
    { keys: ["diff.external"], values: /./, unless: ["no-ext-diff", "stat", ...NAMES_ONLY] },
  ],
  grep: [colour("grep", "q"), flag("grep.linenumber", "n", "q", "l")],
  log: HISTORY,
  show: HISTORY,
  status: [
    colour("status", "porcelain", "z"),
    flag("status.short", "s", "porcelain", "z"),
    flag("status.branch", "b", "porcelain", "z"),
  ],
};

export function noteUnheededSettings(call: Call, repository: Repository): void {
  for (const { keys, values, unless } of UNHEEDED[call.name] ?? []) {
    if (call.has(...unless)) continue;
    const set = keys.map((key) => [key, repository.setting(key)]).find(([, value]) => value !== undefined);
    if (set && values.test(set[1] ?? ""))
      call.process.system.caveat({
        message: `The playground's \`git ${call.name}\` ignores \`${set.join("=")}\`, which changes what the real one prints.`,
      });
  }
}
