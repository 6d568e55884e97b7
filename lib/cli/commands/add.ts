import { createInterface } from "node:readline/promises";
import { InputError, messageOf } from "@/lib/claude/input-error";
import { RECIPES } from "@/lib/content/recipes/catalog";
import type { Sources } from "@/lib/content/recipes/recipe";
import { counted } from "@/lib/machine/counted";
import type { Workspace } from "@/lib/workspace/format";
import { decodeLink } from "@/lib/workspace/link";
import type { FileChange } from "@/lib/workspace/repository/changes";
import { patchOf } from "@/lib/workspace/repository/patch";
import { changesToAdd } from "../add/changes";
import { parameterList, prepareRecipe } from "../add/recipe";
import { EXIT, type ExitCode } from "../exit";
import { findProject } from "../project/find";
import { loadProject, shownPath, withOwnFolder } from "../project/load";
import { writeChanges } from "../project/write";
import { diffLines } from "../terminal/diff";
import { note, paint, print, printJson, say } from "../terminal/print";
import type { CommonOptions } from "./options";

/** Filled in by scripts/build-command.ts. */
declare const RECIPE_SOURCES: Sources;

interface AddOptions extends CommonOptions {
  set?: string[];
  dryRun?: boolean;
  yes?: boolean;
  list?: boolean;
}

/** A link holds its whole workspace after the `#`, so nothing is fetched. */
async function readLink(link: string, { set }: AddOptions): Promise<Workspace> {
  if (set) throw new InputError("--set is for recipes. A link brings its own values.");
  try {
    return (await decodeLink(link.slice(link.indexOf("#") + 1).trim())).workspace;
  } catch (error) {
    throw new InputError(`This link cannot be opened. ${messageOf(error)}`);
  }
}

async function confirm(): Promise<boolean> {
  if (!process.stdin.isTTY)
    throw new InputError("Nothing was written. A link's hooks run with your permissions: read them, then add --yes.");
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
  const answer = await Promise.race([
    terminal.question("These hooks will run with your permissions. Add them? [y/N] "),
    closed,
  ]);
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}

function actionOf({ before, after }: FileChange): string {
  if (!after) return "deleted";
  return before ? "changed" : "created";
}

function listRecipes(json?: boolean): ExitCode {
  if (json)
    printJson({
      recipes: RECIPES.map(({ name, title, summary, parameters }) => ({ name, title, summary, parameters })),
    });
  else
    for (const recipe of RECIPES)
      print(paint("bold", recipe.name), `  ${recipe.title}\n`, paint("dim", parameterList(recipe)));
  return EXIT.ok;
}

export async function add(
  what: string | undefined,
  folder: string | undefined,
  options: AddOptions,
): Promise<ExitCode> {
  const { json, dryRun = false, yes, set = [] } = options;
  if (options.list) return listRecipes(json);
  if (what === undefined) throw new InputError("Name a recipe or give a link. --list names the recipes.");
  const root = findProject(folder);
  const project = await loadProject(root, { neededOnly: true });
  if (project.recordError) throw new InputError(`Nothing was written. ${project.recordError}`);
  const workspace = withOwnFolder(project);
  const isLink = /^v=|#|:\/\//.test(what);
  const { base, addition } = isLink
    ? { base: workspace, addition: await readLink(what, options) }
    : prepareRecipe(workspace, what, set, RECIPE_SOURCES);

  const all = changesToAdd(base, addition);
  const changes = all.filter((change) => change.base === "repository");
  for (const { path } of all.filter((change) => !changes.includes(change)))
    note(`${path} lies outside the project, and is not written. Export in the playground gives it.`);

  const needsConsent = isLink && !dryRun && changes.length > 0;
  if (needsConsent || (dryRun && !json && changes.length > 0))
    for (const line of diffLines(changes)) (json ? say : print)(line);
  if (needsConsent && !yes && !(await confirm())) {
    say("Nothing was written.");
    return EXIT.failed;
  }
  if (!dryRun) writeChanges(root, changes);

  const files = changes.map((change) => ({ file: change.file, action: actionOf(change) }));
  if (json) {
    printJson({ name: addition.name, dryRun, tests: addition.tests.length, changes: files, patch: patchOf(changes) });
  } else if (changes.length === 0) {
    print(`“${addition.name}” is already there. Nothing changed.`);
  } else if (dryRun) {
    say(`This would change ${counted(changes.length, "file")}. Nothing was written.`);
  } else {
    for (const { file, action } of files) print(paint("green", action), ` ${shownPath(root, file)}`);
    print(`Added “${addition.name}” with ${counted(addition.tests.length, "test")}. Run them with \`hookline test\`.`);
  }
  return EXIT.ok;
}
