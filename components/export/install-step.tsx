import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Checkbox } from "@/components/ui/fields";
import { Code } from "@/components/ui/rich-text";
import { Segmented } from "@/components/ui/segmented";
import type { ExportPlan } from "@/lib/workspace/export/plan";
import { SCOPE_FOLDERS, TARGETS } from "@/lib/workspace/export/targets";
import { useExportChoices, useInstallerShell } from "./export-store";
import { FileActions } from "./file-actions";
import { FileRow } from "@/components/ui/file-row";
import { useFirstFew } from "@/components/ui/first-few";
import { Step } from "./step";

const SHELLS = [
  { value: "sh", label: "bash or zsh" },
  { value: "powershell", label: "PowerShell" },
] as const;

function Text({ text }: { text: () => string }): ReactNode {
  return (
    <pre tabIndex={0} className="max-h-72 overflow-auto bg-canvas px-3 py-2 font-mono text-xs/5 -outline-offset-2">
      {text()}
    </pre>
  );
}

function InstalledFile({ path, text, note }: { path: string; text: () => string; note?: string | false }): ReactNode {
  return (
    <FileRow
      path={path}
      note={note && <Badge className="max-sm:hidden">{note}</Badge>}
      after={<FileActions path={path} text={text} />}
    >
      <Text text={text} />
    </FileRow>
  );
}

interface InstallStepProps {
  plan: ExportPlan;
  installer: () => string;
  replaceScripts: boolean;
  onReplaceScripts: (replace: boolean) => void;
}

export function InstallStep({ plan, installer, replaceScripts, onReplaceScripts }: InstallStepProps): ReactNode {
  const { scope } = TARGETS[plan.target.layer];
  const folder = SCOPE_FOLDERS[scope];
  const { record } = plan;
  const withoutRecord = useExportChoices((choices) => choices.withoutRecord);
  const [scripts, more] = useFirstFew(plan.scripts);
  const shell = useInstallerShell(plan.target);
  const shellChoice = scope !== "managed" && (
    <Segmented
      label="Installer's shell"
      value={shell}
      options={SHELLS}
      onChange={(chosen) => useExportChoices.setState({ shell: chosen })}
    />
  );
  const windowsShell = scope === "managed" ? "PowerShell, run as administrator" : "PowerShell";
  return (
    <Step number={4} title="Install" aside={shellChoice}>
      <div className="grid items-start gap-x-6 gap-y-3 md:grid-cols-[5fr_7fr]">
        <dl className="flex min-w-0 flex-col gap-1.5 text-xs/4.5 text-muted [&_dt]:inline [&_dt]:font-medium [&_dt]:text-ink [&_dd]:inline">
          <div>
            <dt>Installer. </dt>
            <dd>
              Paste it into {shell === "sh" ? "bash or zsh" : windowsShell}
              {scope === "project" || scope === "plugin" ? `, in ${folder}` : ""}. It backs up, merges into the file
              that is there, and stops rather than overwrite.
            </dd>
          </div>
          <div>
            <dt>ZIP. </dt>
            <dd>
              Unpack it in {folder}. It replaces the whole target file and any script of the same name. Paste your file
              in first, and it spares the scripts that yours runs.
            </dd>
          </div>
          <div>
            <dt>By hand. </dt>
            <dd>
              Save each file at its path; on Linux and macOS, <Code>chmod +x</Code> the scripts.
            </dd>
          </div>
        </dl>
        <div className="flex min-w-0 flex-col gap-1.5">
          <ul aria-label="Files" className="divide-y overflow-hidden rounded-lg border">
            {scripts.map(({ path, text, executable }) => (
              <InstalledFile key={path} path={path} text={() => text} note={executable && "executable"} />
            ))}
            {more && <li className="px-2 py-1">{more}</li>}
            {record && <InstalledFile path={record.path} text={() => record.text} note="forms and tests" />}
            <InstalledFile
              path={shell === "sh" ? "install-hooks.sh" : "install-hooks.ps1"}
              text={installer}
              note="the installer"
            />
          </ul>
          {(record || withoutRecord) && (
            <Checkbox
              className="text-xs text-muted"
              label="Keep the forms and tests beside the hooks, so that an import brings them back."
              checked={!withoutRecord}
              onChange={({ target }) => useExportChoices.setState({ withoutRecord: !target.checked })}
            />
          )}
          {plan.scripts.length > 0 && (
            <Checkbox
              className="text-xs text-muted"
              label="Replace scripts of the same name (for a script that you mended). The installer backs them up."
              checked={replaceScripts}
              onChange={(event) => onReplaceScripts(event.target.checked)}
            />
          )}
        </div>
      </div>
    </Step>
  );
}
