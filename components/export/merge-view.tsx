import { FileArchive, FileUp, ShieldAlert } from "lucide-react";
import { useCallback, useEffect, useMemo, useState, type ReactNode } from "react";
import { DropZone, FileButton } from "@/components/ui/file-inputs";
import { PasteBox } from "@/components/ui/paste-box";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { Dialog } from "@/components/ui/dialog";
import { download } from "@/components/ui/download";
import { Notice } from "@/components/ui/notice";
import type { ExportableSource } from "@/lib/workspace/export/bundle";
import { installerFor } from "@/lib/workspace/export/installer";
import { powerShellInstallerFor } from "@/lib/workspace/export/installer-powershell";
import mergeProgram from "@/lib/workspace/export/merge.py" with { type: "text" };
import { planInSteps, type ExportPlan } from "@/lib/workspace/export/plan";
import { targetFile, targetOf } from "@/lib/workspace/export/targets";
import { zipOf } from "@/lib/workspace/export/zip";
import { receiveOne, type Incoming } from "@/lib/workspace/import/incoming";
import { messageOf } from "@/lib/claude/input-error";
import { rememberHooks, rememberRecord } from "@/lib/workspace/known-hooks";
import { baseName } from "@/lib/machine/paths";
import type { Workspace } from "@/lib/workspace/format";
import { slugOf } from "@/lib/workspace/paths";
import { useExportChoices, useInstallerShell, useTargetInput } from "./export-store";
import { HookChoice, type LeftOut } from "./hook-choice";
import { InstallStep } from "./install-step";
import { ReviewStep } from "./review-step";
import { Step } from "./step";
import { TargetStep } from "./target-step";
import { useSteps } from "@/components/ui/use-steps";
import { NeedsVersion } from "@/components/site/needs-version";

interface MergeViewProps {
  workspace: Workspace;
  sources: ExportableSource[];
  source: ExportableSource;
  switcher: ReactNode;
  onClose: () => void;
}

interface FooterProps {
  plan?: ExportPlan;
  installer: () => string;
  name: string;
  replaceScripts: boolean;
}

function Footer({ plan, installer, name, replaceScripts }: FooterProps): ReactNode {
  return (
    <>
      <p className="flex min-w-0 grow basis-72 gap-2 text-xs text-muted">
        <ShieldAlert aria-hidden className="mt-px size-3.5 shrink-0 text-warn" />
        <span>
          <NeedsVersion newest={plan?.newest} />
          {plan && plan.needs.length > 0 && (
            <strong className="font-medium text-ink">Needs {plan.needs.join(", ")}. </strong>
          )}
          Hooks run with your own permissions, outside any sandbox. Read what you install.
        </span>
      </p>
      <Button
        icon={FileArchive}
        disabled={!plan}
        onClick={async () => plan && download(`${slugOf(name)}.zip`, await zipOf(plan, { replaceScripts }))}
      >
        Download ZIP
      </Button>
      <CopyButton variant="primary" disabled={!plan} text={installer}>
        Copy installer
      </CopyButton>
    </>
  );
}

export function MergeView({ workspace, sources, source, switcher, onClose }: MergeViewProps): ReactNode {
  const choices = useExportChoices();
  const [leftOut, setLeftOut] = useState<LeftOut>(new Set());
  const [fileError, setFileError] = useState<string>();
  const target = useMemo(
    () => choices.target ?? targetOf(source, workspace.name, workspace.environment.platform),
    [choices.target, source, workspace.name, workspace.environment.platform],
  );
  const [input, changeInput] = useTargetInput(source, target);
  const { withoutRecord } = choices;
  const { replaceScripts } = input;
  const work = useCallback(
    () => planInSteps(workspace, { ...input, withoutRecord, source, target, leftOut }),
    [workspace, input, withoutRecord, source, target, leftOut],
  );
  const { value: plan, error } = useSteps(work);
  const writeInstaller = useInstallerShell(target) === "sh" ? installerFor : powerShellInstallerFor;
  const installer = (): string => (plan ? writeInstaller(plan, mergeProgram, { replaceScripts }) : "");
  const wasImported = Object.hasOwn(workspace.baseline?.files ?? {}, targetFile(target));
  const name = baseName(targetFile(target));

  // Text on show can be copied by hand, so it counts as exported. This is no step to undo.
  useEffect(() => {
    if (!plan) return;
    usePlayground.getState().amend((saved) => rememberRecord(rememberHooks(saved, plan.hooks), plan.record?.text));
  }, [plan]);

  function setExisting(existing: string): void {
    setFileError(undefined);
    changeInput({ existing });
  }

  async function readExisting(files: Incoming): Promise<void> {
    try {
      setExisting((await receiveOne(files)).text);
    } catch (reason) {
      setFileError(messageOf(reason));
    }
  }

  return (
    <Dialog
      size="lg"
      title="Export"
      onClose={onClose}
      footer={<Footer plan={plan} installer={installer} name={workspace.name} replaceScripts={replaceScripts} />}
    >
      <DropZone onFiles={readExisting} className="flex flex-col gap-4">
        {switcher}
        <div className="grid gap-x-6 gap-y-4 md:grid-cols-[5fr_7fr]">
          <div className="grid min-w-0 grid-rows-[auto_1fr] gap-3">
            <div className="flex min-w-0 flex-col gap-1.5">
              <TargetStep sources={sources} source={source} target={target} />
              <HookChoice workspace={workspace} source={source} leftOut={leftOut} onChange={setLeftOut} />
            </div>
            <Step
              number={2}
              title={`Paste your current ${name}`}
              aside={
                <FileButton size="sm" icon={FileUp} label="Existing file" onFiles={readExisting}>
                  Choose file
                </FileButton>
              }
            >
              <PasteBox
                data-autofocus
                aria-label={`Your existing ${name}`}
                aria-invalid={error?.startsWith("Your file")}
                placeholder={`Paste or drop your ${name} here.\nEverything else in it stays as it is.\n\n${wasImported ? "Unchanged since you imported it?" : "No such file yet?"} Leave this empty.`}
                className="field-sizing-fixed! min-h-32 w-full grow resize-none py-2 [tab-size:2]"
                text={input.existing}
                onChange={setExisting}
              />
              {fileError && <Notice tone="danger">{fileError}</Notice>}
            </Step>
          </div>
          {plan ? (
            <ReviewStep plan={plan} input={input} onChange={changeInput} />
          ) : (
            <Step number={3} title="Review the merge">
              {error ? (
                <Notice tone="danger">{error} Nothing was merged, and your text is as you left it.</Notice>
              ) : (
                <p role="status" className="m-auto p-5 text-muted">
                  Merging…
                </p>
              )}
            </Step>
          )}
        </div>
        {plan && (
          <InstallStep
            plan={plan}
            installer={installer}
            replaceScripts={replaceScripts}
            onReplaceScripts={(replace) => changeInput({ replaceScripts: replace })}
          />
        )}
      </DropZone>
    </Dialog>
  );
}
