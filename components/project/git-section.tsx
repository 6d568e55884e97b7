import { useId, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Checkbox, Field, Select } from "@/components/ui/fields";
import { canStandBeside, isValidName } from "@/lib/machine/git/names";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";
import type { GitSetup } from "@/lib/machine/setup";
import { HOME, normalisePath } from "@/lib/machine/paths";
import { isWorkspacePath } from "@/lib/workspace/paths";
import { CheckedInput, FolderInput } from "./inputs";
import { AddButton, Rows, Section } from "./section";
import { unusedName, useSetting, type Save } from "./use-setting";

type DirtyFile = GitSetup["dirty"][number];

const STATES: Record<DirtyFile["state"], string> = {
  modified: "modified",
  staged: "staged",
  untracked: "untracked",
  added: "committed on this branch only",
};
const isInProject = (path: string): boolean => isWorkspacePath(path) && !/^~?\//.test(path);

function dirtyProblem(path: string, others: DirtyFile[]): string | undefined {
  if (!isInProject(path)) return "Name a file in the project, such as src/app.ts.";
  return others.some((other) => other.path === path) ? "That file is already listed." : undefined;
}

function RepositoryFields({ git, save }: { git: GitSetup; save: Save<GitSetup> }): ReactNode {
  const files = usePlayground((state) => state.workspace.files);
  const pathsId = useId();
  const { branch, dirty, mainWorktree } = git;
  const addDirty = (): void =>
    save({
      ...git,
      dirty: [
        ...dirty,
        {
          path:
            unusedName(
              "changed",
              dirty.map(({ path }) => path.replace(/\.txt$/, "")),
            ) + ".txt",
          state: "modified",
        },
      ],
    });

  return (
    <>
      <div className="flex flex-wrap items-start gap-x-3 gap-y-2">
        <CheckedInput
          label="Branch"
          className="w-44"
          value={branch}
          problem={(text) => (isValidName(text) ? undefined : "git does not allow that name.")}
          onChange={(text) => save({ ...git, branch: text }, "branch")}
        />
        <CheckedInput
          label="Started from"
          className="w-36"
          value={git.base ?? (branch === "master" ? branch : "main")}
          problem={(text) => (canStandBeside(text, branch) ? undefined : "git does not allow that name here.")}
          onChange={(text) => save({ ...git, base: text }, "base")}
        />
        <Checkbox
          label="Linked worktree"
          className="mt-5.5"
          checked={mainWorktree !== undefined}
          onChange={({ target }) =>
            save({ ...git, mainWorktree: target.checked ? `${HOME}/main-checkout` : undefined })
          }
        />
        {mainWorktree !== undefined && (
          <FolderInput
            label="Main checkout"
            className="grow basis-44"
            value={mainWorktree}
            onChange={(text) => save({ ...git, mainWorktree: text }, "mainWorktree")}
          />
        )}
        <AddButton className="mt-5.5 ml-auto" onClick={addDirty}>
          Add a dirty file
        </AddButton>
      </div>
      <datalist id={pathsId}>
        {Object.keys(files)
          .filter(isInProject)
          .map((path) => (
            <option key={path} value={path} />
          ))}
      </datalist>
      <Rows items={dirty} nameOf={({ path }) => path} onChange={(rows, field) => save({ ...git, dirty: rows }, field)}>
        {(file, update, others) => (
          <>
            <CheckedInput
              label="Dirty file (made if it is missing)"
              className="grow basis-44"
              list={pathsId}
              value={file.path}
              problem={(text) => dirtyProblem(normalisePath(text), others)}
              onChange={(text) => update({ ...file, path: normalisePath(text) }, "path")}
            />
            <Field label="State">
              <Select
                value={file.state}
                onChange={({ target }) => update({ ...file, state: target.value as DirtyFile["state"] })}
              >
                {Object.entries(STATES).map(([state, words]) => (
                  <option key={state} value={state}>
                    {words}
                  </option>
                ))}
              </Select>
            </Field>
          </>
        )}
      </Rows>
    </>
  );
}

export function GitSection(): ReactNode {
  const [git, save] = useSetting("git");
  return (
    <Section
      title="Git"
      hint={
        git
          ? "Every project file starts committed on both branches, except the dirty ones."
          : "git answers that this is not a repository."
      }
      action={
        <Checkbox
          label="Repository"
          checked={git !== null}
          onChange={({ target }) => save(target.checked ? DEFAULT_ENVIRONMENT.git : null)}
        />
      }
    >
      {git && <RepositoryFields git={git} save={save} />}
    </Section>
  );
}
