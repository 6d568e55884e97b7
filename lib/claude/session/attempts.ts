import type { EventName } from "@/lib/claude/protocol/events";
import type { JsonObject } from "@/lib/claude/protocol/json";
import { readAnswer, type Printed } from "@/lib/claude/protocol/read-answer";
import type { Reason } from "@/lib/claude/protocol/reasons";
import { diskPath } from "@/lib/machine/paths";
import { runHandler, timeoutOf } from "./handlers";
import { exitReason } from "./handlers/command";
import { isPowerShell, powerShellDifferences } from "./handlers/shell-choice";
import { windowsReason } from "./handlers/windows";
import type { Finished } from "./handlers/run";
import { selectHooks, type Candidate } from "./select";
import type { Session } from "./state";
import type { EventStep, HookRun } from "./trace";

/** A hook's entry in the trace, before its answer is added. */
export interface Attempt {
  run: Pick<HookRun, "hook" | "label" | "reasons">;
  finished?: Finished;
}

async function attempt(
  session: Session,
  candidate: Candidate,
  step: Pick<EventStep, "payload"> & { event: EventName; json: string },
): Promise<Attempt> {
  const { hook, starts, reasons } = candidate;
  const run = { hook: hook.ref, label: hook.label, reasons };
  if (!starts) return { run };
  for (const difference of powerShellDifferences(hook.handler, session.environment))
    reasons.push({ ...windowsReason(difference), file: hook.ref.file, line: hook.line });
  if (isPowerShell(hook.handler, session.environment) && !session.hooks.isReal) {
    const text = "Hookline does not run PowerShell, so this hook is left out of the verdict.";
    const { file } = hook.ref;
    reasons.push({ code: "powershell-not-run", text, file, line: hook.line });
    session.log.caveat({ message: text, file: diskPath(file, session.folders), line: hook.line });
    return { run };
  }
  return { run, finished: await runHandler({ session, hook, ...step, timeout: timeoutOf(session, hook, step.event) }) };
}

function typedAttempt(event: EventName, printed: Printed): Attempt {
  const answer = readAnswer(event, printed, { command: "your hook", closed: false });
  const reasons: Reason[] = [
    { code: "answered-by-hand", text: "No hook ran: this is the answer that you typed." },
    exitReason(printed.exitCode),
  ];
  return { run: { label: "Typed answer", reasons }, finished: { answer, seconds: 0 } };
}

async function attemptEach(
  session: Session,
  candidates: Candidate[],
  event: EventName,
  payload: JsonObject,
): Promise<Attempt[]> {
  const json = candidates.some(({ starts }) => starts) ? JSON.stringify(payload) : "";
  const attempts: Attempt[] = [];
  for (const candidate of candidates) attempts.push(await attempt(session, candidate, { event, payload, json }));
  return attempts;
}

const isManaged = ({ hook }: Candidate): boolean => hook.source.layer === "managed";

const MANAGED_BLOCK: Reason = {
  code: "managed-hook-blocked",
  text: "Managed hooks run first. One blocked, so no hook from another file started.",
};

/** Managed hooks run before the rest, which get the input as they rewrote it and do not start after their block. */
export async function attemptAll(
  session: Session,
  event: EventName,
  payload: JsonObject,
): Promise<{ attempts: Attempt[]; reasons: Reason[] }> {
  if (session.single?.byHand) return { attempts: [typedAttempt(event, session.single.byHand)], reasons: [] };
  const candidates = selectHooks(session, event, payload);
  const managed = await attemptEach(session, candidates.filter(isManaged), event, payload);
  const awaited = managed
    .flatMap(({ finished }) => (finished && !finished.background ? finished : []))
    .sort((a, b) => a.seconds - b.seconds);
  const isBlocked = awaited.some(({ answer }) => answer.outcome === "blocked");
  const tool_input = awaited.findLast(({ answer }) => answer.specific.updatedInput)?.answer.specific.updatedInput;
  const passedOn = tool_input ? { ...payload, tool_input } : payload;

  const others = (tool_input ? selectHooks(session, event, passedOn) : candidates)
    .filter((each) => !isManaged(each))
    .map((each) =>
      isBlocked && each.starts ? { ...each, starts: false, reasons: [...each.reasons, MANAGED_BLOCK] } : each,
    );
  const rest = await attemptEach(session, others, event, passedOn);
  const delay = awaited.at(-1)?.seconds ?? 0;
  for (const { finished } of rest) if (finished) Object.assign(finished, { delay, seconds: finished.seconds + delay });
  return { attempts: [...managed, ...rest], reasons: isBlocked ? [MANAGED_BLOCK] : [] };
}
