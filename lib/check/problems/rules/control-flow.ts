import { eventScenario } from "@/lib/check/tests/scenarios";
import { around, type Node } from "@/lib/workspace/code/tree";
import { exitsWithTwo, findBlock, findIn, isComplete, returnsTwo } from "../code/blocking";
import { argumentsOf } from "../code/outline";
import { payloadUse } from "../code/payload-use";
import { insertion, statementBefore, type Source } from "../code/source";
import { eventFor, inSource, rewrite, type Draft, type HookCheck, type Remedy, type SourceCheck } from "../draft";

/** The payload's flag, or signs that the script counts its own rounds. */
const LOOP_GUARD = /stop_?hook_?active|attempt|retries|iteration|counter|marker|sentinel/i;

const WRITES_STATE = /\btouch\b|\bwrite_text\(|\bwriteFileSync\(/;
const TESTS_STATE = /(\[|test) (! )?-[ef] |\b(exists|existsSync|is_file)\(/;

function addLoopGuard(source: Source): Remedy | undefined {
  const title = "Let Claude stop the second time";
  const { holders, readers } = payloadUse(source);
  const [[name, set] = []] = holders;
  const test = `grep -Eq '"stop_hook_active": ?true' && exit 0`;
  const [top] = source.outline.commands;
  if (!name || !set)
    return top && readers.length === 0
      ? rewrite(title, source, statementBefore(source, source.inline ? 0 : top.start, test))
      : undefined;
  if (source.inline && source.language !== "shell") return undefined;
  const indent = /^[ \t]*/.exec(source.text.slice(source.text.lastIndexOf("\n", set.start) + 1))?.[0] ?? "";
  const guards = {
    shell: `printf '%s' "$${name}" | ${test}`,
    python: `if ${name}.get("stop_hook_active"):\n${indent}    sys.exit(0)`,
    javascript: `if (${name}.stop_hook_active) process.exit(0);`,
    other: "",
  };
  return rewrite(
    title,
    source,
    insertion(set.end, `${source.inline ? "; " : `\n${indent}`}${guards[source.language]}`),
  );
}

export const stopLoop: HookCheck = (hook) => {
  const block =
    "stop_hook_active" in hook.spec.fields &&
    isComplete(hook) &&
    !hook.handler.async &&
    !hook.handler.asyncRewake &&
    findBlock(hook);
  const keepsState = findIn(hook.sources, WRITES_STATE) && findIn(hook.sources, TESTS_STATE);
  if (!block || keepsState || findIn(hook.sources, LOOP_GUARD)) return [];
  return [
    {
      rule: "stop-hook-without-loop-guard",
      severity: "warning",
      ...inSource(block.source, block.offset),
      title: `This ${hook.event} hook blocks without checking \`stop_hook_active\``,
      consequence:
        "If Claude cannot satisfy it, Claude is sent back again and again, until Claude Code gives up after 8 rounds.",
      demo: () => ({ scenario: eventScenario({ ...eventFor(hook).payload, stop_hook_active: true }) }),
      symptom: (_, { step }) => step.reasons.some(({ code }) => code === "stop-cap"),
      fix:
        hook.sources.length <= (block.source.inline || !hook.commandLine ? 1 : 2)
          ? addLoopGuard(block.source)
          : undefined,
    },
  ];
};

const exitInPipeline: SourceCheck = (source) =>
  source.outline.commands.flatMap((command): Draft[] => {
    const { pipedBlock } = command;
    if (!pipedBlock || command.program !== "exit" || argumentsOf(command)[0] !== "2") return [];
    const rest = source.code.slice(pipedBlock.end);
    // The subshell's code still counts when it is the last command, is looked at, or trips `set -e`.
    if (
      /^\s*$|^ *(\|\||&&|; *then)|^[\s;]*(exit *(\$\?|$)|.*\$\?)/.test(rest) ||
      /\bset -\w*e|lastpipe/.test(source.code)
    )
      return [];
    return [
      {
        rule: "exit-in-pipeline-subshell",
        severity: "error",
        ...inSource(source, command.start),
        title: "This `exit 2` ends only the subshell that the pipe runs in",
        consequence: "The script carries on and exits with a later code, so nothing is blocked.",
        symptom: ({ exitCode, stderr }) => exitCode === 0 && stderr !== "",
        fix: rewrite("Pass the exit code on", source, insertion(pipedBlock.end, "; [ $? -ne 2 ] || exit 2")),
      },
    ];
  });

/** The handler that a `SystemExit` raised here ends up in. */
const catcherOf = (exit: Node): Node | undefined =>
  around(exit, "try")
    .filter((attempt) => exit.start < (attempt.parts[0]?.end ?? 0))
    .filter((attempt) => around(attempt, "function")[0] === around(exit, "function")[0])
    .flatMap(({ parts }) => parts)
    .find(({ kind, text }) => kind === "handler" && /^(BaseException)?$|\bSystemExit\b/.test(text));

const bareExcept: SourceCheck = (source) => {
  const exits = exitsWithTwo(source).filter(({ text }) => text !== "os._exit");
  return [...new Set(exits.flatMap((exit) => catcherOf(exit) ?? []))]
    .filter(({ text, parts }) => !text.includes("SystemExit") && !parts.some(({ kind }) => kind === "raise"))
    .map(({ start, text }): Draft => {
      const end = text ? source.text.indexOf(text, start) + text.length : start + "except".length;
      return {
        rule: "bare-except-swallows-exit",
        severity: "error",
        ...inSource(source, start),
        title: "A bare `except` also catches `sys.exit(2)`",
        consequence:
          "`sys.exit` works by raising an exception, so the block is swallowed and the script exits as if all were well.",
        symptom: ({ exitCode, stderr }) => exitCode === 0 && stderr !== "",
        fix: rewrite("Catch Exception only", source, { start, end, text: "except Exception" }),
      };
    });
};

const droppedReturn: SourceCheck = (source) => {
  const { nodes, calls, imports, exits } = source.script;
  const call = calls.find(({ text, parent }) => text === "main" && parent?.kind === "statement");
  const isReturned = nodes.some((node) => returnsTwo(node) && around(node, "function")[0]?.text === "main");
  const isPassedOn = exits.some(({ statuses }) => statuses.some(({ kind }) => kind === "name" || kind === "call"));
  const hasSys = imports.some(({ text, parts }) => text === "sys" && parts.length === 0);
  const isPython = source.language === "python";
  if (!call || !isReturned || isPassedOn || (isPython && !hasSys)) return [];
  const passOn = isPython
    ? [insertion(call.start, "sys.exit("), insertion(call.end, ")")]
    : [
        /\basync +function +main\b/.test(source.bare)
          ? insertion(call.end, ".then((code) => (process.exitCode = code))")
          : insertion(call.start, "process.exitCode = "),
      ];
  return [
    {
      rule: "return-value-is-not-the-exit-code",
      severity: "error",
      ...inSource(source, call.start),
      title: "What `main()` returns is thrown away",
      consequence: "`return 2` does not set the exit code, so the script exits 0 and nothing is blocked.",
      symptom: ({ exitCode, stderr }) => exitCode === 0 && stderr !== "",
      fix: rewrite("Exit with it", source, ...passOn),
    },
  ];
};

export const CONTROL_FLOW_CHECKS = [droppedReturn, exitInPipeline, bareExcept];
