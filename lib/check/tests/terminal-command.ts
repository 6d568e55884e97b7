import type { EventStep, HookLaunch } from "@/lib/claude/session/trace";
import { shellQuote } from "@/lib/shell/quote";
import type { Workspace } from "@/lib/workspace/format";
import { diskPath, homeOf } from "@/lib/machine/paths";

type Variable = [written: string, name: string];

/** Claude Code's own state, for which the hook gets a scratch place. */
const SCRATCH = [
  { given: "CLAUDE_ENV_FILE", name: "hook_env_file", maker: "mktemp" },
  { given: "CLAUDE_PLUGIN_DATA", name: "hook_data", maker: "mktemp -d" },
];

/** A shell word for `text`, in which each key of `variables` becomes that variable. */
function wordWith(text: string, variables: Variable[]): string {
  const [[written, name] = [], ...others] = variables;
  if (written === undefined) return text === "" ? "" : shellQuote(text);
  return text
    .split(written)
    .map((piece) => wordWith(piece, others))
    .join(`"$${name}"`);
}

function commandFor(
  { form, argv, cwd, env }: HookLaunch,
  payload: EventStep["payload"],
  environment: Workspace["environment"],
): string {
  const [home, projectDir] = [homeOf(environment), diskPath(".", environment)];
  const scratch = SCRATCH.filter(({ given }) => env[given]?.startsWith(`${home}/.claude/`));
  const variables: Variable[] = [
    ...scratch.map(({ given, name }): Variable => [env[given] ?? "", name]),
    [projectDir, "PWD"],
    [home, "HOME"],
  ];
  const local = (text: string): string => wordWith(text, variables) || "''";
  const prepare = scratch.map(({ name, maker }) => `${name}=$(${maker})\n`).join("");
  // `env` would take a name that starts with a hyphen for one of its options.
  const settings = Object.entries(env).flatMap(([name, value]) => (/^\w/.test(name) ? local(`${name}=${value}`) : []));
  const enter = cwd.startsWith(`${projectDir}/`) ? ` sh -c 'cd "$0" && exec "$@"' ${local(cwd)}` : "";
  const start = argv.map((word) => (form === "shell" ? shellQuote(word) : local(word))).join(" ");
  return `${prepare}printf '%s\\n' ${local(JSON.stringify(payload))} |\n  env ${settings.join(" ")}${enter} ${start}; echo "exit $?"`;
}

/** Starts the same command hooks as the engine did, from the project's folder on a real machine. Empty when none ran. */
export function terminalCommand({ environment }: Workspace, { hooks, payload }: EventStep): string {
  return hooks.flatMap(({ launch }) => (launch ? commandFor(launch, payload, environment) : [])).join("\n");
}
