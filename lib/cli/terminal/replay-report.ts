import { oneLine } from "@/lib/claude/one-line";
import { groupRows } from "@/lib/check/replay/groups";
import { REPLAY_KINDS, type ReplayKind, type ReplayRow } from "@/lib/check/replay/result";
import { figure, many, sentenceOf } from "@/lib/check/replay/sentence";
import type { Counts, HookSummary, Summary } from "@/lib/check/replay/summary";
import { VERDICT_LABELS } from "@/lib/claude/protocol/verdict";
import { listHooks } from "@/lib/claude/settings/entries";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import { hookLabel } from "@/lib/claude/settings/scripts";
import type { Workspace } from "@/lib/workspace/format";
import { paint, print } from "./print";
import { styleOf } from "./verdict";

const MOST_GROUPS_PRINTED = 15;
const MOST_EXAMPLES = 3;
const WIDEST = 110;
const LABELS: Record<ReplayKind, string> = { ...VERDICT_LABELS, gap: "Met a gap" };

interface Group extends Pick<ReplayRow, "kind" | "event" | "tool" | "says"> {
  count: number;
  examples: string[];
}

interface Report extends Omit<Summary, "hooks"> {
  sentence: string;
  /** Those that never started too. */
  hooks: (HookSummary & { label: string; event: string; file: string })[];
  /** Like calls on which a hook acted, the most telling first. */
  groups: Group[];
  /** Files that hold no conversation. */
  skippedFiles: string[];
}

export function reportOf(workspace: Workspace, summary: Summary, rows: ReplayRow[], skippedFiles: string[]): Report {
  const hooks = listHooks(workspace).map((entry) => ({
    label: hookLabel(workspace, entry),
    event: entry.ref.event,
    file: entry.ref.file,
    ...(summary.hooks[hookKey(entry.ref)] ?? { starts: 0, outcomes: {}, seconds: 0 }),
  }));
  // Lanes finish in any order, and the same history should give the same report.
  const inOrder = rows.toSorted((one, other) => one.source - other.source);
  const groups = groupRows(inOrder).map(({ rows: members }): Group => {
    const [{ kind, event, tool, says }] = members;
    const examples = [...new Set(members.map(({ subject }) => subject))].slice(0, MOST_EXAMPLES);
    return { kind, event, tool, count: members.length, says, examples };
  });
  return { ...summary, sentence: sentenceOf(summary), hooks, groups, skippedFiles };
}

const countsLine = (counts: Counts): string =>
  REPLAY_KINDS.flatMap((kind) => (counts[kind] ? `${figure(counts[kind])} ${LABELS[kind]}` : [])).join(", ");

function footnotes({ waitSeconds, brokenLines, unreadableFiles, skippedFiles }: Report): string[] {
  const broken = brokenLines.named.slice(0, MOST_EXAMPLES).map(({ path, line }) => `${path}:${line}`);
  return [
    waitSeconds >= 1 &&
      `Sleeps and scripted programs would have added ${many(Math.round(waitSeconds), "second")} of waiting.`,
    brokenLines.count > 0 && `Skipped ${many(brokenLines.count, "broken line")}, such as ${broken.join(", ")}.`,
    unreadableFiles.length > 0 && `Could not read ${unreadableFiles.join(", ")}.`,
    skippedFiles.length > 0 && `Skipped ${many(skippedFiles.length, "file")} with no conversation.`,
    "The hooks saw today's files, since those of that time are not known. No command was carried out.",
  ].filter((text) => text !== false);
}

export function printReport(report: Report): void {
  const { sentence, hooks, groups } = report;
  print(paint("bold", sentence), hooks.length > 0 ? "\n" : "");
  const names = hooks.map(({ label, event }) => `${label} (${event})`);
  const width = Math.max(...names.map(({ length }) => length));
  for (const [index, { starts, outcomes }] of hooks.entries()) {
    const counts = starts > 0 ? `${many(starts, "start")}: ${countsLine(outcomes)}` : paint("yellow", "never started");
    print(`  ${names[index]?.padEnd(width)}  `, counts);
  }
  for (const { kind, event, tool, count, says, examples } of groups.slice(0, MOST_GROUPS_PRINTED)) {
    print(
      "\n",
      paint(styleOf(kind), `${figure(count)} × ${LABELS[kind]}`),
      `  ${tool ?? event}  `,
      paint("dim", oneLine(says?.trim() ?? "", WIDEST)),
    );
    for (const example of examples) print(`  ${oneLine(example.trim(), WIDEST)}`);
  }
  if (groups.length > MOST_GROUPS_PRINTED)
    print(`\n…and ${groups.length - MOST_GROUPS_PRINTED} more kinds of call, which --json lists.`);
  print("\n", paint("dim", footnotes(report).join("\n")));
}
