import { Check, Download } from "lucide-react";
import { useCallback, useMemo, useState, type ReactNode } from "react";
import { usePlayground, withUndoToast } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { Dialog } from "@/components/ui/dialog";
import { download } from "@/components/ui/download";
import { EmptyState, Notice } from "@/components/ui/notice";
import { RichText } from "@/components/ui/rich-text";
import { counted } from "@/lib/machine/counted";
import { baseName } from "@/lib/machine/paths";
import type { Workspace } from "@/lib/workspace/format";
import { asSaved } from "@/lib/workspace/repository/changes";
import { reviewChanges, type Patch } from "@/lib/workspace/repository/review";
import { ChangedFiles } from "./changed-files";
import { useSteps } from "@/components/ui/use-steps";
import { NeedsVersion } from "@/components/site/needs-version";
import { newestFeature } from "@/lib/claude/versions/needed";

interface ChangesViewProps {
  workspace: Workspace;
  /** The settings file that most hooks are in. */
  mainFile?: string;
  switcher: ReactNode;
  onClose: () => void;
}

function PatchButtons({ patch, isMain }: { patch: Patch; isMain?: boolean }): ReactNode {
  const size = isMain ? undefined : "sm";
  const suffix = isMain ? "" : ` for ${patch.place}`;
  return (
    <>
      <CopyButton
        size={size}
        disabled={patch.text === ""}
        text={patch.text}
        aria-label={suffix ? `Copy patch${suffix}` : undefined}
      >
        Copy patch
      </CopyButton>
      <Button
        size={size}
        variant={isMain ? "primary" : undefined}
        icon={Download}
        disabled={patch.text === ""}
        aria-label={`Download patch${suffix}`}
        onClick={() => download(patch.fileName, patch.text)}
      >
        Download patch
      </Button>
    </>
  );
}

function Description({ text }: { text: string }): ReactNode {
  return (
    <section className="flex min-w-0 flex-col gap-2">
      <div className="flex min-h-7 items-center gap-2">
        <h3 className="grow font-medium">For the pull request</h3>
        <CopyButton size="sm" variant="ghost" text={text} aria-label="Copy description" />
      </div>
      <pre className="rounded-lg border bg-canvas px-3 py-2 font-mono text-xs/5 whitespace-pre-wrap wrap-anywhere">
        {text}
      </pre>
    </section>
  );
}

function HowToApply({ patch: { place, command, changes, fileName } }: { patch: Patch }): ReactNode {
  const mayBeNested = changes.some(({ base }) => base !== "home" && base !== "root");
  const line = "rounded-md border bg-canvas px-2 py-1 font-mono wrap-anywhere text-ink";
  return (
    <div className="flex flex-col gap-1 text-xs/5 text-muted">
      <p>Run this in {place}. It changes nothing if a file no longer fits.</p>
      <code className={line}>{command}</code>
      {mayBeNested && (
        <>
          <p>In a subfolder of a repository, git skips every file. Go to the top, and name that folder:</p>
          <code className={line}>{command.replace(fileName, `--directory=FOLDER ${fileName}`)}</code>
        </>
      )}
    </div>
  );
}

export function ChangesView({ workspace, mainFile, switcher, onClose }: ChangesViewProps): ReactNode {
  const [leftOut, setLeftOut] = useState<ReadonlySet<string>>(new Set());
  const { value: review, error } = useSteps(useCallback(() => reviewChanges(workspace, leftOut), [workspace, leftOut]));
  // The list stays in place while a long patch is written again.
  const [last, setLast] = useState(review);
  if (review && review !== last) setLast(review);
  const { patches = [], warnings = [] } = review ?? last ?? {};
  const ready = (patch: Patch): Patch => (review ? patch : { ...patch, text: "" });
  const [main] = patches;
  const newest = useMemo(() => newestFeature(workspace), [workspace]);

  function toggle(path: string): void {
    const next = new Set(leftOut);
    if (!next.delete(path)) next.add(path);
    setLeftOut(next);
  }

  function markApplied(): void {
    withUndoToast("Changes now count from here.", () => usePlayground.getState().change(asSaved));
    onClose();
  }

  const footer = (
    <>
      {main && leftOut.size === 0 && (
        <Button variant="ghost" icon={Check} className="mr-auto" onClick={markApplied}>
          Mark as applied
        </Button>
      )}
      {mainFile && <CopyButton text={workspace.files[mainFile]?.text ?? ""}>Copy {baseName(mainFile)}</CopyButton>}
      {main && <PatchButtons patch={ready(main)} isMain />}
    </>
  );
  return (
    <Dialog size="lg" title="Export" onClose={onClose} footer={footer}>
      <div className="flex flex-col gap-4">
        {switcher}
        {error && <Notice tone="danger">{error}</Notice>}
        {warnings.map((warning) => (
          <Notice key={warning} tone="warn">
            <RichText text={warning} />
          </Notice>
        ))}
        {review && !main && (
          <EmptyState title="Nothing has changed since the import">
            Edit a hook or save a test, and its patch shows here.
          </EmptyState>
        )}
        {patches.map((patch) => (
          <div key={patch.fileName} className="grid items-start gap-x-6 gap-y-4 md:grid-cols-[8fr_4fr]">
            <section className="flex min-w-0 flex-col gap-2">
              <div className="flex min-h-7 flex-wrap items-center gap-2">
                <h3 className="grow font-medium">
                  {counted(patch.changes.length, "file")} changed in {patch.place}
                </h3>
                {patch !== main && <PatchButtons patch={ready(patch)} />}
              </div>
              <ChangedFiles
                label={`Changed files in ${patch.place}`}
                changes={patch.changes}
                leftOut={leftOut}
                onToggle={toggle}
              />
            </section>
            <div className="flex min-w-0 flex-col gap-2">
              {patch.description && <Description text={patch.description} />}
              <HowToApply patch={patch} />
              <p className="text-xs/5 text-muted">
                {patch === main && <NeedsVersion newest={newest} />}
                Hooks run with your own permissions, so read what you apply.
              </p>
            </div>
          </div>
        ))}
      </div>
    </Dialog>
  );
}
