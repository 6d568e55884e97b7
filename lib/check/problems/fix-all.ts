import { own } from "@/lib/claude/protocol/json";
import type { Workspace } from "@/lib/workspace/format";
import { applyFix } from "./fix";
import type { Fix, Problem } from "./problem";

/** One fix can uncover the next, so the check is repeated. */
const MOST_ROUNDS = 100;

export type Fixable = Problem & { fix: Fix };

export interface Fixed {
  workspace: Workspace;
  /** In the order in which they were mended, each placed as the files then stood. */
  fixed: Fixable[];
  /** The problems of the new workspace. */
  left: Problem[];
}

export const hasSafeFix = (problem: Problem): problem is Fixable => problem.fix !== undefined && !problem.fix.isChoice;

/** Lines `from` up to `to` of a file give way to `lines`. */
interface LineEdit {
  from: number;
  to: number;
  lines: string[];
}

function editBetween(before: string, after: string): LineEdit {
  const [old, now] = [before.split("\n"), after.split("\n")];
  const shortest = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === now[head]) head++;
  while (head + tail < shortest && old.at(-tail - 1) === now.at(-tail - 1)) tail++;
  return { from: head, to: old.length - tail, lines: now.slice(head, now.length - tail) };
}

const isApart = (one: LineEdit, other: LineEdit): boolean => one.to < other.from || other.to < one.from;

/** Each fix was worked out on the same files, so two share a file only if they are of one rule and lie apart. */
function applyTogether(workspace: Workspace, problems: Fixable[]): Omit<Fixed, "left"> {
  const taken = new Map<string, { rule: string; edits: LineEdit[] }>();
  const files = new Map<string, Fix["files"][string]>();
  const fixed: Fixable[] = [];
  for (const problem of problems) {
    const { rule, fix } = problem;
    const changes = Object.entries(fix.files).map(([path, file]) => {
      const before = own(workspace.files, path)?.text ?? "";
      return { path, file, before, edit: editBetween(before, file?.text ?? ""), earlier: taken.get(path) };
    });
    const fits = changes.every(
      ({ edit, earlier }) => !earlier || (earlier.rule === rule && earlier.edits.every((each) => isApart(each, edit))),
    );
    if (!fits) continue;
    for (const { path, file, before, edit, earlier } of changes) {
      const edits = [edit, ...(earlier?.edits ?? [])].sort((a, b) => b.from - a.from);
      const lines = edits.reduce(
        (rest, { from, to, lines }) => rest.slice(0, from).concat(lines, rest.slice(to)),
        before.split("\n"),
      );
      taken.set(path, { rule, edits });
      files.set(path, file && { ...file, text: lines.join("\n") });
    }
    fixed.push(problem);
  }
  return { workspace: applyFix(workspace, { files: Object.fromEntries(files) }), fixed };
}

/**
 * Applies every wanted fix, and those that they uncover. `check` lists a workspace's problems: `findProblems` to run
 * nothing, or more.
 */
export async function fixAll(
  start: Workspace,
  check: (workspace: Workspace) => Problem[] | Promise<Problem[]>,
  isWanted: (problem: Problem) => boolean = () => true,
): Promise<Fixed> {
  let workspace = start;
  let left = await check(workspace);
  const fixed: Fixable[] = [];
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const wanted = left.filter(hasSafeFix).filter(isWanted);
    if (wanted.length === 0) break;
    const step = applyTogether(workspace, wanted);
    workspace = step.workspace;
    fixed.push(...step.fixed);
    left = await check(workspace);
  }
  return { workspace, fixed, left };
}
