import clsx from "clsx";
import { FileCheck, FileQuestionMark } from "lucide-react";
import type { ReactNode } from "react";
import { FileButton } from "@/components/ui/file-inputs";
import { PasteBox } from "@/components/ui/paste-box";
import type { ImportState } from "./use-import";

interface MissingScriptProps extends Pick<ImportState, "pastedScripts" | "pasteScript" | "supply"> {
  path: string;
  isMissing: boolean;
}

/** Asks for a script that a hook names. The row stays while its text is in the box. */
export function MissingScript({ path, isMissing, pastedScripts, pasteScript, supply }: MissingScriptProps): ReactNode {
  const Icon = isMissing ? FileQuestionMark : FileCheck;
  return (
    <li className={clsx("flex flex-col gap-1 px-3 pt-1 pb-2", isMissing && "bg-warn-soft")}>
      <div className="flex min-h-7 items-center gap-2">
        <Icon aria-hidden className={clsx("size-3.5 shrink-0", isMissing ? "text-warn" : "text-good")} />
        <span className="min-w-0 grow font-mono text-xs wrap-anywhere">{path}</span>
        {isMissing && (
          <>
            <span className="text-xs text-warn">missing</span>
            <FileButton
              size="sm"
              label={`File for ${path}`}
              aria-label={`Choose ${path}`}
              onFiles={(chosen) => supply(path, chosen)}
            >
              Choose…
            </FileButton>
          </>
        )}
      </div>
      <PasteBox
        rows={1}
        aria-label={`Text of ${path}`}
        placeholder="Paste the script here"
        className="max-h-24 min-h-7 w-full"
        text={pastedScripts.get(path) ?? ""}
        onChange={(text) => pasteScript(path, text)}
      />
    </li>
  );
}
