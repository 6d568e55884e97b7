import type { Answer } from "./answer";
import { block, halt, REQUEST_DENIED, tell } from "./effects";
import { EVENTS } from "./events";
import type { Output, Specific } from "./output-schema";
import { quote } from "./reasons";

const NO_REASON = "Blocked by hook";
export const ONLY_HEADLESS = "`defer` works only in `claude -p`";

function ignore(answer: Answer, subject: string, why: string): void {
  answer.because("field-ignored", `\`${subject}\` was ignored: ${why}.`, { subject });
}

function readPermission(answer: Answer, output: Output, specific: Specific): void {
  const { event } = answer;
  const { gatesCall, inlineCommand } = EVENTS[event];
  const approves = output.decision === "approve" && gatesCall;
  const decision = specific.permissionDecision ?? (approves ? "allow" : undefined);
  const how = specific.permissionDecision ? `\`permissionDecision: "${decision}"\`` : '`decision: "approve"`';
  const reason = specific.permissionDecisionReason || output.reason || NO_REASON;
  // An inline command has no dialog to ask in, and is never rewritten.
  const refusesInline = inlineCommand && ((decision ?? "allow") !== "allow" || specific.updatedInput);

  if (decision === "deny" || refusesInline) {
    block(answer, { how: decision === "allow" || !decision ? "`updatedInput`" : how, reason });
  } else if (output.decision === "block") {
    block(answer, { how: '`decision: "block"`', reason: output.reason || NO_REASON });
  } else if (decision === "defer") {
    ignore(answer, "permissionDecision", ONLY_HEADLESS);
    answer.specific.permissionDecision = decision;
  } else if (decision === "ask") {
    answer.comesTo("asks");
    answer.because("asks", `${how} makes Claude Code ask you first.`);
    answer.specific.permissionDecisionReason = specific.permissionDecisionReason;
    answer.specific.permissionDecision = decision;
  } else if (decision === "allow" && !inlineCommand) {
    answer.comesTo("allowed");
    answer.because(
      "allowed",
      `${how} approves it. That skips the prompt, unless a rule, a safeguard or another hook outranks it.`,
    );
    answer.specific.permissionDecision = decision;
  } else if (output.decision === "approve") {
    ignore(answer, "decision", `there is nothing to approve on ${event}`);
  }
}

function readRequestDecision(answer: Answer, decision: NonNullable<Specific["decision"]>): void {
  answer.specific.decision = decision;
  if (decision.behavior === "deny") {
    const effect = decision.interrupt ? { ...REQUEST_DENIED, user: undefined } : REQUEST_DENIED;
    block(answer, { how: '`behavior: "deny"`', reason: decision.message || "Permission denied by hook", effect });
    if (!decision.interrupt) return;
    answer.comesTo("halted");
    return answer.because("halted", "`interrupt: true` also ends Claude's turn.");
  }
  answer.comesTo("allowed");
  answer.because("allowed", '`behavior: "allow"` answers the permission prompt for you.');
  if (decision.updatedInput) rewrite(answer, "updatedInput", decision.updatedInput);
  if (decision.updatedPermissions) {
    const subject = "updatedPermissions";
    answer.because("field-applied", "`updatedPermissions` changes the rules for later calls.", { subject });
  }
}

const REWRITES = {
  updatedInput: "replaces the tool's whole input",
  updatedToolOutput: "replaces the result that Claude reads",
  updatedMCPToolOutput: "replaces the result that Claude reads",
  displayContent: "replaces the text on screen; Claude keeps the original",
} as const;

function rewrite(answer: Answer, subject: keyof typeof REWRITES, value: unknown): void {
  Object.assign(answer.specific, { [subject]: value });
  answer.comesTo("rewritten");
  const shown = subject === "updatedInput" ? ` with ${quote(JSON.stringify(value))}` : "";
  answer.because("rewritten", `\`${subject}\` ${REWRITES[subject]}${shown}.`, { subject });
}

/** Fields that change something beside the verdict, and whether a recording shows it. */
const SIDE_EFFECTS = [
  ["watchPaths", "sets the files that FileChanged watches", true],
  ["initialUserMessage", "becomes the first prompt in `claude -p`", true],
  ["sessionTitle", "names the session", false],
  ["reloadSkills", "has skills read again", false],
  ["suppressOriginalPrompt", "leaves the prompt out of the block's notice", false],
  ["classifierContext", "goes to auto mode's classifier", false],
] as const;

function readSpecific(answer: Answer, specific: Specific): void {
  if (specific.decision) readRequestDecision(answer, specific.decision);
  for (const subject of Object.keys(REWRITES) as (keyof typeof REWRITES)[]) {
    if (specific[subject] === undefined) continue;
    const isMoot = answer.outcome === "blocked" || specific.permissionDecision === "defer";
    if (subject === "updatedInput" && isMoot) ignore(answer, subject, "the hook does not let the call through");
    else rewrite(answer, subject, specific[subject]);
  }
  if (specific.action) {
    Object.assign(answer.specific, { action: specific.action, content: specific.content });
    answer.comesTo(specific.action === "accept" ? "rewritten" : "blocked");
    const text = `\`action: "${specific.action}"\` is the answer that the server gets.`;
    answer.because(specific.action === "accept" ? "rewritten" : "blocked", text, { subject: "action" });
  }
  if (specific.retry) {
    const effect = { outcome: "informed", claude: "{text}" } as const;
    answer.say("context", "The PermissionDenied hook indicated you may retry this tool call.", { effect });
    answer.because("context-added", "`retry` tells Claude that it may try the call again.", { unrecorded: true });
  }
  for (const [subject, does, recorded] of SIDE_EFFECTS) {
    if (specific[subject] === undefined) continue;
    Object.assign(answer.specific, { [subject]: specific[subject] });
    answer.because("field-applied", `\`${subject}\` ${does}.`, { subject, ...(!recorded && { unrecorded: true }) });
  }
  if (specific.additionalContext) tell(answer, "context", specific.additionalContext);
}

// eslint-disable-next-line no-control-regex -- terminal sequences are made of control characters
const NOTIFYING_SEQUENCES = /^(?:\x1b\](?:0|1|2|9|99|777);[^\x07\x1b]*(?:\x07|\x1b\\)|\x07)+$/;

function readTerminalSequence(answer: Answer, sequence: string): void {
  const subject = "terminalSequence";
  if (!NOTIFYING_SEQUENCES.test(sequence)) {
    return ignore(answer, subject, "only a bell, a title or a desktop notification is let through");
  }
  answer.comesTo("warned");
  const text = `\`${subject}\` is sent to your terminal: ${quote(JSON.stringify(sequence))}.`;
  answer.because("user-told", text, { subject, unrecorded: true });
}

/** Applies a valid JSON answer. */
export function readJson(answer: Answer, output: Output, specific: Specific): void {
  readPermission(answer, output, specific);
  readSpecific(answer, specific);
  if (output.systemMessage) tell(answer, "systemMessage", output.systemMessage);
  if (output.continue === false) halt(answer, output.stopReason || "Execution stopped by hook");
  else if (output.stopReason) ignore(answer, "stopReason", "it is read only beside `continue: false`");
  if (output.reason && !output.decision && !specific.permissionDecision) {
    ignore(answer, "reason", "it is read only beside a `decision`");
  }
  if (output.continue === true && EVENTS[answer.event].answers.context.outcome === "blocked" && !output.decision) {
    answer.because("no-objection", "`continue: true` is the default. It does not keep Claude working.");
  }
  if (output.terminalSequence) readTerminalSequence(answer, output.terminalSequence);
}
