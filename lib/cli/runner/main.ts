import { readFileSync } from "node:fs";
import type { Suite } from "@/lib/check/tests/export-script";
import { InputError } from "@/lib/claude/input-error";
import { listHooks } from "@/lib/claude/settings/entries";
import { LOCAL_SETTINGS, PROJECT_SETTINGS, USER_SETTINGS } from "@/lib/claude/settings/places";
import { hookLabel } from "@/lib/claude/settings/scripts";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import type { Workspace } from "@/lib/workspace/format";
import { EXIT } from "../exit";
import { findProject } from "../project/find";
import { realBench } from "../real/bench";
import { isFile, placeOf } from "../real/places";
import { note, say } from "../terminal/print";
import { printOutcome, printTotals, runSuite } from "../tests/suite";

/** Export can install a project's hooks in any of these. */
const LAYERS = [PROJECT_SETTINGS, LOCAL_SETTINGS, USER_SETTINGS];

function readFiles(root: string, paths: string[]): Workspace["files"] {
  const present = paths.filter((path) => isFile(placeOf(root, path)));
  return Object.fromEntries(present.map((path) => [path, { text: readFileSync(placeOf(root, path), "utf8") }]));
}

/** The suite's own settings files, and those of another layer only if one of its hooks has moved there. */
function installedSettings({ settingsFiles, hooks, environment }: Suite, root: string): Workspace["files"] {
  const labelsIn = (files: Workspace["files"]): string[] =>
    listHooks({ files, environment }).map((entry) => hookLabel({ files, environment }, entry));
  const files = readFiles(root, settingsFiles);
  const lacking = (): string[] => hooks.filter((label) => !labelsIn(files).includes(label));
  for (const layer of LAYERS) {
    const other = readFiles(root, [layer]);
    if (lacking().some((label) => labelsIn(other).includes(label))) Object.assign(files, other);
  }
  if (settingsFiles.length > 0 && Object.keys(files).length === 0) {
    const places = settingsFiles.map((file) => placeOf(root, file)).join(", ");
    throw new InputError(
      `${places}: not found, and the hooks are not in the project's, local or user settings. Install them, then run this in the project's folder or name that folder.`,
    );
  }
  for (const label of lacking()) note(`the hook ${label} is not installed, so it does not run`);
  return files;
}

/** The entry point of an exported script. */
export async function main(suite: Suite): Promise<void> {
  try {
    const root = findProject(process.argv[2]);
    const bench = realBench({ root });
    const { environment, tests, props, projectFiles } = suite;
    const files = { ...props, ...readFiles(root, projectFiles), ...installedSettings(suite, root) };
    const results = await runSuite({ ...EMPTY_WORKSPACE, files, environment, tests }, bench, printOutcome);
    printTotals(results);
    process.exitCode = results.failed > 0 ? EXIT.failed : EXIT.ok;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    say(error.message);
    process.exitCode = EXIT.wrongUse;
  }
}
