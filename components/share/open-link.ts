import { usePlayground } from "@/components/store/playground";
import { sameJson } from "@/lib/claude/settings/json";
import type { Workspace } from "@/lib/workspace/format";
import { messageOf } from "@/lib/claude/input-error";
import { decodeLink } from "@/lib/workspace/link";
import { addWorkspace, library, restoreWorkspace, saveNow, switchWorkspace } from "@/components/store/keeper";
import { withNewHookSelected } from "@/components/store/new-hook";
import { notify } from "@/components/store/notices";

function openBeside(linked: Workspace, why = ""): void {
  saveNow();
  const saved = library.list();
  // Following a link twice makes one workspace.
  const same = saved.find(
    ({ workspace }) => workspace?.name.startsWith(linked.name) && sameJson({ ...workspace, name: linked.name }, linked),
  );
  if (same) switchWorkspace(same.id);
  const { name } = same?.workspace ?? addWorkspace(linked);
  if (saved.every((entry) => entry === same)) return;
  const text = `${why}The link opened as a workspace of its own, “${name}”. Your other work is untouched, in the workspace menu.`;
  notify("link", { tone: "info", text });
}

async function addToCurrent(linked: Workspace): Promise<void> {
  const { combineWorkspaces } = await import("@/lib/workspace/combine");
  restoreWorkspace();
  const { workspace: before, change } = usePlayground.getState();
  try {
    const after = combineWorkspaces(before, linked);
    change(() => withNewHookSelected(before, after));
  } catch (error) {
    return openBeside(linked, `It could not be added to “${before.name}”: ${messageOf(error)} `);
  }
  saveNow();
  notify("welcome", undefined);
  const undo = { label: "Undo", run: () => change(() => before) };
  notify("link", { tone: "info", text: `Added “${linked.name}” to “${before.name}”.`, actions: [undo] });
  // After further edits, this way back would take those along.
  const unsubscribe = usePlayground.subscribe((state, previous) => {
    if (state.workspace === previous.workspace) return;
    unsubscribe();
    notify("link", undefined);
  });
}

/** Opens the link in the address bar, and takes it out of there so that a reload does not open it again. */
export async function openLink(fragment: string): Promise<void> {
  try {
    const { intent, workspace } = await decodeLink(fragment);
    if (intent === "add") await addToCurrent(workspace);
    else openBeside(workspace);
    if (!library.hasUnsaved) history.replaceState(history.state, "", location.pathname + location.search);
  } catch (error) {
    restoreWorkspace();
    notify("welcome", undefined);
    notify("link", {
      tone: "danger",
      text: `This link cannot be opened. ${messageOf(error)} Your own work is untouched.`,
    });
  }
}
