import { shortened } from "@/lib/claude/one-line";
import { callIn, isFileTool, subjectOf } from "@/lib/claude/permissions/match";
import { textOf, type JsonObject } from "@/lib/claude/protocol/json";
import { toolSpec } from "@/lib/claude/protocol/tools";
import { baseName, workspacePath } from "@/lib/machine/paths";
import { parseShell } from "@/lib/shell/parse";
import { everyCommand, plainText } from "@/lib/shell/read";
import { programIndex } from "@/lib/shell/unwrap";
import type { EventFacts } from "./recorded";

const LONGEST = 400;
const MOST_PROGRAMS = 3;
const WITH_SUBCOMMANDS =
  /^(?:git|gh|npm|npx|pnpm|yarn|bun|go|cargo|docker|kubectl|terraform|aws|gcloud|pip3?|uv|mise|make|brew)$/;
/** These only lead up to a command, or trim what it prints. */
const INCIDENTAL = /^(?:cd|echo|printf|cat|head|tail|grep|wc|sort|uniq|cut|tr|true|sleep|export)$/;

/** The copy lets go of the whole text, which a slice of it would hold on to. */
export function cutShort(text: string): string {
  return text.length > LONGEST ? structuredClone(shortened(text, LONGEST)) : text;
}

function programsIn(command: string): string {
  const programs = everyCommand(parseShell(command).statements).flatMap((each) => {
    if (each.type !== "simple") return [];
    const words = each.words.map(plainText);
    const [path, next = ""] = words.slice(programIndex(words));
    if (!path) return [];
    const name = baseName(path);
    return WITH_SUBCOMMANDS.test(name) && /^[a-z][\w:-]*$/.test(next) ? `${name} ${next}` : name;
  });
  const telling = [...new Set(programs)].filter((name) => !INCIDENTAL.test(name));
  const named = telling.slice(0, MOST_PROGRAMS).join(", ");
  return named || (programs.find((name) => name !== "cd") ?? programs[0] ?? "");
}

export function describeEvent(payload: JsonObject, projectDir: string): Pick<EventFacts, "tool" | "subject" | "shape"> {
  const call = callIn(payload);
  const { tool, input } = call;
  if (!tool) {
    const kind = textOf(payload.command_name ?? payload.source ?? payload.trigger ?? payload.reason);
    const words = textOf(payload.prompt ?? payload.last_assistant_message ?? payload.compact_summary);
    const batch = Array.isArray(payload.tool_calls) ? payload.tool_calls.map((each) => callIn(each).tool) : [];
    return { subject: cutShort(words || kind || batch.join(", ") || textOf(payload.agent_type)), shape: kind };
  }
  const subject = subjectOf(call);
  if (toolSpec(tool)?.subject === "command")
    return { tool, subject: cutShort(subject), shape: structuredClone(cutShort(programsIn(subject))) };
  if (!isFileTool(tool)) return { tool, subject: cutShort(subject || JSON.stringify(input)), shape: "" };
  const shape = baseName(subject).replace(/^[^.].*(?=\.\w+$)/, "*");
  return { tool, subject: cutShort(workspacePath(subject, projectDir)), shape: cutShort(shape) };
}
