import type { ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { addWorkspace, library, saveNow } from "@/components/store/keeper";
import { withNewHookSelected } from "@/components/store/new-hook";
import { Button } from "@/components/ui/button";
import { toast } from "@/components/ui/toast";
import { turnsOf, withPayload, withSessionOf } from "@/lib/workspace/import/payloads";
import type { Imported } from "@/lib/workspace/import/setup";
import { combineWorkspaces } from "@/lib/workspace/combine";
import type { Workspace } from "@/lib/workspace/format";
import { attempt } from "@/lib/claude/input-error";

interface ActionsProps {
  imported: Imported | undefined;
  payloadIndex: number;
  onError: (message: string) => void;
  onClose: () => void;
}

export function ImportActions({ imported, payloadIndex, onError, onClose }: ActionsProps): ReactNode {
  if (!imported) {
    return (
      <Button key="waiting" variant="primary" disabled>
        Open as a new workspace
      </Button>
    );
  }
  const { kind, payloads, workspace } = imported;
  const payload = payloads[payloadIndex] ?? payloads[0];
  const tried = (base: Workspace): Workspace => (payload ? withPayload(base, payload) : base);

  function edit(message: string, change: (current: Workspace) => Workspace): void {
    const store = usePlayground.getState();
    const { value, error } = attempt(() => change(store.workspace));
    if (!value) return onError(`Nothing was added. ${error}`);
    store.change((current) => withNewHookSelected(current, value));
    saveNow();
    toast(message, { label: "Undo", run: store.undo });
    onClose();
  }

  function open(): void {
    const { name } = addWorkspace(tried(workspace));
    toast(`Opened “${name}”.${library.ids().length > 1 ? " Your other work is in the workspace menu." : ""}`);
    onClose();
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
  return (
    <>
      <Button
        onClick={() => edit("Added to this workspace.", (current) => tried(combineWorkspaces(current, workspace)))}
      >
        Add to this workspace
      </Button>
      <Button variant="primary" onClick={open}>
        Open as a new workspace
      </Button>
    </>
  );
}
