import { useMemo, useState, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { EmptyState, Notice } from "@/components/ui/notice";
import { Code, RichText } from "@/components/ui/rich-text";
import { toast } from "@/components/ui/toast";
import { messageOf } from "@/lib/claude/input-error";
import { counted } from "@/lib/machine/counted";
import { codeList } from "@/lib/workspace/import/text-files";
import { mayWrite, type LocalProject } from "@/lib/workspace/repository/local";
import { reviewChanges } from "@/lib/workspace/repository/review";
import { finish } from "@/lib/workspace/steps";
import { ChangedFiles } from "../changed-files";
import { saveToDisk } from "./connection";

export function SaveDialog({ project, onClose }: { project: LocalProject; onClose: () => void }): ReactNode {
  const [workspace] = useState(usePlayground.getState().saved);
  const [leftOut, setLeftOut] = useState<ReadonlySet<string>>(new Set());
  const [isSaving, setSaving] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const { patches, warnings } = useMemo(() => finish(reviewChanges(workspace, leftOut)), [workspace, leftOut]);

  const all = patches.flatMap(({ changes }) => changes);
  const changes = all.filter(({ base, file }) => base === "repository" && mayWrite(project.writable, file));
  const others = all.filter((change) => !changes.includes(change)).map(({ path }) => path);
  const chosen = changes.filter(({ path }) => !leftOut.has(path));

  const toggle = (path: string): void =>
    setLeftOut(new Set(leftOut.has(path) ? [...leftOut].filter((other) => other !== path) : [...leftOut, path]));

  async function write(): Promise<void> {
    setSaving(true);
    try {
      await saveToDisk(chosen.map(({ file, before, after }) => ({ file, before, after })));
      onClose();
      toast(`Saved ${counted(chosen.length, "file")}.`);
    } catch (error) {
      setRefusal(messageOf(error));
      setSaving(false);
    }
  }

  return (
    <Dialog
      size={changes.length > 0 ? "lg" : "md"}
      title="Save"
      description={
        <>
          To <Code>{project.root}</Code>. Claude Code runs these hooks with your own permissions.
        </>
      }
      onClose={onClose}
      footer={
        <Button variant="primary" disabled={chosen.length === 0 || isSaving} onClick={write}>
          Write {counted(chosen.length, "file")}
        </Button>
      }
    >
      <div className="flex flex-col gap-3">
        {refusal && (
          <Notice
            tone="danger"
            actions={
              <Button size="sm" onClick={onClose}>
                Back to the editor
              </Button>
            }
          >
            <RichText text={refusal} />
          </Notice>
        )}
        {warnings.map((warning) => (
          <Notice key={warning} tone="warn">
            <RichText text={warning} />
          </Notice>
        ))}
        {others.length > 0 && (
          <Notice tone="info">
            <RichText
              text={`Save writes only beside the project's hooks. For ${codeList(others)}, Export has a patch.`}
            />
          </Notice>
        )}
        {all.length === 0 && <EmptyState title="Nothing to save">This is what is on disk.</EmptyState>}
        {changes.length > 0 && (
          <ChangedFiles label="Files to save" changes={changes} leftOut={leftOut} onToggle={toggle} />
        )}
      </div>
    </Dialog>
  );
}
