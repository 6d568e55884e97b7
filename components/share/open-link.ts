import { withNewHookSelected } from "@/components/store/new-hook";
import { notify, useSharedLink } from "@/components/store/notices";
import { usePlayground } from "@/components/store/playground";
import { clearLink, keeper, library } from "@/components/store/this-tab";
import { attempt, messageOf } from "@/lib/claude/input-error";
import { sameJson } from "@/lib/claude/settings/json";
import type { Workspace } from "@/lib/workspace/format";
import { decodeLink, type KeptIntent, type Link } from "@/lib/workspace/link";

async function holdsSame(id: string, linked: Workspace): Promise<boolean> {
  const { readDocument } = await import("@/lib/workspace/read-document");
  const text = (await library.read(id))?.text ?? "";
  return sameJson({ ...attempt(() => readDocument(text)).value, name: linked.name }, linked);
}

async function openBeside(linked: Workspace, why = ""): Promise<void> {
  await keeper.save();
  const saved = await library.list();
  // Following a link twice makes one workspace.
  const namesakes = saved.filter(({ name }) => name?.startsWith(linked.name));
  const areSame = await Promise.all(namesakes.map(({ id }) => holdsSame(id, linked)));
  const same = namesakes[areSame.indexOf(true)];
  if (same) await keeper.switchTo(same.id);
  const { name } = same ?? (await keeper.add(linked));
  if (saved.every((entry) => entry === same)) return;
  const text = `${why}The link opened as a workspace of its own, “${name}”. Your other work is untouched, in the workspace menu.`;
  notify("link", { tone: "info", text });
}

async function addToCurrent(linked: Workspace): Promise<void> {
  const { combineWorkspaces } = await import("@/lib/workspace/combine");
  await keeper.restore();
  const { saved: before, change, undoable, endPreview } = usePlayground.getState();
  let after: Workspace;
  try {
    after = combineWorkspaces(before, linked);
  } catch (error) {
    return openBeside(linked, `It could not be added to “${before.name}”: ${messageOf(error)} `);
  }
  endPreview();
  const undo = undoable(() => change(() => withNewHookSelected(before, after)));
  notify("welcome", undefined);
  const text = `Added “${linked.name}” to “${before.name}”.`;
  notify("link", { tone: "info", text, actions: undo && [{ label: "Undo", run: undo }] });
  void keeper.save();
}

export function leaveLink(): void {
  clearLink();
  void keeper.restore();
}

export async function keepLink(workspace: Workspace, intent: KeptIntent): Promise<void> {
  await (intent === "add" ? addToCurrent(workspace) : openBeside(workspace));
  if (!library.fault) clearLink();
}

function showSummary(link: Link): void {
  keeper.showExample(link.workspace, true);
  notify("welcome", undefined);
  useSharedLink.setState({ link });
}

function showExample(example: Workspace): void {
  keeper.showExample(example);
  notify("welcome", undefined);
  notify("link", {
    tone: "info",
    text: "This is an example. It is saved only if you edit it.",
    actions: [{ label: "Back to my hooks", run: leaveLink }],
  });
}

/** Opens the link in the address bar. One that is not saved stays there, since nothing else would bring it back on a reload. */
export async function openLink(fragment: string): Promise<void> {
  try {
    const link = await decodeLink(fragment);
    if (link.intent === "share") showSummary(link);
    else if (link.intent === "example") showExample(link.workspace);
    else await keepLink(link.workspace, link.intent);
  } catch (error) {
    await keeper.restore();
    notify("welcome", undefined);
    notify("link", {
      tone: "danger",
      text: `This link cannot be opened. ${messageOf(error)} Your own work is untouched.`,
    });
  }
}
