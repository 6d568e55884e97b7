import type { EventName } from "@/lib/claude/protocol/events";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";
import { shellQuote } from "@/lib/shell/quote";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";
import { machinePath } from "@/lib/machine/paths";
import type { EventScenario, SavedTest, Scenario, SessionScenario, ToolCall } from "@/lib/claude/scenario";

type Extras = Pick<SavedTest, "says" | "environment">;

export function expecting(expected: VerdictKind, name: string, scenario: Scenario, extras: Extras = {}): SavedTest {
  return { name, scenario, expected, ...extras };
}

/** The test of what a switch blocks when it is on, and allows when it is off. */
export function blockingIf(on: string, what: string, scenario: Scenario, { says, ...extras }: Extras = {}): SavedTest {
  if (on !== "true") return expecting("no-objection", `Allows ${what}`, scenario, extras);
  return expecting("blocked", `Blocks ${what}`, scenario, { ...extras, ...(says && { says }) });
}

export function event(name: EventName, fields: Record<string, unknown> = {}): EventScenario {
  return { kind: "event", payload: { hook_event_name: name, ...fields } };
}

export function running(command: string, name: EventName = "PreToolUse", fields = {}): EventScenario {
  return event(name, { tool_name: "Bash", tool_input: { command }, ...fields });
}

function inProject(path: string): string {
  return machinePath(path, DEFAULT_ENVIRONMENT.projectDir);
}

export function writing(path: string, name: EventName = "PreToolUse"): EventScenario {
  return event(name, { tool_name: "Write", tool_input: { file_path: inProject(path), content: "x" } });
}

export function reading(path: string): EventScenario {
  return event("PreToolUse", { tool_name: "Read", tool_input: { file_path: inProject(path) } });
}

export function shellCall(command: string): ToolCall {
  return { tool: "Bash", input: { command } };
}

export function shellPath(path: string): string {
  return shellQuote(inProject(path));
}

export function turn(prompt: string, ...calls: ToolCall[]): SessionScenario {
  return { kind: "session", turns: [{ prompt, calls }] };
}

/** A sample that the user's own values leave alone, so that a test of the harmless case stays harmless. */
export function firstUnlike(candidates: [string, ...string[]], clashes: (candidate: string) => boolean): string {
  const further = ["qa", "zb", "wc", "yd"].map((letters) => candidates[0].replace(/^(\/?)[a-z]+/, `$1${letters}`));
  return [...candidates, ...further].find((candidate) => !clashes(candidate)) ?? candidates[0];
}

/** Long enough to count as a token, and plainly not a real one. */
export function sampleToken(prefix: string): string {
  return prefix + "x".repeat(16);
}
