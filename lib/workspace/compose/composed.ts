import { own } from "@/lib/claude/protocol/json";
import type { SavedTest } from "@/lib/claude/scenario";
import { type HookEntry, hooksInFile, listHooks } from "@/lib/claude/settings/entries";
import { hookKey, type HookRef } from "@/lib/claude/settings/hook-ref";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import type { Workspace } from "@/lib/workspace/format";
import { InputError } from "@/lib/claude/input-error";
import { ruleTests } from "./examples/rule-tests";
import type { Composed } from "./find-rule";
import { withHelpers, withoutUnusedHelpers } from "./helpers/helper-files";
import type { Rule } from "./rule";
import { generateScript } from "./script/generate";

export function entryAt(workspace: Workspace, ref: HookRef): HookEntry {
  const entries = hooksInFile(ref.file, own(workspace.files, ref.file)?.text ?? "");
  const entry = entries.find((each) => hookKey(each.ref) === hookKey(ref));
  if (!entry) throw new InputError(`That hook is no longer in ${ref.file}.`);
  return entry;
}

/** The script is no longer what its rule would write. */
export function isEditedByHand({ files }: Workspace, { path, rule }: Composed): boolean {
  const text = own(files, path)?.text;
  return text !== undefined && text !== generateScript(rule);
}

/** Before there were shared helpers, every script opened with its event's name and "hook that". */
export function isFromEarlierComposer({ files }: Workspace, { path }: Composed): boolean {
  return /^(#.*\n)*?(# |\/\/ |""")\w+ hook that /.test(own(files, path)?.text.slice(0, 300) ?? "");
}

/** How many hooks name a script, those that are switched off included. */
export function usersOf(workspace: Workspace, path: string): number {
  const parked = workspace.parkedHooks.map(({ file, handler }) => ({ ref: { file }, handler }));
  const hooks = [...listHooks(workspace), ...parked];
  return hooks.filter((hook) => scriptsOf(workspace, hook).some((script) => script.path === path)).length;
}

function omit<Value>(record: Record<string, Value>, key: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([name]) => name !== key));
}

/** Removes a script with its form and the form's tests, unless a hook still runs it. */
export function dropIfUnused(workspace: Workspace, path: string): Workspace {
  if (usersOf(workspace, path) > 0) return workspace;
  return {
    ...workspace,
    files: withoutUnusedHelpers(omit(workspace.files, path)),
    rules: omit(workspace.rules, path),
    ...(workspace.recipes && { recipes: omit(workspace.recipes, path) }),
    tests: workspace.tests.filter((test) => test.fromRule !== path),
  };
}

/** Copies a script with its form and the form's tests. */
export function copyScript(workspace: Workspace, from: string, to: string): Workspace {
  const [file, rule] = [own(workspace.files, from), own(workspace.rules, from)];
  const recipe = own(workspace.recipes ?? {}, from);
  return {
    ...workspace,
    files: file ? withHelpers({ ...workspace.files, [to]: file }, to) : workspace.files,
    rules: rule ? { ...workspace.rules, [to]: rule } : workspace.rules,
    ...(recipe && { recipes: { ...workspace.recipes, [to]: recipe } }),
    tests: workspace.tests.flatMap((test) => (test.fromRule === from ? [test, { ...test, fromRule: to }] : [test])),
  };
}

/** Puts these tests in the place of those that a script's form wrote. */
export function replaceTests(workspace: Workspace, path: string, tests: SavedTest[]): Workspace {
  const others = workspace.tests.filter((test) => test.fromRule !== path);
  const place = workspace.tests.findIndex((test) => test.fromRule === path);
  return { ...workspace, tests: others.toSpliced(place === -1 ? others.length : place, 0, ...tests) };
}

/** Writes a rule's two tests again. */
export function writeTests(workspace: Workspace, path: string, rule: Rule, entry: HookEntry): Workspace {
  const { caught, passed } = ruleTests(path, rule, entry, workspace.environment);
  const tests = [caught, passed].filter((test) => test !== undefined);
  return replaceTests(workspace, path, tests);
}

/** Writes a rule's script and tests, over whatever was there. */
export function writeRule(workspace: Workspace, path: string, rule: Rule, entry: HookEntry): Workspace {
  const script = { text: generateScript(rule), executable: true };
  const files = withoutUnusedHelpers(withHelpers({ ...workspace.files, [path]: script }, path));
  return writeTests({ ...workspace, files, rules: { ...workspace.rules, [path]: rule } }, path, rule, entry);
}

/** Leaves the script and its tests to the user. */
export function detachRule(workspace: Workspace, path: string): Workspace {
  const tests = workspace.tests.map(({ fromRule, ...test }) =>
    fromRule === path || !fromRule ? test : { ...test, fromRule },
  );
  return { ...workspace, rules: omit(workspace.rules, path), tests };
}
