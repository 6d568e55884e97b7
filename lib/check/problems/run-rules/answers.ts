import type { Reason, ReasonCode } from "@/lib/claude/protocol/reasons";

import { findBlock } from "../code/blocking";
import { atField, inSource, type Draft, type Place, type RunInStep } from "../draft";
import type { Hook } from "../hook";
import { moveToItsDepth, wrongDepth } from "../rules/depth";
import {
  addEventName,
  dumpAsJson,
  findKey,
  printedDict,
  printersOf,
  replaceWord,
  sendToStderr,
} from "./answer-repairs";
import { endingOf } from "./endings";

interface Heard {
  hook: Hook;
  hookRun: RunInStep;
  reason: Reason;
  stdout: string;
}

type Reading = Pick<Draft, "rule" | "severity" | "title"> & Partial<Draft>;

const ADDRESSED = /\b(warn|block|error|must|please|remind|should|don't|do not|never|not allowed|fail)/i;

/** An answer such as `{"continue": true, "status": "ok"}` was never meant to do anything. */
const hasNoEffectByDesign = ({ process }: RunInStep): boolean => !/false|block|deny/.test(process?.stdout ?? "");

const plainLines = (stdout: string): string[] => stdout.split("\n", 200).filter((line) => /^\s*[^\s{}"[\]]/.test(line));

function printed({ hook, stdout }: Heard): Partial<Draft> {
  const printers = printersOf(hook, plainLines(stdout));
  return printers[0] ? { ...inSource(printers[0].source, printers[0].start), fix: sendToStderr(printers) } : {};
}

const buried = (heard: Heard): Reading => ({
  rule: "json-behind-other-output",
  severity: "error",
  title: "The JSON answer is not alone on stdout, so it is not read",
  ...printed(heard),
});

function malformed({ hook, stdout }: Heard): Reading {
  const title = "The answer is not valid JSON";
  if (!/^\s*\{'/.test(stdout) || !hook.sources.some(({ language }) => language === "python"))
    return { rule: "answer-is-malformed-json", severity: "error", title };
  const printed = printedDict(hook);
  return {
    rule: "python-prints-a-dict-not-json",
    severity: "error",
    title: "`print` writes a dict in Python's notation, which is not JSON",
    consequence: "The single quotes make the answer invalid, so the hook fails and its decision is lost.",
    ...(printed && { ...inSource(printed.source, printed.dict.start), fix: dumpAsJson(printed) }),
  };
}

const MEANT = new Map<string, [from: RegExp, to: string]>([
  ["decision", [/^(deny|denied|blocked|reject)$/, "block"]],
  ["permissionDecision", [/^(block|blocked|denied|reject)$/, "deny"]],
]);

function invalid({ hook, reason: { subject = "" } }: Heard): Reading {
  const base = { severity: "error", title: "Claude Code rejects the answer" } as const;
  if (subject.endsWith("hookEventName"))
    return { ...base, rule: "answer-lacks-hook-event-name", fix: addEventName(hook) };
  const [from, to] = MEANT.get(subject) ?? [];
  const fix = (from && to && replaceWord(hook, subject, from, to)) || moveToItsDepth(hook, subject);
  return { ...base, rule: "answer-has-invalid-value", fix };
}

function unread(heard: Heard): Reading | undefined {
  const { process } = heard.hookRun;
  if (process?.exitCode !== 0 || /not found|No such file/.test(process.stderr)) return undefined;
  const isStdout = heard.reason.code === "stdout-unread";
  if (!isStdout && heard.stdout.trim() !== "") return undefined;
  const { fix, ...place } = isStdout ? printed(heard) : {};
  const text = (isStdout ? process.stdout : process.stderr).slice(0, 500);
  const isOwnWords = heard.hook.sources.some(({ code }) => code.includes(text.trim().slice(0, 8)));
  return {
    rule: "text-nobody-reads",
    severity: isOwnWords && ADDRESSED.test(text) ? "warning" : "hint",
    title: `Nobody reads ${isStdout ? "stdout" : "stderr"} after exit 0 on ${heard.hook.event}`,
    consequence:
      "It goes only to the debug log. Use `systemMessage` to tell the user, or `additionalContext` where the event passes that to Claude.",
    ...place,
  };
}

function outranked({ hook, hookRun: { process, outcome }, stdout }: Heard): Reading | undefined {
  const decision = /"permissionDecision"\s*:\s*"(ask|allow)"/.exec(stdout)?.[1];
  if (!decision || process?.exitCode !== 2 || outcome !== "blocked") return undefined;
  const { file, line } = endingOf(hook, process);
  return {
    rule: "exit-2-outranks-the-answer",
    severity: "error",
    file,
    line,
    title: `The answer says "${decision}", but exit 2 blocks`,
    consequence: "Nobody is asked, and the answer's reason is dropped. Exit 0 after printing a decision.",
  };
}

const READINGS: Partial<Record<ReasonCode, (heard: Heard) => Reading | undefined>> = {
  "json-behind-text": buried,
  "json-before-text": buried,
  "json-in-array": () => ({
    rule: "json-answer-inside-a-list",
    severity: "error",
    title: "The answer is a list, so it is not read",
  }),
  "json-on-stderr": ({ hookRun }) => ({
    rule: "json-answer-on-stderr",
    severity: hookRun.outcome === "blocked" ? "hint" : "error",
    title: "The JSON answer is printed to stderr",
  }),
  "json-malformed": malformed,
  "json-invalid": invalid,
  "json-wrong-event": ({ hook }) => {
    const key = findKey(hook, "hookEventName");
    return {
      rule: "answer-names-another-event",
      severity: "error",
      title: "Claude Code rejects the answer",
      fix: key?.isOnly ? replaceWord(hook, "hookEventName", /^/, hook.event) : undefined,
    };
  },
  "wrong-depth": ({ hook, reason: { subject = "" } }) => ({ ...wrongDepth(hook, subject), severity: "error" }),
  "field-not-for-event": ({ hook }) => ({
    rule: "answer-field-not-for-this-event",
    severity: "warning",
    title: `Part of the answer means nothing on ${hook.event}`,
  }),
  "unknown-field": ({ hookRun }) => ({
    rule: "unknown-answer-field",
    severity: hookRun.outcome === "no-objection" && !hasNoEffectByDesign(hookRun) ? "warning" : "hint",
    title: "The answer has a field that nobody reads",
  }),
  "field-ignored": (heard) =>
    outranked(heard) ?? {
      rule: "answer-field-ignored",
      severity: heard.reason.subject === "decision" || heard.reason.subject === "reason" ? "hint" : "warning",
      title: "Part of the answer has no effect",
    },
  "block-ignored": ({ hook }) => {
    const block = findBlock(hook);
    return {
      rule: "block-on-event-that-cannot-block",
      severity: "warning",
      title: `This does not block on ${hook.event}`,
      ...(block && inSource(block.source, block.offset)),
    };
  },
  "block-without-reason": (heard) =>
    heard.stdout.trim() === ""
      ? {
          rule: "block-without-reason",
          severity: "hint",
          title: "The block gives no reason",
          consequence: "Claude is not told why, and may try the same thing another way. Print a sentence to stderr.",
        }
      : {
          rule: "block-reason-on-stdout",
          severity: "warning",
          title: "The reason is printed to stdout, but exit 2 passes on stderr alone",
          ...printed(heard),
        },
  "stdout-unread": unread,
  "stderr-unread": unread,
  "background-cannot-decide": () => ({
    rule: "async-hook-cannot-block",
    severity: "error",
    title: "A hook that runs in the background cannot decide",
  }),
  "rewrite-rejected": () => ({
    rule: "rewrite-has-wrong-shape",
    severity: "error",
    title: "The replacement does not fit the tool",
  }),
  "output-capped": () => ({
    rule: "output-over-the-cap",
    severity: "warning",
    title: "The output is too long to be passed on whole",
  }),
  "timed-out": ({ hook }) => ({
    rule: "hook-timed-out",
    severity: "warning",
    title: "The hook ran out of time, and its answer was dropped",
    ...atField(hook, "timeout"),
  }),
  "url-not-allowed": ({ hook }) => ({
    rule: "url-not-on-the-allowlist",
    severity: "error",
    title: "This URL is not allowed for HTTP hooks",
    ...atField(hook, "url"),
  }),
  "hooks-disabled": ({ hook, reason }) => ({
    rule: "hooks-switched-off",
    severity: "warning",
    title: "`disableAllHooks` keeps this hook from running",
    ...placeOfReason(hook, reason),
  }),
  "managed-hooks-only": ({ hook, reason }) => ({
    rule: "only-managed-hooks-run",
    severity: "warning",
    title: "`allowManagedHooksOnly` keeps this hook from running",
    ...placeOfReason(hook, reason),
  }),
  "plugin-hooks-only": ({ hook, reason }) => ({
    rule: "only-plugin-hooks-run",
    severity: "warning",
    title: "`strictPluginOnlyCustomization` keeps this hook from running",
    ...placeOfReason(hook, reason),
  }),
};

function placeOfReason(hook: Hook, { file, line }: Reason): Place {
  return file && line ? { file, line } : atField(hook);
}

function placeOfAnswer({ hook, hookRun: { process }, reason }: Heard): Place {
  const key = [reason.subject?.split(".").at(-1), "hookSpecificOutput", "decision"]
    .map((name) => (reason.code.includes("json") || reason.subject ? findKey(hook, name ?? "") : undefined))
    .find(Boolean);
  if (key) return inSource(key.source, key.start);
  const { file, line } = process ? endingOf(hook, process) : atField(hook);
  return { file, line };
}

/** What the engine had to drop or reject of a hook's answer. */
export function answerDrafts(hook: Hook, hookRun: RunInStep): Draft[] {
  const stdout = hookRun.process?.stdout ?? "";
  const drafts = hookRun.reasons.flatMap((reason): Draft[] => {
    const heard = { hook, hookRun, reason, stdout };
    const reading = READINGS[reason.code]?.(heard);
    return reading
      ? [{ ...placeOfAnswer(heard), ...(reading.file && { column: undefined }), consequence: reason.text, ...reading }]
      : [];
  });
  // One slip in an answer tends to spoil several of its fields.
  const cause = drafts.find(({ severity }) => severity === "error");
  return cause ? [cause] : drafts;
}
