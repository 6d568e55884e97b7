import { oneLine } from "@/lib/claude/one-line";
import { textOf } from "@/lib/claude/protocol/json";
import type { Environment } from "@/lib/claude/environment";
import type { Scenario } from "@/lib/claude/scenario";
import { toolInput } from "./scenarios";
import { platformLabel } from "@/lib/machine/platform/names";

const LONGEST = 120;

/** What a scenario does, in a line. */
export const describeScenario = (scenario: Scenario): string => oneLine(inWords(scenario), LONGEST);

function inWords(scenario: Scenario): string {
  if (scenario.kind === "session")
    return `Session: ${scenario.turns.find((turn) => turn.prompt)?.prompt ?? "start and exit"}`;
  const { payload } = scenario;
  const input = toolInput(payload);
  if (typeof input.command === "string") return input.command;
  const detail = [input.file_path, input.url, payload.prompt, payload.source, payload.message].find(
    (value) => typeof value === "string",
  );
  return [textOf(payload.tool_name ?? payload.hook_event_name), detail].filter(Boolean).join(" ");
}

/** How a run's environment differs from the workspace's, as in "without jq". */
export function describeEnvironment({
  platform,
  homebrew,
  projectDir,
  cwd,
  sh,
  uninstalled,
  programs,
  ...others
}: Partial<Environment>): string {
  return [
    platform && `on ${platformLabel({ platform, homebrew })}`,
    projectDir && `in ${projectDir}`,
    cwd && `after cd ${cwd}`,
    sh && `with ${sh} as /bin/sh`,
    uninstalled?.length && `without ${uninstalled.join(", ")}`,
    programs?.length &&
      `with ${programs.map(({ command, seconds }) => `${command} ${seconds ? `taking ${seconds} s` : "scripted"}`).join(", ")}`,
    Object.keys(others).length > 0 && `with its own ${Object.keys(others).join(", ")}`,
  ]
    .filter(Boolean)
    .join(", ");
}
