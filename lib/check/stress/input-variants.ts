import { eventScenario, toolInput, withToolInput, type Payload } from "@/lib/check/tests/scenarios";
import type { StressVariant } from "./variant";

const WINDOWS_PROJECT = "C:\\Users\\name\\project";
const TOOL_TEXT_FIELDS = ["command", "content", "new_string", "new_source", "prompt", "query", "description"];
const EVENT_TEXT_FIELDS = ["prompt", "message", "last_assistant_message", "task_subject", "delta", "compact_summary"];

const AWKWARD_TEXTS = [
  { id: "multi-line", label: "Input over several lines", text: "first line" },
  { id: "quoted", label: "Quotes and backslashes in the input", text: `it's "quoted" \\ 100%` },
  { id: "non-ascii", label: "Non-ASCII input", text: "café 日本語 ✓" },
  { id: "windows-paths", label: "Windows paths", text: `${WINDOWS_PROJECT}\\notes.txt` },
];

/** In a command the text goes into a comment, so that the command does the same as before. */
function addText(value: string, text: string, isCommand: boolean, onOwnLine: boolean): string {
  const addition = isCommand ? `# ${text}` : text;
  return onOwnLine ? `${addition}\n${value}` : `${value} ${addition}`;
}

export function withText(payload: Payload, text: string, onOwnLine = false): Payload | undefined {
  const input = toolInput(payload);
  const toolField = TOOL_TEXT_FIELDS.find((field) => typeof input[field] === "string");
  if (toolField)
    return withToolInput(payload, {
      [toolField]: addText(String(input[toolField]), text, toolField === "command", onOwnLine),
    });
  const field = EVENT_TEXT_FIELDS.find((name) => typeof payload[name] === "string");
  return field === undefined
    ? undefined
    : { ...payload, [field]: addText(String(payload[field]), text, false, onOwnLine) };
}

function withWindowsPath(payload: Payload, projectDir: string): Payload | undefined {
  const path = toolInput(payload).file_path;
  if (typeof path !== "string") return undefined;
  const rooted = path.startsWith("/") ? path : `${projectDir}/${path}`;
  const moved = rooted.startsWith(`${projectDir}/`) ? WINDOWS_PROJECT + rooted.slice(projectDir.length) : `C:${rooted}`;
  return withToolInput(payload, { file_path: moved.replaceAll("/", "\\") });
}

/** The same event, with text that trips careless quoting. */
export function inputVariants(payload: Payload, projectDir: string): StressVariant[] {
  return AWKWARD_TEXTS.flatMap(({ id, label, text }): StressVariant[] => {
    const moved = id === "windows-paths" ? withWindowsPath(payload, projectDir) : undefined;
    const changed = moved ?? withText(payload, text, id === "multi-line");
    return changed ? [{ id, label, group: "input", scenario: eventScenario(changed) }] : [];
  });
}
