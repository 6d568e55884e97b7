"use client";
import { FileUp, FolderUp } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { counted } from "@/lib/machine/counted";
import { CaptureHelp } from "./capture-help";
import { DropZone, FileButton } from "@/components/ui/file-inputs";
import { ImportActions } from "./import-actions";
import { ImportSummary } from "./import-summary";
import { PasteBox } from "@/components/ui/paste-box";
import { useImport } from "./use-import";

export function ImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const state = useImport();
  const { imported, fileCount, isReading } = state;
  const [payloadIndex, setPayloadIndex] = useState(0);

  return (
    <Dialog
      title="Import"
      description="Settings, a .claude folder, a plugin, a skill or agent, a script, a workspace or captured payloads. Nothing leaves your browser."
      onClose={onClose}
      footer={
        <ImportActions imported={imported} payloadIndex={payloadIndex} onError={state.setError} onClose={onClose} />
      }
    >
      <DropZone onFiles={state.addFiles} className="flex flex-col gap-3">
        <PasteBox
          data-autofocus
          aria-label="Paste settings, a script or a payload"
          placeholder={'Paste here, or drop files, a folder or a ZIP\n\n{ "hooks": { "PreToolUse": [ … ] } }'}
          className={imported ? "max-h-32 min-h-16 w-full" : "max-h-56 min-h-36 w-full"}
          text={state.pasted}
          onChange={state.setPasted}
        />
        <div className="flex flex-wrap items-center gap-2">
          <FileButton icon={FileUp} label="Files to import" takes="several" onFiles={state.addFiles}>
            Choose files or a ZIP
          </FileButton>
          <FileButton icon={FolderUp} label="Folder to import" takes="folder" onFiles={state.addFiles}>
            Choose a folder
          </FileButton>
          <span role="status" className="ml-auto text-xs text-muted">
            {isReading ? "Reading…" : fileCount > 0 && `${counted(fileCount, "file")} read`}
          </span>
          {fileCount > 0 && (
            <Button size="sm" variant="ghost" onClick={state.clearFiles}>
              Clear
            </Button>
          )}
        </div>
        {state.error && <Notice tone="danger">{state.error}</Notice>}
        {imported ? (
          <ImportSummary {...state} imported={imported} payloadIndex={payloadIndex} onPayload={setPayloadIndex} />
        ) : (
          <CaptureHelp />
        )}
      </DropZone>
    </Dialog>
  );
}
