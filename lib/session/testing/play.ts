import { createMachine } from "@/lib/machine/machine";
import { nodeHost } from "@/lib/machine/node-host";
import { DEFAULT_ENVIRONMENT, EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { simulate } from "../simulate";

export const command = (text, more = {}) => ({ type: "command", command: text, ...more });
export const prints = (json, more) => command(`printf '%s' '${JSON.stringify(json)}'`, more);
export const bash = (text) => ({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: text } });

/** Plays a scenario with `hooks` on one event of the project's settings. */
export async function play(scenario, { event, hooks = [], matcher, settings = {}, files = {}, environment = {} } = {}) {
  const json = JSON.stringify({ ...settings, hooks: event && { [event]: [{ matcher, hooks }] } }, null, 2);
  const texts = Object.entries({ ".claude/settings.json": json, ...files });
  const workspace = {
    ...EMPTY_WORKSPACE,
    files: Object.fromEntries(texts.map(([path, text]) => [path, { text, executable: text.startsWith("#!") }])),
    environment: { ...DEFAULT_ENVIRONMENT, ...environment },
  };
  return simulate(workspace, scenario, createMachine(workspace, nodeHost));
}

export async function playOne(payload, { byHand, ...setup } = {}) {
  const trace = await play({ kind: "event", payload, byHand }, { event: payload.hook_event_name, ...setup });
  const [step] = trace.steps;
  const reasons = [...step.hooks.flatMap((hook) => hook.reasons), ...step.reasons];
  return { ...trace, step, reasons, codes: reasons.map(({ code }) => code), stdout: step.hooks[0]?.process?.stdout };
}
