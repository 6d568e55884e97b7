import type { RunResult } from "@/lib/machine/types";
import { own } from "@/lib/claude/protocol/json";
import { quote } from "@/lib/claude/protocol/reasons";
import { lineEnd } from "@/lib/claude/settings/text/lines";
import { baseName, folderOf, normalisePath, workspacePath } from "@/lib/machine/paths";
import { holds, type Span } from "@/lib/workspace/code/tree";
import { exitTwoCounts, findBlock, findSpot } from "../code/blocking";
import { insertion, written, type Source } from "../code/source";
import { asChoice, atField, inSource, rewrite, whenItFails, type Draft, type Place, type RunInStep } from "../draft";
import type { Hook } from "../hook";
import { nearest } from "../nearest";
import { couldMeanToBlock, exitOneAt, exitOneDraft, exitOnesIn, refuses } from "../rules/intent";
import { mishapDrafts, runawayDrafts } from "./mishaps";

const NOT_FOUND = /([\w.+-]+): (?:command )?not found/;
const TOOL_ERROR =
  /syntax error|can(?:no|')t (?:open|access|create|read)|Could not open|No such file|^usage:|^(?:jq|grep|sed|awk|ls|sort|diff|make)(?:\[\d\])?: |Illegal |parameter not set|Bad substitution/im;
const CRASH = /^\s*(?:[\w.]*(?:Error|Exception)\b.*|.*: unbound variable)/gm;

/** The line that decided the exit code, as far as the run tells. */
export interface Ending extends Place {
  source?: Source;
  start: number;
  text: string;
}

export function endingOf(hook: Hook, { exitedAt, commands }: RunResult): Ending {
  const path = exitedAt && workspacePath(exitedAt.file, hook.workspace.environment.projectDir);
  const source = hook.sources.find(({ file, inline }) => !inline && file === path);
  if (!source || !exitedAt) {
    const text = commands.findLast(({ file }) => file === undefined)?.text ?? "";
    const start = hook.commandLine?.text.lastIndexOf(text) ?? -1;
    return { ...atField(hook, "command"), source: start === -1 ? undefined : hook.commandLine, start, text };
  }
  const start = source.text.split("\n", exitedAt.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
  return {
    file: source.file,
    line: exitedAt.line,
    source,
    start,
    text: source.code.slice(start, lineEnd(source.code, start)),
  };
}

const firstLine = (text: string): string => text.trim().split("\n", 1)[0] ?? "";

const USUAL_PROGRAMS = "grep echo exit printf source python3 node bash head tail sort date".split(" ");
const lettersOf = (name: string): string => [...name].sort().join("");

/** A name that no machine is likely to have: nearly that of the script's own function, or a usual program's, jumbled. */
function misspeltCommand(hook: Hook, name: string): Draft | undefined {
  const functions = hook.sources.flatMap(({ outline }) => outline.functions);
  const meant = nearest(name, functions) ?? USUAL_PROGRAMS.find((each) => lettersOf(each) === lettersOf(name));
  const source = hook.sources.find(({ outline }) => outline.commands.some(({ program }) => program === name));
  const calls = source?.outline.commands.flatMap(({ program, words }) => (program === name ? words.slice(0, 1) : []));
  if (!meant || meant === name || !source || !calls?.[0]) return undefined;
  return {
    rule: "misspelt-command",
    severity: "error",
    ...inSource(source, calls[0].start),
    title: `${quote(name)} was not found: it is spelt ${quote(meant)}`,
    consequence: "The command fails with status 127, so whatever it was to check or do is left out.",
    fix: asChoice(rewrite(`Change it to ${meant}`, source, ...calls.map((word) => ({ ...word, text: meant })))),
  };
}

function missingProgram(hook: Hook, { stderr, caveats, exitCode }: RunResult): Draft | undefined {
  const name = NOT_FOUND.exec(stderr)?.[1];
  const misspelt = name && misspeltCommand(hook, name);
  if (misspelt) return misspelt;
  const isGap = name !== "jq" && caveats.some(({ program }) => baseName(program?.[0] ?? "") === name);
  if (!name || isGap) return undefined;
  const script = hook.sources.find(
    ({ file, inline, text }) => !inline && baseName(file) === name && text.startsWith("#!"),
  );
  if (script) {
    const title = `The interpreter in ${quote(firstLine(script.text))} was not found`;
    return {
      rule: "shebang-interpreter-not-found",
      severity: "error",
      ...inSource(script, 0),
      title,
      consequence: `The script cannot start, so ${whenItFails(hook)}.`,
    };
  }
  const word = new RegExp(`(?<![\\w-])${name.replace(/[.+]/g, "\\$&")}(?![\\w-])`);
  const use = findSpot(hook.sources, ({ code }) => code.search(word));
  return {
    rule: name === "jq" ? "jq-not-found" : "program-not-found",
    severity: "error",
    ...(use ? inSource(use.source, use.offset) : atField(hook, "command")),
    title: `${quote(name)} was not found`,
    consequence:
      exitCode === 0
        ? `The script carried on with nothing in place of its output and exited 0, so nobody is told. Check for it first, with \`command -v ${name}\`.`
        : `It is not installed or not on the PATH, so ${exitCode === 2 ? "the hook exits 2 for want of it" : whenItFails(hook)}.`,
  };
}

/** A relative path that would be right from the project's folder or the script's, but not from where the hook ran. */
function misplacedFile(hook: Hook, stderr: string): Draft | undefined {
  const [, before, after] =
    /\s(\.?[\w.][\w./-]{0,200}): No such file|No such file or directory(?::|, open) '([^/'][^']{0,200})'/i.exec(
      stderr,
    ) ?? [];
  const path = before ?? after;
  const source = path && hook.sources.find(({ code }) => code.includes(path));
  if (!source || !["", folderOf(source.file)].some((folder) => own(hook.workspace.files, normalisePath(folder + path))))
    return undefined;
  return {
    rule: "relative-path-inside-the-script",
    severity: "error",
    ...inSource(source, source.code.indexOf(path)),
    title: `${quote(path)} was not found from Claude's working folder`,
    consequence:
      "A hook runs wherever Claude last went with `cd`, not beside its script. Start the path from `$CLAUDE_PROJECT_DIR`.",
  };
}

function accidentalBlock({ stderr }: RunResult, { text, file, line }: Ending): Draft | undefined {
  if (/\bexit\b|SystemExit/.test(text) || !TOOL_ERROR.test(stderr)) return undefined;
  return {
    rule: "accidental-exit-2",
    severity: "error",
    file,
    line,
    title: `An error ended the hook with exit 2: ${quote(firstLine(stderr))}`,
    consequence: "Claude Code cannot tell that from a deliberate block, and treats it as one.",
  };
}

/** An `exit 2` that ran, in a hook that still exited 0. */
function swallowedExit(hook: Hook, process: RunResult): Draft[] {
  const exit = process.commands.find(({ text }) => text === "exit 2");
  if (!exit || !exitTwoCounts(hook)) return [];
  const { file, line } = endingOf(hook, {
    ...process,
    exitedAt: exit.file ? { file: exit.file, line: exit.line } : undefined,
  });
  const consequence =
    "It ended only a subshell or an inner script. The hook went on to exit 0, so nothing was blocked.";
  return [
    {
      rule: "exit-2-swallowed-by-a-subshell",
      severity: "warning",
      file,
      line,
      title: "This `exit 2` ran, but never reached Claude Code",
      consequence,
    },
  ];
}

/** The `exit 1` on the last line or, since a run does not place those, the only one in the code that is written out there. */
function exitOneIn(hook: Hook, { source, start, text }: Ending): Draft | undefined {
  const isOnLine = (span: Span): boolean => holds({ start, end: start + text.length }, span.start);
  const exit = source && exitOnesIn(source).find(isOnLine);
  if (exit) return exitOneDraft(hook, source, exit);
  const scripts =
    source?.inline === false
      ? source.embedded.filter(({ within }) => within && isOnLine(within.command))
      : hook.commandLine?.embedded;
  const drafts = (scripts ?? []).flatMap((inner) => exitOnesIn(inner).map((one) => exitOneDraft(hook, inner, one)));
  return drafts.length === 1 ? drafts[0] : undefined;
}

function failure(hook: Hook, { stdout, stderr, exitCode, spawnError }: RunResult, ending: Ending): Draft {
  const { source, start, text, file, line } = ending;
  const base = { severity: "error", file, line } as const;
  const outcome = `So ${whenItFails(hook)}.`;
  const isOnLine = (span: Span): boolean => holds({ start, end: start + text.length }, span.start);
  const asExitOne = exitCode === 1 ? exitOneIn(hook, ending) : undefined;
  const couldBeMeant = couldMeanToBlock(hook);
  // A script that also knows how to block chose exit 1 in order not to, unless it says otherwise.
  const mayBeOnPurpose = findBlock(hook) !== undefined && !refuses(stderr + stdout);
  const isChosen = (asExitOne !== undefined || /\bexit\b|exitCode/.test(text)) && (mayBeOnPurpose || !couldBeMeant);
  const crash = stderr.match(CRASH)?.at(-1);

  if (asExitOne && !isChosen && !crash) return { ...asExitOne, severity: "error" };
  const exit = source?.script.exits.find((each) => isOnLine(each) && each.node.text === "sys.exit");
  const [message, another] = exit?.statuses ?? [];
  if (source && exit && message?.kind === "string" && !another && couldBeMeant) {
    const before = text.slice(0, exit.start - start);
    const replacement = `print(${written(source, message)}, file=sys.stderr)${before.trim() ? "; " : `\n${before}`}sys.exit(2)`;
    return {
      ...base,
      rule: "sys-exit-with-a-message-exits-1",
      title: "`sys.exit` with a message exits 1, which does not block",
      consequence: "It counts as a failure of the hook, and Claude never sees the message.",
      fix: rewrite("Print it and exit 2", source, { ...exit, text: replacement }),
    };
  }
  // An exit code that is worked out, or an error that is thrown on purpose.
  const isDeliberate = crash
    ? /\b(raise|throw)\b/.test(text) && refuses(crash)
    : /\bexit\b/.test(text) && refuses(stderr);
  if (exitCode === 1 && couldBeMeant && isDeliberate) return { ...exitOneAt(hook, base), ...base };
  if (crash)
    return {
      ...base,
      rule: "script-crashed",
      title: `The script crashed: ${quote(crash.trim())}`,
      consequence: outcome,
    };
  if (
    source &&
    !/\bexit\b/.test(text) &&
    /\bset -\w*e|^#!.* -e/.test(source.text) &&
    start + text.length < source.code.trimEnd().length
  ) {
    const isSearch = /^\s*(\w+=|grep\b)/.test(text) && /\bgrep\b/.test(text) && !/[\\|&]\s*$/.test(text);
    return {
      ...base,
      rule: "set-e-ends-the-script-early",
      title: `\`set -e\` ended the script here, with exit ${exitCode}`,
      consequence: `The lines below never ran${isSearch ? ", only because `grep` found nothing" : ""}. ${outcome}`,
      fix: isSearch
        ? rewrite("Let grep find nothing", source, insertion(start + text.trimEnd().length, " || true"))
        : undefined,
    };
  }
  if (exitCode === 1 && stderr === "" && /^\s*(\[|test\b|grep\b)|\| *grep\b/.test(text)) {
    const end = source?.code.trimEnd().length ?? 0;
    return {
      ...base,
      severity: "warning",
      rule: "last-test-becomes-the-exit-code",
      title: "The script ends on a test that was false, and so exits 1",
      consequence: 'You get a "hook failed" notice whenever there is nothing to object to.',
      fix:
        source && /&&/.test(source.code.slice(start))
          ? rewrite("End with exit 0", source, insertion(end, source.inline ? "; exit 0" : "\nexit 0"))
          : undefined,
    };
  }
  const title = spawnError
    ? `The hook could not start (${spawnError})`
    : `The hook failed with exit ${exitCode}${stderr.trim() ? `: ${quote(firstLine(stderr))}` : ""}`;
  const isReserved = exitCode !== 1 && /\bexit\b/.test(text) && couldBeMeant && !findBlock(hook);
  return {
    ...base,
    rule: isReserved ? "only-exit-2-blocks" : "hook-failed",
    severity: isChosen ? "hint" : "warning",
    title,
    consequence: outcome,
    fix: couldBeMeant ? asChoice(asExitOne?.fix) : undefined,
  };
}

function exitDrafts(hook: Hook, process: RunResult, { reasons, outcome }: RunInStep): Draft[] {
  const missing = missingProgram(hook, process);
  if (missing) return [missing];
  if (process.exitCode === 0) return outcome === "no-objection" ? swallowedExit(hook, process) : [];
  // The failure may come of what the playground lacks, which its caveat says.
  if (process.caveats.length > 0 || reasons.some(({ code }) => code === "exit-code-overridden")) return [];
  const ending = endingOf(hook, process);
  if (process.exitCode === 2) return outcome === "no-objection" ? [] : [accidentalBlock(process, ending) ?? []].flat();
  return [failure(hook, process, ending)];
}

/** What the way in which a process ended says about it. An error that explains the ending stands in its place. */
export function endingDrafts(hook: Hook, run: RunInStep): Draft[] {
  const { process, step } = run;
  if (!process) return [];
  const misplaced = misplacedFile(hook, process.stderr.replaceAll(`${step.payload.cwd}/`, ""));
  const causes = [...(misplaced ? [misplaced] : mishapDrafts(hook, process)), ...runawayDrafts(hook, process)];
  const isExplained = process.timedOut || causes.some(({ severity }) => severity === "error");
  return isExplained ? causes : [...causes, ...exitDrafts(hook, process, run)];
}
