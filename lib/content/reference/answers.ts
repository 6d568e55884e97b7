import { bashScript, exampleWorkspace, fires, oneHook, printJson } from "@/lib/content/learn/example";
import { EVENTS, type EventName, type SpecificField } from "@/lib/claude/protocol/events";
import type { JsonObject } from "@/lib/claude/protocol/json";
import type { Workspace } from "@/lib/workspace/format";

/** One way for a hook to answer. Backticks mark code in the label. */
interface SampleAnswer {
  label: string;
  script: string[];
}

const TEXT = "Your text";
const json = (label: string, value: JsonObject): SampleAnswer => ({ label, script: [printJson(value)] });

const EVERY_EVENT: SampleAnswer[] = [
  { label: "`exit 0`, with text on stdout", script: [`echo "${TEXT}"`] },
  { label: "`exit 1`, with text on stderr", script: [`echo "${TEXT}" >&2`, "exit 1"] },
  { label: "`exit 2`, with text on stderr", script: [`echo "${TEXT}" >&2`, "exit 2"] },
  json('`"decision": "block"`', { decision: "block", reason: TEXT }),
  json("`systemMessage`", { systemMessage: TEXT }),
  json('`"continue": false`', { continue: false, stopReason: TEXT }),
];

const permission = (decision: string): JsonObject => ({ permissionDecision: decision, permissionDecisionReason: TEXT });

/** The fields that change what happens, each with the values worth trying. */
const SPECIFIC: Partial<Record<SpecificField, Record<string, JsonObject>>> = {
  additionalContext: { "`additionalContext`": { additionalContext: TEXT } },
  permissionDecision: Object.fromEntries(
    ["deny", "ask", "allow"].map((each) => [`\`permissionDecision\`: ${each}`, permission(each)]),
  ),
  updatedInput: { "`updatedInput`": { updatedInput: { command: "echo rewritten" } } },
  decision: {
    "`decision.behavior`: deny": { decision: { behavior: "deny", message: TEXT } },
    "`decision.behavior`: allow": { decision: { behavior: "allow" } },
  },
  updatedToolOutput: { "`updatedToolOutput`": { updatedToolOutput: { stdout: TEXT, stderr: "", interrupted: false } } },
  displayContent: { "`displayContent`": { displayContent: TEXT } },
  retry: { "`retry`": { retry: true } },
  action: {
    "`action`: accept": { action: "accept", content: { name: "Sam" } },
    "`action`: decline": { action: "decline" },
  },
};

function answersOn(event: EventName): SampleAnswer[] {
  // Context is tried everywhere, because people expect it to work everywhere.
  const fields = new Set<SpecificField>([...(EVENTS[event].specific ?? []), "additionalContext"]);
  const specific = [...fields].flatMap((name) => Object.entries(SPECIFIC[name] ?? {}));
  return [
    ...EVERY_EVENT,
    ...specific.map(([label, values]) => json(label, { hookSpecificOutput: { hookEventName: event, ...values } })),
  ];
}

/** For each answer worth knowing on an event, a workspace whose one hook gives it. */
export function answerExamples(event: EventName): { label: string; workspace: Workspace }[] {
  return answersOn(event).map(({ label, script }) => ({
    label,
    workspace: exampleWorkspace(`${event}: ${label.replaceAll("`", "")}`, {
      files: oneHook(event, bashScript(...script)),
      scenario: fires(event),
    }),
  }));
}
