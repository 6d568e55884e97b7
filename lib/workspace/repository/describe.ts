import { hookIdentity, pairEarlierCopies } from "@/lib/claude/settings/earlier-copy";
import { hooksInFile } from "@/lib/claude/settings/entries";
import { withEvent, type ListedHook } from "@/lib/claude/settings/merge";
import { hookLabel } from "@/lib/claude/settings/scripts";
import { hookSources } from "@/lib/claude/settings/sources";
import { counted } from "@/lib/machine/counted";
import { baseName } from "@/lib/machine/paths";
import type { Workspace } from "@/lib/workspace/format";
import { mapInSteps, type Steps } from "@/lib/workspace/steps";
import type { FileChange } from "./changes";
import { RECORD_PATH } from "./record";

const MOST_LINES = 20;

function verbFor({ before, after }: FileChange): string {
  if (!before || !after) return after ? "Add" : "Delete";
  return before.text === after.text ? (after.executable ? "Set the run bit of" : "Clear the run bit of") : "Edit";
}

interface HookNews {
  verb: string;
  hook: ListedHook;
}

function hookNews(workspace: Workspace, { path, before, after }: FileChange): HookNews[] {
  const [old = [], now = []] = [before, after].map((file) => hooksInFile(path, file?.text ?? "").map(withEvent));
  const without = (hooks: ListedHook[], others: ListedHook[]): ListedHook[] => {
    const identities = new Set(others.map(hookIdentity));
    return hooks.filter((hook) => !identities.has(hookIdentity(hook)));
  };
  const [gone, come] = [without(old, now), without(now, old)];
  const formerNames = new Map(Object.entries(workspace.formerNames ?? {}));
  const edits = pairEarlierCopies(come, gone, { roots: workspace.environment, wasOurs: () => true, formerNames });
  const edited = new Set(edits.values());
  return [
    ...come.map((hook) => ({ verb: edits.has(hook) ? "Change" : "Add", hook })),
    ...gone.filter((hook) => !edited.has(hook)).map((hook) => ({ verb: "Remove", hook })),
  ];
}

function fileLine(change: FileChange, { tests }: Workspace): string {
  const line = `${verbFor(change)} \`${change.file}\``;
  return change.path.endsWith(RECORD_PATH)
    ? `${line}: forms and ${counted(tests.length, "test")}, which Claude Code does not read`
    : line;
}

/** A title and a list, in Markdown, for a commit or a pull request. */
export function* describeChanges(workspace: Workspace, changes: FileChange[]): Steps<string> {
  const everyFile = { ...workspace, files: { ...workspace.baseline?.files, ...workspace.files } };
  const sources = new Set(hookSources(everyFile).map(({ file }) => file));
  const inSources = changes.filter(({ path }) => sources.has(path));
  const news = (yield* mapInSteps(inSources, (change) => hookNews(workspace, change))).flat();
  const subject = ({ verb, hook }: HookNews): string =>
    `${verb} the ${hook.event.replace(/\s+/g, " ")} hook ${hookLabel(everyFile, hook)}`;
  const lines = [
    ...news.slice(0, MOST_LINES).map(subject),
    ...changes.slice(0, MOST_LINES).map((change) => fileLine(change, workspace)),
  ];
  const more = news.length + changes.length - lines.length;

  const [only, another] = changes.filter(({ path }) => !path.endsWith(RECORD_PATH));
  let title = "Update the Claude Code hooks";
  if (news[0] && news.length === 1) title = subject(news[0]);
  else if (!only) title = "Update the tests and forms of the Claude Code hooks";
  else if (news.length === 0 && !another) title = `${verbFor(only)} ${baseName(only.file)}`;
  return `${title}\n\n${[...lines.filter((line) => line !== title), ...(more > 0 ? [`And ${more} more`] : [])].map((line) => `- ${line}\n`).join("")}`;
}
