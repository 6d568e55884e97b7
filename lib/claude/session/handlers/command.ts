import type { RunResult } from "@/lib/machine/types";
import { Answer } from "@/lib/claude/protocol/answer";
import { EVENTS } from "@/lib/claude/protocol/events";
import { own } from "@/lib/claude/protocol/json";
import { readAnswer } from "@/lib/claude/protocol/read-answer";
import { afterAsyncLine, readBackground } from "@/lib/claude/protocol/read-background";
import { quote, type Reason } from "@/lib/claude/protocol/reasons";
import { diskPath, workspacePath } from "@/lib/machine/paths";
import { buildLaunch, type CommandHandler } from "./launch";
import { mishapReasons } from "./mishaps";
import { failed, failsClosed, timedOut, type Finished, type HookCall } from "./run";
import { noteWindows } from "./windows";
import { exposeToExit, killedAtExit, startKey } from "../headless/killed";
import { headlessReason } from "../headless/missing";

const AWAITED = headlessReason("`claude -p` ignores `asyncRewake`: it waits for the hook, and exit 2 can block.");

const NO_PREFIX =
  "Claude Code hands this hook to the program in `CLAUDE_CODE_SHELL_PREFIX`. Hookline starts it directly.";

export function exitReason(exitCode: number): Reason {
  if (exitCode === 0) return { code: "exit-0", text: "It exited 0." };
  if (exitCode === 2) return { code: "exit-2", text: "It exited 2." };
  const meaning = {
    126: ", which means that a file could not be run",
    127: ", which means that a command was not found",
  };
  return { code: "exit-other", text: `It exited ${exitCode}${own(meaning, String(exitCode)) ?? ""}.` };
}

function decidingLine({ session, hook }: HookCall, { exitedAt }: RunResult): Pick<Reason, "file" | "line"> {
  if (!exitedAt?.file) return { file: hook.ref.file, line: hook.line };
  return { file: workspacePath(exitedAt.file, session.environment.projectDir), line: exitedAt.line };
}

function unanswered({ event }: HookCall, name: string): Answer {
  const answer = new Answer(event, name);
  answer.because("stopped-at-limit", "Hookline stopped it at a limit of its own. What follows leaves this hook out.");
  answer.comesTo("unknown");
  return answer;
}

function read(call: HookCall, handler: CommandHandler, name: string, process: RunResult): Finished {
  const { event, hook } = call;
  const announced = afterAsyncLine(process.stdout);
  // `claude -p` cannot be woken later, so it waits for such a hook as for any other.
  const rewakes = handler.asyncRewake === true && !call.session.environment.headless;
  const isAsync = handler.async === true || rewakes || announced !== undefined;
  const background = isAsync && !EVENTS[event].awaitsAsync;
  const finished = { seconds: process.seconds, process, background };
  if (process.spawnError) {
    const cause = process.spawnError === "ENOENT" ? "was not found" : "could not be run";
    const text = `With \`args\`, all of \`command\` is the program's name, and ${quote(handler.command)} ${cause}.`;
    const notice = `Error occurred while executing hook command: ${process.spawnError}`;
    return { ...finished, answer: failed(call, name, { code: "could-not-start", text }, notice) };
  }
  if (process.caveats.some(({ kind }) => kind === "limit")) return { ...finished, answer: unanswered(call, name) };
  if (process.timedOut && call.session.lifetimes.has(startKey(call)))
    return { ...finished, answer: killedAtExit(call, name) };
  if (process.timedOut) return { ...finished, answer: timedOut(call, name) };

  const answer = background
    ? readBackground(event, { ...process, stdout: announced ?? process.stdout }, name, rewakes)
    : readAnswer(event, process, { command: name, closed: failsClosed(hook) });
  answer.reasons.unshift({ ...exitReason(process.exitCode), ...decidingLine(call, process) });
  if (background) answer.reasons.unshift({ code: "in-background", text: "It runs in the background: nothing waits." });
  else if (handler.asyncRewake && call.session.environment.headless) answer.reasons.unshift(AWAITED);
  return { ...finished, answer };
}

export async function runCommand(call: HookCall, handler: CommandHandler): Promise<Finished> {
  const { session, hook, json, timeout } = call;
  const name = [handler.command, ...(handler.args ?? [])].join(" ");
  const launch = buildLaunch(call, handler);
  if ("fault" in launch) {
    const text = launch.fault;
    const notice = `Failed to run: ${text.replaceAll("`", "")}`;
    return { answer: failed(call, name, { code: "could-not-start", text }, notice), seconds: 0 };
  }
  const timeoutSeconds = session.lifetimes.get(startKey(call)) ?? timeout;
  const process = await session.hooks.startHook({ ...launch, stdin: `${json}\n`, timeoutSeconds, lag: session.lag });
  const entry = { file: diskPath(hook.ref.file, session.environment), line: hook.line };
  for (const caveat of process.caveats) session.log.caveat(caveat.file ? caveat : { ...caveat, ...entry });
  if (launch.form === "shell" && launch.env.CLAUDE_CODE_SHELL_PREFIX)
    session.log.caveat({ message: NO_PREFIX, ...entry });
  const finished = read(call, handler, name, process);
  finished.answer.reasons.unshift(
    ...noteWindows(call, process),
    ...mishapReasons(process, session.environment.projectDir),
  );
  exposeToExit(call, finished);
  return { ...finished, launch };
}
