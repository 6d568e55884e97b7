import { EVENTS, type EventName, isEventName } from "@/lib/claude/protocol/events";
import type { JsonObject } from "@/lib/claude/protocol/json";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";
import type { HookEntry } from "@/lib/claude/settings/entries";
import type { Environment } from "@/lib/claude/environment";
import type { SavedTest } from "@/lib/claude/scenario";
import type { ScriptedProgram } from "@/lib/machine/setup";
import { actionProblem, outcomeOf } from "../actions";
import { checkOf } from "../check";
import { guardsLoop, type Rule } from "../rule";
import { inForce } from "../unfinished";
import { textAt } from "./evaluate";
import { matcherAccepts, occasionsOf } from "./occasions";
import { findExamples } from "./search";
import { standIns } from "./stand-ins";
import type { Staged } from "./worlds";

type Hook = Pick<HookEntry, "ref" | "matcher" | "handler">;

/** A rule's own two tests. `gap` says why a finished rule lacks one or both. */
export interface RuleTests {
  caught?: SavedTest;
  passed?: SavedTest;
  gap?: string;
}

const NAME_LENGTH = 60;

function isUnfinished({ conditions, action }: Rule): boolean {
  return actionProblem(action) !== undefined || conditions.some((condition) => checkOf(condition).kind === "broken");
}

function obstacle(event: EventName, { action }: Rule, { ref, handler }: Hook): string | undefined {
  if (outcomeOf(event, action.kind) === undefined) return `${event} does not honour this action.`;
  if (/(^|\/)agents\/.+\.md$/.test(ref.file)) return "An agent's hook runs only while that agent is at work.";
  if (handler.if !== undefined) return "The `if` filter also decides when this hook runs.";
  if (handler.async || handler.asyncRewake) return "A hook in the background does not decide anything.";
  if (handler.shell === "powershell") return "PowerShell is not run here.";
  return undefined;
}

function describe(event: EventName, rule: Rule, payload: JsonObject): string {
  const fields = [
    ...rule.conditions.flatMap(({ field, asks }) => (asks ? [] : field)),
    "tool_input.command",
    EVENTS[event].matcher?.field ?? "",
  ];
  const text = fields.map((field) => textAt(payload, field)).find(Boolean) ?? event;
  return [...text.replace(/\s+/g, " ")].slice(0, NAME_LENGTH).join("");
}

/** Tells apart two tests of one payload. */
function describeWorld({ environment: { git, variables = {}, programs = [] } = {}, after }: Staged = {}): string {
  const states = {
    modified: `already on ${git?.base}`,
    staged: "staged",
    untracked: "new",
    added: "new on the branch",
  };
  const facts = [
    ...(git ? [git.dirty[0] ? states[git.dirty[0].state] : `on ${git.branch}`] : []),
    ...Object.entries(variables).map(([name, value]) => `${name}=${value}`),
    ...programs.map(({ exitCode, stdout }) => stdout?.trim() ?? (exitCode === 0 ? "check succeeds" : "check fails")),
    ...(after ? [after.story.turns[0]?.calls ? "after an edit" : "no file changed"] : []),
  ];
  return facts.length > 0 ? ` (${facts.join(", ").slice(0, NAME_LENGTH).toWellFormed()})` : "";
}

function withPrograms({ environment, after }: Staged = {}, programs: ScriptedProgram[]): Staged {
  return { after, environment: { ...environment, programs: [...(environment?.programs ?? []), ...programs] } };
}

export function ruleTests(path: string, written: Rule, hook: Hook, environment: Environment): RuleTests {
  const rule = inForce(written);
  const { event, action } = rule;
  if (!isEventName(event)) return { gap: "Claude Code has no such event." };
  if (isUnfinished(rule)) return {};
  const gap = obstacle(event, rule, hook);
  if (gap) return { gap };

  const test = (
    name: string,
    payload: JsonObject,
    expected: VerdictKind,
    { environment: around, after }: Staged = {},
  ): SavedTest => ({
    name,
    scenario: { kind: "event", payload, ...(after && { after }) },
    ...(around && { environment: around }),
    expected,
    fromRule: path,
  });
  const { caught, passed, caughtIn, passedIn } = findExamples(event, rule, hook.matcher, environment);

  const catching = (payload: JsonObject): SavedTest | undefined => {
    const expected = outcomeOf(event, action.kind) ?? "no-objection";
    if (action.kind !== "run" && action.kind !== "require") {
      return test(`Catches ${describe(event, rule, payload)}${describeWorld(caughtIn)}`, payload, expected, caughtIn);
    }
    // Only a failure shows that the command ran.
    const failing = standIns(action.command, 1);
    return (
      failing &&
      test(
        `Catches a failing ${action.command}`,
        payload,
        action.kind === "run" ? "failed" : expected,
        withPrograms(caughtIn, failing),
      )
    );
  };

  const lettingThrough = (): SavedTest | undefined => {
    if (passed)
      return test(
        `Lets through ${describe(event, rule, passed)}${describeWorld(passedIn)}`,
        passed,
        "no-objection",
        passedIn,
      );
    const passing = (action.kind === "run" || action.kind === "require") && standIns(action.command, 0);
    if (caught && passing)
      return test(`Lets through a passing ${action.command}`, caught, "no-objection", withPrograms(caughtIn, passing));
    if (caught && guardsLoop(rule))
      return test("Lets Claude stop the second time", { ...caught, stop_hook_active: true }, "no-objection");
    const other = occasionsOf(event, hook.matcher).find(
      (payload) => matcherAccepts(event, hook.matcher, payload) === false,
    );
    return other && test(`Lets through ${textAt(other, EVENTS[event].matcher?.field ?? "")}`, other, "never-started");
  };

  const tests = { caught: caught && catching(caught), passed: lettingThrough() };
  if (!caught) {
    const asksCommand = rule.conditions.some(({ asks }) => asks === "output" || asks === "success");
    const hint = asksCommand ? " Only one plain program's answer can be scripted." : "";
    return { ...tests, gap: `No payload that it catches could be worked out.${hint}` };
  }
  if (!tests.caught) return { ...tests, gap: "What its command does cannot be told in advance." };
  if (tests.passed) return tests;
  const always = rule.conditions.length === 0;
  return {
    ...tests,
    gap: always
      ? "It has no condition, so it lets nothing through."
      : "No payload that it lets through could be worked out.",
  };
}
