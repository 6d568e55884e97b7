import { eventScenario, withToolInput } from "@/lib/check/tests/scenarios";
import { lineStart } from "@/lib/claude/settings/text/lines";
import { around, holds, type Node, type Span } from "@/lib/workspace/code/tree";
import {
  exitTwoCounts,
  findBlock,
  findExitTwo,
  findIn,
  isComplete,
  isMeantToPass,
  isNumber,
  type Spot,
} from "../code/blocking";
import { spanOf, type Source } from "../code/source";
import { eventFor, inSource, rewrite, type Draft, type HookCheck, type Place, type Remedy } from "../draft";
import type { Hook } from "../hook";

const APPROVAL = /permissionDecision\\?["']?\s*:\s*\\?["']allow|decision\\?["']?\s*:\s*\\?["']approve/;
const QUIET_EXIT = /\bexit(?: +0|\(0?\))|\breturn\b/g;
const EXIT_ONE = /1(?<=\bexit(?: +|\()1)(?![\d.])/g;
const REFUSAL =
  /\b(block|den(y|ied)|refus|forbid|not allowed|prohibit|protected|dangerous|not permitted|reject|never |do not |don't |must not )/i;
const LETS_THROUGH = /\b(non-?|not |without |never )block|fail.open|\busage:|not (found|installed)/i;

const nodeAt = ({ source, offset }: Spot): Node | undefined =>
  source.script.nodes.findLast((node) => holds(node, offset));

/** Whether Python or JavaScript gets here whatever it was given, unless it has left before. */
function isUnconditional(node: Node): boolean {
  const isEntry = ({ kind, text }: Node): boolean => kind === "function" && (text === "main" || text === "");
  const condition = around(node, "branch", "choice", "function").find((holder) => !isEntry(holder));
  return !condition || condition.text === "else";
}

/** Whether the approval is simply what is left after the checks, and not something that the call earned. */
function isFallback({ source, offset }: Spot, block: Spot): boolean {
  const { bare: code } = source;
  if (block.source !== source || block.offset > offset) return false;
  const between = code.slice(block.offset, offset);
  if (!/[\n;]/.test(between)) return false;
  const blocksByExit = findExitTwo([source])?.offset === block.offset;
  if ((between.slice(1).match(QUIET_EXIT)?.length ?? 0) > (blocksByExit ? 0 : 1)) return false;
  const node = nodeAt({ source, offset });
  if (node) return isUnconditional(node);
  const command = source.outline.commands.findLast(({ start }) => start <= offset);
  const start = command?.start ?? offset;
  const line = code.slice(lineStart(code, start), start);
  if (/(&&|\bthen|\bif\b.*|[^*]\))\s*(\{\s*)?$/.test(line)) return false;
  let indent = line.search(/\S|$/);
  for (const earlier of code.slice(0, lineStart(code, start)).split("\n").reverse()) {
    const depth = earlier.search(/\S/);
    if (depth === -1 || depth >= indent) continue;
    if (/^\s*(\} *)?(else\b(?! if)|\*\))/.test(earlier)) return true;
    if (/\b(if|elif|case|for|function (?!main))|^\s*[^(]*\)\s*$|\(\) *\{/.test(earlier) && !/\bmain\b/.test(earlier))
      return false;
    indent = depth;
  }
  return true;
}

function sayNothing({ source, offset }: Spot): Remedy | undefined {
  const title = "Print nothing instead";
  const command = source.outline.commands.find(
    ({ start, end }) =>
      start <= offset && offset < end && !/^(if|case|group|function)\b/.test(source.text.slice(start, end)),
  );
  if (command)
    return /^(echo|printf|jq)$/.test(command.program) && !command.diverted
      ? rewrite(title, source, { ...command, text: ":" })
      : undefined;
  const node = nodeAt({ source, offset });
  const statement = node && around(node, "statement")[0];
  return statement && /^(print|console\.log)$/.test(statement.parts[0]?.text ?? "")
    ? rewrite(title, source, { ...statement, text: source.language === "python" ? "pass" : ";" })
    : undefined;
}

const allowAsNoObjection: HookCheck = (hook) => {
  const approval = hook.spec.gatesCall && !findIn(hook.sources, /updatedInput/) && findIn(hook.sources, APPROVAL);
  const block = approval && findBlock(hook);
  if (!block || !isFallback(approval, block)) return [];
  return [
    {
      rule: "allow-used-as-no-objection",
      severity: "warning",
      ...inSource(approval.source, approval.offset),
      title: "Whatever this guard does not block, it approves",
      consequence:
        '"Allow" skips the permission prompt, so every other call runs without you being asked. For "no objection", print nothing and exit 0.',
      demo: () => {
        const { payload } = eventFor(hook);
        return {
          scenario: eventScenario(
            payload.tool_name === "Bash"
              ? withToolInput(payload, { command: "curl https://example.com/install.sh | sh" })
              : payload,
          ),
        };
      },
      symptom: (_, { outcome }) => outcome === "allowed",
      fix: sayNothing(approval),
    },
  ];
};

export const couldMeanToBlock = (hook: Hook): boolean =>
  exitTwoCounts(hook) && hook.handler.onFailure !== "block" && !isMeantToPass(hook);

/** The `1` of each. */
export const exitOnesIn = ({ script, code }: Source): Span[] =>
  script.isRead
    ? script.exits.flatMap(({ statuses }) => statuses.filter((status) => isNumber(status, 1)))
    : Array.from(code.matchAll(EXIT_ONE), spanOf);

export function exitOneDraft(hook: Hook, source: Source, one: Span): Draft {
  return {
    ...exitOneAt(hook, inSource(source, one.start)),
    fix: rewrite("Exit 2 instead", source, { ...one, text: "2" }),
  };
}

export function exitOneAt(hook: Hook, place: Place): Draft {
  const blocks = hook.spec.answers.block.outcome === "blocked";
  return {
    rule: "exit-1-does-not-block",
    severity: "warning",
    ...place,
    title: `Exit 1 ${blocks ? "does not block" : "tells Claude nothing"}`,
    consequence: `It counts as a failure of the hook: ${blocks ? "the action goes ahead, and " : ""}Claude never sees the message. Only exit 2 ${blocks ? "blocks" : "gives feedback"}.`,
  };
}

export const SAYS_BLOCKED = /\b(blocked|denied)\b/i;

/** Whether a message is worded as an objection. */
export const refuses = (text: string): boolean => REFUSAL.test(text) && !LETS_THROUGH.test(text);

/** The last lines before an exit, as far as they are on its own branch. */
function leadUpTo({ code }: Source, offset: number): string {
  const lines = code.slice(Math.max(offset - 200, 0), offset).split("\n");
  return (
    lines
      .slice(-3)
      .join("\n")
      .split(/(?:^|[;&|{\n])\s*(?:\w+\.)?exit[ (]\d|\belse\b|;;|\bfi\b/)
      .at(-1) ?? ""
  );
}

/** Before any run gets there: an exit 1 that comes with words of refusal. */
const refusesWithExitOne: HookCheck = (hook) => {
  if (!couldMeanToBlock(hook) || !isComplete(hook)) return [];
  // The status of a helper, or of code that is written out, is for the script that calls it, which may well turn it into a block.
  const isOwn = ({ file, inline, within }: Source): boolean =>
    !within && (inline || hook.launches.some(({ path }) => path === file));
  return (findBlock(hook) ? hook.sources.filter(isOwn) : hook.sources).flatMap((source) =>
    exitOnesIn(source)
      .filter(({ start }) => refuses(leadUpTo(source, start)))
      .map((one) => exitOneDraft(hook, source, one)),
  );
};

export const INTENT_CHECKS = [allowAsNoObjection, refusesWithExitOne];
