import { groupBy } from "@/lib/claude/group-by";
import { describeProblem } from "@/lib/claude/settings/json";
import { hookSources } from "@/lib/claude/settings/sources";
import { parseSettingsText } from "@/lib/claude/settings/text/document";
import type { Workspace } from "@/lib/workspace/format";
import { missingScripts } from "@/lib/workspace/import/link-scripts";
import { codeList } from "@/lib/workspace/import/text-files";
import { slugOf } from "@/lib/workspace/paths";
import { findSecrets } from "@/lib/workspace/secrets";
import { mapInSteps, type Steps } from "@/lib/workspace/steps";
import { changesOf, type FileChange } from "./changes";
import { describeChanges } from "./describe";
import { patchOf } from "./patch";
import { repositoryRecordOf } from "./recorded";
import type { Location } from "./roots";

/** The changes that are applied in one folder. */
export interface Patch {
  /** That folder, in words. */
  place: string;
  /** Those that are left out too. */
  changes: FileChange[];
  description: string;
  /** Empty if every change is left out. */
  text: string;
  fileName: string;
  command: string;
}

const PLACES: Record<Location["base"], string> = {
  repository: "your project",
  folder: "the imported folder",
  project: "your project",
  home: "your home folder",
  root: "the root folder",
};

/** Only what the change itself brings in. */
function newSecrets({ file, before, after }: FileChange): string[] {
  const old = new Set(before?.text.split("\n"));
  const text =
    after?.text
      .split("\n")
      .map((line) => (old.has(line) ? "" : line))
      .join("\n") ?? "";
  return findSecrets({ files: { [file]: { text } } }).map(({ where, kind }) => `This looks like ${kind}: ${where}.`);
}

function warningsOn(workspace: Workspace, changes: FileChange[], leftOut: ReadonlySet<string>): string[] {
  const touched = new Set(changes.map(({ path }) => path));
  const broken = hookSources(workspace).flatMap(({ file, format }) => {
    const { problem } =
      touched.has(file) && format === "json"
        ? parseSettingsText(file, workspace.files[file]?.text ?? "")
        : { problem: undefined };
    return problem ? `Claude Code will skip \`${file}\` until you mend ${describeProblem(problem)}.` : [];
  });
  const dropped = changes.filter(({ path, before, after }) => (leftOut.has(path) ? !before : !after));
  const absent = new Set(dropped.map(({ path }) => path));
  const files = Object.fromEntries(Object.entries(workspace.files).filter(([path]) => !absent.has(path)));
  const lacking = absent.size > 0 ? missingScripts({ ...workspace, files }).filter((path) => absent.has(path)) : [];
  return [
    ...broken,
    ...(lacking.length > 0 ? [`A hook runs ${codeList(lacking)}, which will not be there.`] : []),
    ...(repositoryRecordOf(workspace)
      ? []
      : [
          "`.claude/hookline.json` could not be read, so the forms and tests are not written to it. Mend it in the repository, and import again.",
        ]),
  ];
}

/** What Export shows: a patch for each folder in which something changed, the repository's first. */
export function* reviewChanges(
  workspace: Workspace,
  leftOut: ReadonlySet<string> = new Set(),
): Steps<{ patches: Patch[]; warnings: string[] }> {
  const all = changesOf(workspace);
  yield;
  const first = all.toSorted((one, other) => Number(other.base === "repository") - Number(one.base === "repository"));
  const patches: Patch[] = [];
  for (const changes of groupBy(first, ({ base, name }) => `${base} ${name}`).values()) {
    const { base = "repository", name = "" } = changes[0] ?? {};
    const included = changes.filter(({ path }) => !leftOut.has(path));
    const description = included.length > 0 ? yield* describeChanges(workspace, included) : "";
    const diffs = yield* mapInSteps(included, (change) => patchOf([change]));
    const fileName = base === "repository" ? "hooks.patch" : `hooks-${slugOf(name || base)}.patch`;
    const command = `${base === "root" ? "sudo " : ""}git apply -v ${fileName}`;
    patches.push({
      place: name || PLACES[base],
      changes,
      description,
      text: patchOf([], description) + diffs.join(""),
      fileName,
      command,
    });
  }
  const secrets = yield* mapInSteps(
    all.filter(({ path }) => !leftOut.has(path)),
    newSecrets,
  );
  return { patches, warnings: [...warningsOn(workspace, all, leftOut), ...secrets.flat().slice(0, 5)] };
}
