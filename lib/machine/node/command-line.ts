export type Launcher = "node" | "bun" | "tsx";

export const NODE_VERSION = "20.20.2";
export const BUN_VERSION = "1.3.0";

export interface Command {
  launcher: Launcher;
  options: Map<string, string>;
  /** Code given with `-e` or `-p`. */
  inline?: string;
  /** Absent when the code is inline or on stdin. */
  script?: string;
  parameters: string[];
}

const INLINE = ["-e", "--eval", "-p", "--print", "-pe"];
const TAKES_VALUE = new Set([
  ...INLINE,
  "-r",
  "--require",
  "--import",
  "--loader",
  "--input-type",
  "--env-file",
  "--tsconfig",
]);

export function readCommand(launcher: Launcher, argv: string[]): Command {
  const words = argv.slice(1);
  const options = new Map<string, string>();
  let subcommand = launcher === "bun" ? "run" : undefined;
  for (let word = words[0]; word !== undefined && word !== "-"; word = words[0]) {
    if (word !== subcommand && !word.startsWith("-")) break;
    words.shift();
    if (word === "--") break;
    if (word === subcommand) subcommand = undefined;
    const [name = "", value] = word.split(/=(.*)/s);
    const next = words[0];
    const takesNext = TAKES_VALUE.has(name) && next !== "-e";
    options.set(name, value ?? (takesNext ? words.shift() : "") ?? "");
  }

  const inline = INLINE.map((name) => options.get(name)).find((code) => code !== undefined);
  const script = inline === undefined && words[0] !== "-" ? words.shift() : undefined;
  // tsx is as often loaded into Node as it is started by name.
  const loadsTsx = ["--import", "--loader", "-r"].some((name) => /^tsx\b/.test(options.get(name) ?? ""));
  return { launcher: loadsTsx ? "tsx" : launcher, options, inline, script, parameters: words };
}
