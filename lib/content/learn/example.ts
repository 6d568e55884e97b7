import type { EventName } from "@/lib/claude/protocol/events";
import type { JsonObject } from "@/lib/claude/protocol/json";
import { examplePayload } from "@/lib/claude/protocol/payloads";
import { DEFAULT_ENVIRONMENT, EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import type { Environment } from "@/lib/claude/environment";
import type { Workspace } from "@/lib/workspace/format";
import { PROJECT_SETTINGS } from "@/lib/claude/settings/places";
import type { EventScenario, Scenario } from "@/lib/claude/scenario";

export const SCRIPT = ".claude/hooks/hook.sh";
export const RUN_SCRIPT = { type: "command", command: `"$CLAUDE_PROJECT_DIR"/${SCRIPT}` };

export const lines = (...each: string[]): string => `${each.join("\n")}\n`;
export const bashScript = (...body: string[]): string => lines("#!/usr/bin/env bash", ...body);
export const jsonText = (value: unknown): string => lines(JSON.stringify(value, null, 2));
export const printJson = (value: unknown): string => `cat <<'JSON'\n${jsonText(value)}JSON`;

export function settingsText(event: string, handler: JsonObject, matcher?: string): string {
  return jsonText({ hooks: { [event]: [{ matcher, hooks: [handler] }] } });
}

/** The files of a project with one script on one event. */
export function oneHook(event: string, script: string, matcher?: string): Record<string, string> {
  return { [PROJECT_SETTINGS]: settingsText(event, RUN_SCRIPT, matcher), [SCRIPT]: script };
}

export function fires(event: EventName, fields: JsonObject = {}): EventScenario {
  return { kind: "event", payload: { ...examplePayload(event), ...fields } };
}

export function calls(tool: string, input: JsonObject, event: EventName = "PreToolUse"): EventScenario {
  return { kind: "event", payload: { ...examplePayload(event, tool), tool_input: input } };
}

export const runs = (command: string, event?: EventName): EventScenario => calls("Bash", { command }, event);

export interface Example {
  /** A text that starts with `#!` gets its run bit. */
  files: Record<string, string>;
  scenario: Scenario;
  environment?: Partial<Environment>;
}

export function exampleWorkspace(name: string, { files, scenario, environment }: Example): Workspace {
  const entries = Object.entries(files).map(([path, text]) => [
    path,
    text.startsWith("#!") ? { text, executable: true } : { text },
  ]);
  return {
    ...EMPTY_WORKSPACE,
    name,
    files: Object.fromEntries(entries),
    environment: { ...DEFAULT_ENVIRONMENT, ...environment },
    mode: scenario.kind,
    [scenario.kind]: scenario,
  };
}
