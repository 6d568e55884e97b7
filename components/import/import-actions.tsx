import { useState, type ReactNode } from "react";
import { usePlayground, withUndoToast } from "@/components/store/playground";
import { keeper, library } from "@/components/store/this-tab";
import { withNewHookSelected } from "@/components/store/new-hook";
import { Button } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import { turnsOf, withPayload, withSessionOf } from "@/lib/workspace/import/payloads";
import type { Imported } from "@/lib/workspace/import/setup";
import { combineWorkspaces } from "@/lib/workspace/combine";
import type { Workspace } from "@/lib/workspace/format";
import { sameProject, updateWorkspace } from "@/lib/workspace/repository/update";
import { attempt } from "@/lib/claude/input-error";
import { onOwnSystem } from "@/components/store/own-system";

interface ActionsProps {
  imported: Imported | undefined;
  payloadIndex: number;
  onError: (message: string) => void;
  onClose: () => void;
}

export function ImportActions({ imported, payloadIndex, onError, onClose }: ActionsProps): ReactNode {
  const [isSaving, setSaving] = useState(false);
  if (!imported || isSaving) {
    return (
      <Button key="waiting" variant="primary" disabled>
        {isSaving ? "Saving…" : "Open as a new workspace"}
      </Button>
    );
  }
  const { kind, payloads, workspace } = imported;
  const payload = payloads[payloadIndex] ?? payloads[0];
  const tried = (base: Workspace): Workspace => (payload ? withPayload(base, payload) : base);

  /** A whole set-up opens on the map. A lone script, or one that came with a payload, opens on its run. */
  function finish(): void {
    usePlayground.getState().showMap((kind === "setup" || kind === "workspace") && !payload);
    onClose();
  }

  // Both close the dialog only once the import is stored: a large one would not survive a reload before that.
  async function edit(message: string, change: (current: Workspace) => Workspace): Promise<void> {
    const store = usePlayground.getState();
    const { value, error } = attempt(() => change(store.saved));
    if (!value) return onError(`Nothing was added. ${error}`);
    setSaving(true);
    store.endPreview();
    withUndoToast(message, () => store.change((current) => withNewHookSelected(current, value)));
    await keeper.save();
    finish();
  }

  async function open(): Promise<void> {
    setSaving(true);
    const wasSaved = kind === "workspace" || workspace.baseline !== undefined;
    const { name } = await keeper.add(tried(wasSaved ? workspace : onOwnSystem(workspace)));
    toast(`Opened “${name}”.${(await library.list()).length > 1 ? " Your other work is in the workspace menu." : ""}`);
    finish();
  }

  if (kind === "payloads") {
    return (
      <>
        {payloads.length > 1 && turnsOf(payloads).length > 0 && (
          <Button onClick={() => edit("The log is now the session.", (current) => withSessionOf(current, payloads))}>
            Play the log as a session
          </Button>
        )}
        <Button variant="primary" onClick={() => edit("The payload is now under Try it.", tried)}>
          Try this payload
        </Button>
      </>
    );
  }
  if (kind === "missing-scripts") {
    const supply = (current: Workspace): Workspace =>
      tried({ ...current, files: { ...workspace.files, ...current.files } });
    return (
      <Button variant="primary" onClick={() => edit("The script is linked to its hook.", supply)}>
        Add to this workspace
      </Button>
    );
  }
  const sameness = sameProject(usePlayground.getState().saved, workspace);
  return (
    <>
      {sameness !== "sure" && (
        <Button
          onClick={() => edit("Added to this workspace.", (current) => tried(combineWorkspaces(current, workspace)))}
        >
          Add to this workspace
        </Button>
      )}
      <Button variant={sameness ? undefined : "primary"} onClick={open}>
        Open as a new workspace
      </Button>
      {sameness && (
        <Button
          variant="primary"
          onClick={() =>
            edit("Updated from the import.", (current) => tried(updateWorkspace(current, workspace).workspace))
          }
        >
          Update this workspace
        </Button>
      )}
    </>
  );
}
