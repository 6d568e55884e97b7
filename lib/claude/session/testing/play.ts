import { createMachine } from "@/lib/machine/machine";
import { nodeHost } from "@/lib/machine/node-host";
import { command, SETTINGS, workspaceOf } from "@/lib/workspace/testing/workspaces";
import { simulate } from "../simulate";

export { command };

export const run = (workspace, scenario) => simulate(workspace, scenario, createMachine(workspace, nodeHost));

export const prints = (json, more) => command(`printf '%s' '${JSON.stringify(json)}'`, more);
export const bash = (text) => ({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: text } });

/** Plays a scenario with `hooks` on one event of the project's settings. */
export async function play(scenario, { event, hooks = [], matcher, settings = {}, files = {}, environment = {} } = {}) {
  const json = JSON.stringify({ ...settings, hooks: event && { [event]: [{ matcher, hooks }] } }, null, 2);
  return run(workspaceOf({ [SETTINGS]: json, ...files }, { environment }), scenario);
}

export async function playOne(payload, { byHand, ...setup } = {}) {
  const trace = await play({ kind: "event", payload, byHand }, { event: payload.hook_event_name, ...setup });
  const [step] = trace.steps;
  const reasons = [...step.hooks.flatMap((hook) => hook.reasons), ...step.reasons];
  return { ...trace, step, reasons, codes: reasons.map(({ code }) => code), stdout: step.hooks[0]?.process?.stdout };
}
