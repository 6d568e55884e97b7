import { Download, Link2, Redo2, Undo2, Upload } from "lucide-react";
import type { ReactNode } from "react";
import { dialogOnDemand, onDemand } from "@/components/ui/on-demand";
import { WorkspaceMenu } from "@/components/share/workspace-menu";
import { Button, IconButton } from "@/components/ui/button";
import { usePlayground } from "@/components/store/playground";

const DIALOGS = {
  import: dialogOnDemand("Import", async () => (await import("@/components/import/import-dialog")).ImportDialog),
  share: dialogOnDemand("Share", async () => (await import("@/components/share/share-dialog")).ShareDialog),
  export: dialogOnDemand("Export", async () => (await import("@/components/export/export-dialog")).ExportDialog),
};

const SaveButton = onDemand(async () => (await import("@/components/export/local/save-button")).SaveButton);

export function Toolbar(): ReactNode {
  const canUndo = usePlayground(({ history }) => history.past.length > 0);
  const canRedo = usePlayground(({ history }) => history.future.length > 0);
  // As `hookline open` writes its link.
  const isLocal = usePlayground(({ ready }) => ready && location.search === "?local");
  const { undo, redo, showDialog } = usePlayground.getState();
  const narrow = "max-lg:order-2 max-sm:px-2 max-[22rem]:px-1 max-[22rem]:text-xs max-sm:[&>svg]:hidden";
  return (
    <>
      <div className={canUndo || canRedo ? "flex max-lg:order-1" : "hidden"}>
        <IconButton size="md" icon={Undo2} label="Undo" disabled={!canUndo} onClick={undo} />
        <IconButton size="md" icon={Redo2} label="Redo" disabled={!canRedo} onClick={redo} />
      </div>
      <div className="flex min-w-0 grow lg:max-w-48">
        <WorkspaceMenu />
      </div>
      {isLocal && <SaveButton className={narrow} />}
      <Button icon={Upload} variant="ghost" className={narrow} onClick={() => showDialog("import")}>
        Import
      </Button>
      <Button icon={Link2} variant="ghost" className={narrow} onClick={() => showDialog("share")}>
        Share
      </Button>
      <Button icon={Download} variant="primary" className={narrow} onClick={() => showDialog("export")}>
        Export
      </Button>
    </>
  );
}

export function OpenDialog(): ReactNode {
  const name = usePlayground((state) => state.dialog);
  const showDialog = usePlayground((state) => state.showDialog);
  if (!name) return null;
  const Dialog = DIALOGS[name];
  return <Dialog onClose={() => showDialog(undefined)} />;
}
