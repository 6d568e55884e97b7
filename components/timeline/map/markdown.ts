import { EVENT_NAMES, isEventName } from "@/lib/claude/protocol/events";
import { isOff, replayNote, type MapFacts } from "./facts";

/** A hook's words stay words: no link, tag or mention comes of them. Backticked runs stay code. */
function cell(text: string): string {
  const parts = text.replace(/\s+/g, " ").split(/`([^`]+)`/);
  const written = parts.map((part, index) =>
    index % 2 === 1 ? `\`${part}\`` : part.replace(/[\\`*_[\]<>&~!$]|:(?=\/\/)/g, "\\$&").replaceAll("@", "@&#8203;"),
  );
  return written.join("").replaceAll("|", "\\|");
}

const asCode = (text: string | undefined): string => (text ? `\`${text.replaceAll("`", "'")}\`` : "");

/** One row for each hook, in lifecycle order. A column with nothing in it is left out. */
export function mapMarkdown(facts: MapFacts): string {
  const events = [...EVENT_NAMES, ...[...facts.hooks.keys()].filter((event) => !isEventName(event))];
  const rows = events
    .flatMap((event) => facts.hooks.get(event) ?? [])
    .map((hook) => [
      hook.event,
      asCode(hook.matcher),
      (isOff(hook) ? "Off: " : "") + hook.sentence,
      asCode(hook.label),
      hook.layer ?? "",
      hook.problems.map(({ title }) => title).join("; "),
      replayNote(facts, hook) ?? "",
    ]);
  const heads = [
    "Event",
    "Matcher",
    "What it does",
    "Hook",
    "Layer",
    "Problems",
    facts.basis ? `On ${facts.basis}` : "Last replay",
  ];
  const isUsed = (_text: string, column: number): boolean => rows.length === 0 || rows.some((row) => row[column]);
  const line = (texts: string[]): string => `| ${texts.filter(isUsed).map(cell).join(" | ")} |\n`;
  return [heads, heads.map(() => "---"), ...rows].map(line).join("");
}
