import type { Workspace } from "@/lib/workspace/format";
import type { SavedTest } from "@/lib/claude/scenario";

const contentOf = ({ scenario, environment, expected, says }: SavedTest): string =>
  JSON.stringify([scenario, environment, expected, says]);

/** Never replaces a test. One that is already saved changes nothing, and a name that is taken gets a number. */
export function saveTest(workspace: Workspace, test: SavedTest): Workspace {
  const taken = (name: string): SavedTest[] => workspace.tests.filter((saved) => saved.name === name);
  let name = test.name;
  for (let number = 2; taken(name).length > 0; number++) {
    if (taken(name).some((saved) => contentOf(saved) === contentOf(test))) return workspace;
    name = `${test.name} (${number})`;
  }
  return { ...workspace, tests: [...workspace.tests, { ...test, name }] };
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
