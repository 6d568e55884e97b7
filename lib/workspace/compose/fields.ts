import { type EventName, isToolEvent } from "@/lib/claude/protocol/events";
import { own, textOf } from "@/lib/claude/protocol/json";
import { type PayloadField, payloadFields, TOOLS, toolSpec } from "@/lib/claude/protocol/payloads";
import { isPathField } from "./check";
import { acceptedOccasions } from "./examples/occasions";
import { FIELD_LABELS } from "./field-labels";
import { FILE_FIELDS, QUESTION_SPECS } from "./questions";
import type { Condition } from "./rule";

/** What a hook with a given event and matcher can look at. */
export interface Subject {
  event: EventName;
  fields: PayloadField[];
  /** The field that a first condition is most likely about. */
  main: string;
  /** It also gets calls of tools that the table does not know, such as MCP tools. */
  anyTool: boolean;
}

export function subjectOf(event: EventName, matcher: string | undefined): Subject {
  const tools = isToolEvent(event) ? acceptedOccasions(event, matcher).map((payload) => textOf(payload.tool_name)) : [];
  const all = tools.length > 0 ? tools.flatMap((tool) => payloadFields(event, tool)) : payloadFields(event);
  const fields = [...new Map(all.map((field) => [field.path, field])).values()].filter(
    ({ path }) => path !== "hook_event_name",
  );
  const subject = toolSpec(tools[0] ?? "")?.subject;
  const labelled = Object.keys(FIELD_LABELS).find((path) => fields.some((field) => field.path === path));
  return {
    event,
    fields,
    main: subject ? `tool_input.${subject}` : (labelled ?? fields[0]?.path ?? "cwd"),
    anyTool: tools.some((tool) => !own(TOOLS, tool)),
  };
}

export function hasField({ fields, anyTool }: Subject, field: string): boolean {
  const covers = ({ path, type }: PayloadField): boolean =>
    path === field ||
    (field.startsWith(`${path}.`) && ["object", "any"].includes(type) && (anyTool || path !== "tool_input"));
  return field === "hook_event_name" || fields.some(covers);
}

/** Whether the payload has what a condition looks at. */
export function canTest(subject: Subject, { field, asks }: Pick<Condition, "field" | "asks">): boolean {
  if (!asks) return hasField(subject, field);
  return !QUESTION_SPECS[asks].needsFile || FILE_FIELDS.some((each) => hasField(subject, each));
}

/** The key of the tool's input that a rewrite starts with. */
export function inputKeyOf({ main }: Subject): string {
  return /^tool_input\.(.+)/.exec(main)?.[1] ?? "";
}

/** An empty condition, with the test that suits the field. */
export function conditionOn(field: string): Condition {
  const test = field.endsWith(".command") ? "runs" : isPathField(field) ? "glob" : "contains";
  return { field, test, value: "" };
}
