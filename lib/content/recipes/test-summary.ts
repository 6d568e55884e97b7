import { isJsonObject } from "@/lib/claude/protocol/json";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";
import { workspacePath } from "@/lib/machine/paths";
import type { SavedTest, Scenario } from "@/lib/claude/scenario";

function whatHappens(scenario: Scenario): string {
  if (scenario.kind === "session")
    return `A session: ${scenario.turns.map(({ prompt }) => prompt ?? "a file changes").join(" → ")}`;
  const { hook_event_name: event, tool_name: tool, tool_input: input, ...fields } = scenario.payload;
  const { command, file_path: path } = isJsonObject(input) ? input : {};
  if (typeof command === "string") return command;
  if (typeof path === "string") return `${tool} ${workspacePath(path, DEFAULT_ENVIRONMENT.projectDir)}`;
  const detail = tool ?? Object.values(fields).find((value) => typeof value === "string");
  return detail ? `${event}: ${detail}` : String(event);
}

/** One line that says what a recipe's test tries, and in what world. */
export function testSummary({ scenario, environment: { programs = [], git } = {} }: SavedTest): string {
  const replies = programs.map(({ command, exitCode }) => `${command} exits ${exitCode}`);
  const repository = git ? [`on ${git.branch}`, ...git.dirty.map(({ path, state }) => `${path} ${state}`)] : [];
  return [whatHappens(scenario), ...replies, ...repository].join(" · ");
}
