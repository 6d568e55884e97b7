import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Checkbox } from "@/components/ui/fields";
import { Code } from "@/components/ui/rich-text";
import type { ExportFile } from "@/lib/workspace/export/bundle";
import type { ExportPlan } from "@/lib/workspace/export/plan";
import { SCOPE_FOLDERS, TARGETS } from "@/lib/workspace/export/targets";
import { FileActions } from "./file-actions";
import { Step } from "./step";

function FileRow({ file, note }: { file: ExportFile; note?: string | false }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <div className="flex h-8 items-center gap-1 pr-1">
        <button
          type="button"
          aria-expanded={isOpen}
          className="flex h-full min-w-0 grow items-center gap-1.5 pl-2 -outline-offset-2"
          onClick={() => setOpen(!isOpen)}
        >
          <ChevronRight
            aria-hidden
            className={clsx("size-3 shrink-0 text-muted transition-transform", isOpen && "rotate-90")}
          />
          <span className="truncate font-mono text-xs">{file.path}</span>
          {note && <Badge className="max-sm:hidden">{note}</Badge>}
        </button>
        <FileActions file={file} />
      </div>
      {isOpen && (
        <pre
          tabIndex={0}
          className="max-h-72 overflow-auto border-t bg-canvas px-3 py-2 font-mono text-xs/5 -outline-offset-2"
        >
          {file.text}
        </pre>
      )}
    </li>
  );
}

interface InstallStepProps {
  plan: ExportPlan;
  installer: string;
  replaceScripts: boolean;
  onReplaceScripts: (replace: boolean) => void;
}

export function InstallStep({ plan, installer, replaceScripts, onReplaceScripts }: InstallStepProps): ReactNode {
  const { scope } = TARGETS[plan.target.layer];
  const folder = SCOPE_FOLDERS[scope];
  return (
    <Step number={4} title="Install">
      <div className="grid items-start gap-x-6 gap-y-3 md:grid-cols-[5fr_7fr]">
        <dl className="flex min-w-0 flex-col gap-1.5 text-xs/4.5 text-muted [&_dt]:inline [&_dt]:font-medium [&_dt]:text-ink [&_dd]:inline">
          <div>
            <dt>Installer. </dt>
            <dd>
              Paste it into bash or zsh{scope === "project" || scope === "plugin" ? `, in ${folder}` : ""}. It backs up,
              merges into the file that is there, and stops rather than overwrite.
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
              Save each file at its path; <Code>chmod +x</Code> the scripts.
            </dd>
          </div>
        </dl>
        <div className="flex min-w-0 flex-col gap-1.5">
          <ul aria-label="Files" className="divide-y overflow-hidden rounded-lg border">
            {plan.scripts.map((file) => (
              <FileRow key={file.path} file={file} note={file.executable && "executable"} />
            ))}
            <FileRow file={{ path: "install-hooks.sh", text: installer }} note="the installer" />
          </ul>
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
