import { Answer } from "./answer";
import { block, fail, halt, tell } from "./effects";
import { EVENTS, type EventName } from "./events";
import { isJsonObject, textOf } from "./json";
import { readJson } from "./read-json";
import { quote } from "./reasons";
import { looksLikeAnswer, parseOrNothing, readStdout, type Stdout } from "./stdout";

export interface Printed {
  exitCode: number;
  stdout: string;
  stderr: string;
}

export interface ReadOptions {
  /** How Claude Code names this hook in notices. */
  command: string;
  /** The hook sets `onFailure: "block"`. */
  closed: boolean;
}

const NO_STDERR = "No stderr output";

function readStderr(answer: Answer, stderr: string): void {
  if (looksLikeAnswer(parseOrNothing(stderr))) {
    answer.because("json-on-stderr", "The JSON went to stderr. Only stdout is read as an answer.");
  } else if (stderr) {
    answer.because("stderr-unread", "stderr goes only to the debug log here, so nobody sees it.");
  }
}

function readExit2(answer: Answer, stdout: Stdout, stderr: string, closed: boolean): void {
  const spec = EVENTS[answer.event];
  if (spec.collected && !spec.blocks) {
    answer.because("block-ignored", `Exit 2 does not block on ${answer.event}.`);
    return fail(answer, { notice: stderr, closed });
  }
  if (stdout.kind === "json" && !spec.collected) {
    // Exit 2 outranks any approval or rewrite in the JSON.
    const { permissionDecision, updatedInput, ...rest } = stdout.specific;
    const { decision, ...output } = stdout.output;
    if (permissionDecision === "allow" || permissionDecision === "ask" || decision === "approve") {
      answer.because("field-ignored", "The JSON's decision was ignored: exit 2 outranks it.", { subject: "decision" });
    }
    readJson(answer, decision === "block" ? stdout.output : output, {
      ...rest,
      ...(permissionDecision === "deny" && { permissionDecision }),
    });
    if (answer.has("block")) return readStderr(answer, stderr);
  }
  if (stdout.kind === "invalid" && stdout.reason.code === "json-wrong-event") {
    return block(answer, { how: "Exit 2", reason: "blocked (exit 2); its output could not be processed", named: true });
  }
  block(answer, { how: "Exit 2", reason: stderr || NO_STDERR, named: true });
  if (stdout.kind === "text" && stdout.text) {
    answer.because("stdout-unread", "On exit 2 the reason is read from stderr, so the text on stdout was dropped.");
  }
  if (!stderr && answer.outcome !== "no-objection") {
    answer.because("block-without-reason", `stderr was empty, so the only reason given is "${NO_STDERR}".`);
  }
}

/** WorktreeCreate hooks print a path, not an answer. */
function readWorktreePath(answer: Answer, { exitCode, stdout, stderr }: Printed): void {
  const parsed = readStdout(answer.event, stdout);
  const lastLine = stdout.trim().split("\n").at(-1)?.trim();
  const path = (parsed.kind === "json" && parsed.specific.worktreePath) || lastLine;
  if (exitCode !== 0) return fail(answer, { notice: stderr.trim() || NO_STDERR, closed: false });
  if (!path) return block(answer, { how: "Printing no path", reason: "hook succeeded but returned no worktree path" });
  answer.specific.worktreePath = path;
  answer.because("field-applied", `The worktree is at ${quote(path)}.`, { subject: "worktreePath" });
}

/** Reads an exit code and output as Claude Code does on this event. */
export function readAnswer(event: EventName, printed: Printed, { command, closed }: ReadOptions): Answer {
  const spec = EVENTS[event];
  const answer = new Answer(event, command);
  if (spec.specific?.includes("worktreePath")) {
    readWorktreePath(answer, printed);
    return answer;
  }
  const { exitCode } = printed;
  const stderr = printed.stderr.trim();
  const stdout = readStdout(event, printed.stdout);
  answer.reasons.push(...(stdout.kind === "invalid" ? [stdout.reason] : stdout.dropped));

  if (spec.collected && spec.blocks && stdout.kind === "json" && stdout.output.decision === "block") {
    readJson(answer, stdout.output, stdout.specific);
    readStderr(answer, stderr);
  } else if (exitCode === 2) {
    readExit2(answer, stdout, stderr, closed);
  } else if (stdout.kind === "invalid") {
    fail(answer, { notice: stdout.notice, closed });
  } else if (exitCode !== 0 && (stdout.kind === "text" || spec.collected || (closed && !spec.ignoresOnFailure))) {
    if (printed.stdout.trim()) answer.because("stdout-unread", "The hook failed, so its stdout was dropped.");
    fail(answer, { notice: stderr || NO_STDERR, closed });
  } else {
    if (exitCode !== 0) answer.because("exit-code-overridden", "It printed valid JSON, which outranks that exit code.");
    else if (stdout.kind === "json")
      answer.because("json-read", "stdout is a JSON object, so it is read as the answer.");
    if (stdout.kind === "json") readJson(answer, stdout.output, stdout.specific);
    const isText = stdout.kind === "text" || (spec.echoesStdout && !answer.has("block"));
    if (isText && printed.stdout.trim()) tell(answer, "text", printed.stdout.trim());
    readStderr(answer, stderr);
  }
  return answer;
}

export interface JudgedOptions extends ReadOptions {
  type: "prompt" | "agent";
  continueOnBlock: boolean;
}

/** Reads a model's reply to a prompt or agent hook. */
export function readJudgement(event: EventName, reply: string, options: JudgedOptions): Answer {
  const spec = EVENTS[event];
  const answer = new Answer(event, options.command);
  const value = parseOrNothing(reply.trim().replace(/^```(?:json)?|```$/g, ""));
  if (!isJsonObject(value) || typeof value.ok !== "boolean") {
    const text = "The model's reply must be JSON with `ok` set to true or false. Nothing else in it counts.";
    answer.because("json-invalid", text, { subject: "ok" });
    fail(answer, {
      notice: isJsonObject(value) ? "Schema validation failed" : "JSON validation failed",
      closed: false,
    });
    return answer;
  }
  const reason = textOf(value.reason);
  const isPrompt = options.type === "prompt";
  const halts = isPrompt && spec.promptRefusalHalts && !options.continueOnBlock;
  if (value.ok) {
    answer.because("no-objection", "`ok: true` raises no objection. It approves nothing.");
  } else if (isPrompt && value.impossible === true && spec.answers.context.outcome === "blocked") {
    answer.because("no-objection", "`impossible: true` lets the turn end although the condition is not met.");
  } else {
    const text = isPrompt ? reason : `Agent hook condition was not met: ${reason}`;
    if (!halts || spec.guardsPermissions) block(answer, { how: "`ok: false`", reason: text, named: isPrompt });
    if (halts) halt(answer, reason, "Without `continueOnBlock`, `ok: false`");
  }
  return answer;
}
