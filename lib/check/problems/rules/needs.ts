import { quote } from "@/lib/claude/protocol/reasons";
import { baseName, folderOf, workspacePath } from "@/lib/machine/paths";
import { unmetNeeds, type Need } from "@/lib/workspace/code/needs";
import type { Workspace } from "@/lib/workspace/format";
import { inSource, whenItFails, type Draft, type SourceCheck } from "../draft";
import type { Hook } from "../hook";
import { nearest } from "../nearest";

const DONE = { source: "sourced", import: "imported", open: "opened" };

function advice({ files }: Workspace, path: string): string {
  const paths = Object.keys(files);
  const beside = paths.filter((each) => folderOf(each) === folderOf(path));
  const meant = nearest(path, beside) ?? paths.find((each) => baseName(each) === baseName(path));
  return meant ? `Did you mean ${quote(meant)}?` : "Mend the path or, if the file is on your machine, import it.";
}

/** The same words whether the text or a run gives it away, so that it is listed once. */
export function missingFile(hook: Hook, path: string, verb: Need["verb"]): Omit<Draft, "file" | "line"> {
  const effects = {
    source: "The functions and variables that it should define are missing, so checks that use them do not work.",
    import: `The script stops there, so ${whenItFails(hook)}.`,
    open: "The script goes without its content, or stops there.",
  };
  return {
    rule: "missing-file",
    severity: verb === "open" ? "warning" : "error",
    title: `${quote(path)} cannot be ${DONE[verb]}: there is no such file`,
    consequence: `${effects[verb]} ${advice(hook.workspace, path)}`,
  };
}

export const missingFiles: SourceCheck = (source, [hook]) => {
  const { files, environment } = hook.workspace;
  const { projectDir } = environment;
  if (source.inline || source.within) return [];
  return unmetNeeds(source, files, { projectDir, pluginRoot: hook.settings.pluginRoot }).map(
    ({ path, verb, start }) => ({
      ...missingFile(hook, path, verb),
      ...inSource(source, start),
      symptom: ({ mishaps = [] }) => mishaps.some(({ subject }) => path.startsWith(workspacePath(subject, projectDir))),
    }),
  );
};
