import type { Workspace } from "@/lib/workspace/format";
import type { SavedTest } from "@/lib/claude/scenario";

const runKey = ({ scenario, environment }: SavedTest): string => JSON.stringify([scenario, environment]);

/** Saving the same run again replaces its test, since one run has one right verdict. */
export function saveTest(workspace: Workspace, test: SavedTest): Workspace {
  const key = runKey(test);
  const index = workspace.tests.findIndex((saved) => runKey(saved) === key);
  if (index === -1) return { ...workspace, tests: [...workspace.tests, test] };
  return editTest(workspace, index, test);
}

/** An edited test is the user's own, and its rule no longer rewrites it. */
export function editTest(workspace: Workspace, index: number, changes: Partial<SavedTest>): Workspace {
  return {
    ...workspace,
    tests: workspace.tests.map((test, at) => {
      const { fromRule, ...own } = test;
      return at === index ? { ...own, ...changes } : test;
    }),
  };
}

export function deleteTest(workspace: Workspace, index: number): Workspace {
  return { ...workspace, tests: workspace.tests.toSpliced(index, 1) };
}
