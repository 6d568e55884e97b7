import { edited, type Source, type TextEdit } from "@/lib/check/problems/code/source";
import type { Remedy } from "@/lib/check/problems/draft";
import { readHooks } from "@/lib/check/problems/hook";
import type { Workspace } from "@/lib/workspace/format";
import type { Cause } from "../causes";
import { findDifferences } from "./find";
import type { Finding } from "./finding";

/** One fix for these uses of one thing. An edit that overlaps an earlier one waits for the next round. */
export function remedyFor(source: Source, findings: Finding[]): Remedy | undefined {
  const respellings = findings.flatMap(({ respelling }) => respelling ?? []);
  const [first] = respellings;
  if (!first) return undefined;
  const edits: TextEdit[] = [];
  const overlaps = ({ start, end }: TextEdit): boolean => edits.some((each) => each.start <= end && start <= each.end);
  for (const each of respellings) if (!each.edits.some(overlaps)) edits.push(...each.edits);
  return { title: first.title, ...(first.isChoice && { isChoice: true }), apply: () => edited(source, edits) };
}

/** The portable spelling of what a cell blames, where one is safe. */
export function portableFix(workspace: Workspace, { id, file, line = 0 }: Cause): Remedy | undefined {
  if (id === undefined || file === undefined) return undefined;
  const { hooks } = readHooks(workspace);
  const started = hooks
    .filter((hook) => hook.ref.file === file && hook.line === line)
    .flatMap(({ sources }) => sources);
  const sources =
    started.length > 0
      ? started
      : hooks
          .flatMap((hook) => hook.sources)
          .filter((each) => each.file === file)
          .slice(0, 1);
  for (const source of sources) {
    const uses = findDifferences(source, workspace.environment).filter((finding) => finding.id === id);
    // A run may give the line on which a long command starts.
    const isBlamed = ({ start }: Finding): boolean => started.length > 0 || source.lineAt(start) >= line;
    if (uses.find(isBlamed)?.respelling) return remedyFor(source, uses);
  }
  return undefined;
}
