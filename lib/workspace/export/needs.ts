import { textOf } from "@/lib/claude/protocol/json";
import type { Hook } from "@/lib/claude/settings/text/hook-edits";
import type { Environment } from "@/lib/claude/environment";
import { mentionOf } from "@/lib/workspace/paths";
import { mapInSteps, type Steps } from "@/lib/workspace/steps";
import type { ScriptText } from "./script-text";

const asProgram = (names: string): RegExp =>
  new RegExp(String.raw`(?:^|[|;&(\x60]|\b(?:env(?: -S)?|exec|then|if|!) |/bin/)[ \t"']*(?:${names})(?=[\s"']|$)`, "m");

const PROGRAMS: [string, RegExp][] = [
  ["bash", asProgram("bash")],
  ["jq", asProgram("jq")],
  ["Python 3", asProgram("python3?")],
  ["uv", asProgram("uvx?")],
  ["Node.js", asProgram("node|npx|tsx")],
  ["Bun", asProgram("bunx?")],
  ["git", /(?:^|[|;&(`[]|\bif )[ \t"']*git[\s"']/m],
  ["PowerShell", asProgram("pwsh|powershell(?:\\.exe)?")],
];

/** What has to be on the user's machine for these hooks to run. */
export function* needsOf(hooks: Hook[], scripts: ScriptText[], environment: Environment): Steps<string[]> {
  const commands = hooks.flatMap(({ handler }) => [handler.command, handler.shell === "powershell" && "pwsh"]);
  const code = [
    ...commands.filter((command) => typeof command === "string"),
    ...scripts.map((script) => script.commands),
  ].join("\n");
  const scripted = environment.programs.map(({ command }) => command.split(" ")[0] ?? "");
  const fromFields = hooks.flatMap(({ handler: { server, allowedEnvVars } }) => [
    ...(typeof server === "string" ? [`the MCP server ${server}`] : []),
    ...(Array.isArray(allowedEnvVars) ? allowedEnvVars.map((name) => `the variable ${textOf(name)}`) : []),
  ]);
  const programs = yield* mapInSteps(PROGRAMS, ([name, pattern]) => (pattern.test(code) ? [name] : []));
  return [
    ...new Set([
      ...programs.flat(),
      ...scripted.filter((program) => program !== "" && mentionOf(program).test(code)),
      ...fromFields,
    ]),
  ];
}
