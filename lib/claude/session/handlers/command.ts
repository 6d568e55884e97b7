import type { RunResult } from "@/lib/machine/types";
import { EVENTS } from "@/lib/claude/protocol/events";
import { isJsonObject, own, textOf } from "@/lib/claude/protocol/json";
import { readAnswer } from "@/lib/claude/protocol/read-answer";
import { afterAsyncLine, readBackground } from "@/lib/claude/protocol/read-background";
import { quote, type Reason } from "@/lib/claude/protocol/reasons";
import { pluginName } from "@/lib/claude/settings/definitions";
import type { Handler } from "@/lib/claude/settings/schema";
import { HOME, machinePath, workspacePath, parentFolder } from "@/lib/machine/paths";
import { kindAt, makeFolder } from "../disk";
import { failed, failsClosed, timedOut, type Finished, type Launch } from "./run";

type CommandHandler = Extract<Handler, { type: "command" }>;

export function exitReason(exitCode: number): Reason {
  if (exitCode === 0) return { code: "exit-0", text: "It exited 0." };
  if (exitCode === 2) return { code: "exit-2", text: "It exited 2." };
  const meaning = {
    126: ", which means that a file could not be run",
    127: ", which means that a command was not found",
  };
  return { code: "exit-other", text: `It exited ${exitCode}${own(meaning, String(exitCode)) ?? ""}.` };
}

/** The paths that `${NAME}` stands for in a command, and that are in its environment too. */
function placeholders({ session, hook }: Launch): Record<string, string> {
  const { setup, machine, projectDir } = session;
  const { pluginRoot, layer, file } = hook.source;
  const locate = (path: string): string => machinePath(path, setup.environment.projectDir);
  if (pluginRoot === undefined) {
    return {
      CLAUDE_PROJECT_DIR: projectDir,
      ...(layer === "skill" && { CLAUDE_PLUGIN_ROOT: parentFolder(locate(file)) }),
    };
  }
  const data = `${HOME}/.claude/plugins/data/${pluginName(setup.files, pluginRoot).replace(/[^\w-]/g, "-")}-inline`;
  makeFolder(machine.fs, data);
  return { CLAUDE_PROJECT_DIR: projectDir, CLAUDE_PLUGIN_ROOT: locate(pluginRoot), CLAUDE_PLUGIN_DATA: data };
}

function eventVariables({ session, event, payload, hook }: Launch): Record<string, string> {
  const variables: Record<string, string> = {};
  if (isJsonObject(payload.effort)) variables.CLAUDE_EFFORT = textOf(payload.effort.level);
  if (EVENTS[event].envFile) {
    const number = session.settings.hooks.indexOf(hook);
    const file = `${HOME}/.claude/session-env/${session.id}/${event.toLowerCase()}-hook-${number}.sh`;
    makeFolder(session.machine.fs, parentFolder(file));
    session.envFiles.add(file);
    variables.CLAUDE_ENV_FILE = file;
  }
  return variables;
}

function argvOf({ command, args }: CommandHandler, paths: Record<string, string>): string[] {
  if (!args) return ["/bin/sh", "-c", command];
  const fill = (word: string): string =>
    word.replace(/\$\{(\w+)\}/g, (whole, name: string) => own(paths, name) ?? whole);
  return [command, ...args].map(fill);
}

function whyNotStarted({ command, args = [] }: CommandHandler, paths: Record<string, string>): string | undefined {
  if (command.trim() === "") return "The command is empty.";
  const used = [command, ...args].join(" ").match(/(?<=\$\{)CLAUDE_PLUGIN_(ROOT|DATA)(?=\})/g) ?? [];
  const missing = used.find((name) => !(name in paths));
  return missing && `The command uses \`\${${missing}}\`, which exists only for a plugin's hooks.`;
}

function decidingLine({ session, hook }: Launch, { exitedAt }: RunResult): Pick<Reason, "file" | "line"> {
  if (!exitedAt?.file) return { file: hook.ref.file, line: hook.line };
  return { file: workspacePath(exitedAt.file, session.setup.environment.projectDir), line: exitedAt.line };
}

function read(launch: Launch, handler: CommandHandler, name: string, process: RunResult): Finished {
  const { event, hook } = launch;
  const announced = afterAsyncLine(process.stdout);
  const isAsync = handler.async === true || handler.asyncRewake === true || announced !== undefined;
  const background = isAsync && !EVENTS[event].awaitsAsync;
  const finished = { seconds: process.seconds, process, background };
  if (process.spawnError) {
    const cause = process.spawnError === "ENOENT" ? "was not found" : "could not be run";
    const text = `With \`args\`, all of \`command\` is the program's name, and ${quote(handler.command)} ${cause}.`;
    const notice = `Error occurred while executing hook command: ${process.spawnError}`;
    return { ...finished, answer: failed(launch, name, { code: "could-not-start", text }, notice) };
  }
  if (process.timedOut) return { ...finished, answer: timedOut(launch, name) };

  const answer = background
    ? readBackground(event, { ...process, stdout: announced ?? process.stdout }, name, handler.asyncRewake === true)
    : readAnswer(event, process, { command: name, closed: failsClosed(hook) });
  answer.reasons.unshift({ ...exitReason(process.exitCode), ...decidingLine(launch, process) });
  if (background) answer.reasons.unshift({ code: "in-background", text: "It runs in the background: nothing waits." });
  return { ...finished, answer };
}

export function isPowerShell({ type, shell, args, command }: Record<string, unknown>): boolean {
  const isLauncher = /^\s*"?(\S*[\\/])?(pwsh|powershell)(\.exe)?"?(\s|$)/i.test(textOf(command));
  return type === "command" && ((shell === "powershell" && args === undefined) || isLauncher);
}

export async function runCommand(launch: Launch, handler: CommandHandler): Promise<Finished> {
  const { session, hook, json, timeout } = launch;
  const name = [handler.command, ...(handler.args ?? [])].join(" ");
  const paths = placeholders(launch);
  const text = whyNotStarted(handler, paths);
  if (text) {
    const notice = `Failed to run: ${text.replaceAll("`", "")}`;
    return { answer: failed(launch, name, { code: "could-not-start", text }, notice), seconds: 0 };
  }
  const process = await session.machine.run({
    argv: argvOf(handler, paths),
    cwd: kindAt(session.machine.fs, session.cwd) === "directory" ? session.cwd : session.projectDir,
    env: { ...session.variables, ...paths, ...eventVariables(launch) },
    stdin: `${json}\n`,
    timeoutSeconds: timeout,
  });
  const entry = { file: machinePath(hook.ref.file, session.setup.environment.projectDir), line: hook.line };
  for (const caveat of process.caveats) session.caveat(caveat.file ? caveat : { ...caveat, ...entry });
  return read(launch, handler, name, process);
}
