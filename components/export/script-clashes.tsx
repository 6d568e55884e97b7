import { FileDiff } from "lucide-react";
import { useState, type ReactNode } from "react";
import { FileButton } from "@/components/ui/file-inputs";
import { Notice } from "@/components/ui/notice";
import { Code } from "@/components/ui/rich-text";
import { messageOf } from "@/lib/claude/input-error";
import { baseName } from "@/lib/machine/paths";
import type { Clash } from "@/lib/workspace/export/clashes";
import { receiveOne, type Incoming } from "@/lib/workspace/import/incoming";
import type { ChangeInput, TargetInput } from "./export-store";
import { useFirstFew } from "@/components/ui/first-few";

const STATES = { "not-compared": "not compared", same: "the same as yours", differs: "differs from yours" };

interface ScriptClashesProps {
  clashes: Clash[];
  input: TargetInput;
  onChange: ChangeInput;
}

export function ScriptClashes({ clashes, input, onChange }: ScriptClashesProps): ReactNode {
  const [error, setError] = useState<string>();
  const [shown, more] = useFirstFew(clashes);
  if (clashes.length === 0) return null;
  const areSame = clashes.every(({ state }) => state === "same");

  async function compare(path: string, files: Incoming): Promise<void> {
    try {
      const { text } = await receiveOne(files);
      onChange({ theirScripts: new Map(input.theirScripts).set(path, text) });
      setError(undefined);
    } catch (reason) {
      setError(messageOf(reason));
    }
  }

  return (
    <div className="flex flex-col gap-1.5 rounded-lg border px-3 py-2 text-xs/4.5">
      <p className="font-medium">Your file already runs a script of the same name.</p>
      <ul aria-label="Scripts of the same name" className="flex max-h-28 flex-col gap-1 overflow-auto">
        {shown.map(({ path, state }) => (
          <li key={path} className="flex items-center gap-2">
            <span className="min-w-0 grow wrap-anywhere">
              <Code>{path}</Code> {STATES[state]}
            </span>
            <FileButton
              size="sm"
              icon={FileDiff}
              label={`Your ${baseName(path)}`}
              onFiles={(files) => compare(path, files)}
            >
              Compare
            </FileButton>
          </li>
        ))}
        {more && <li>{more}</li>}
      </ul>
      {!areSame && (
        <p className="text-muted">
          {input.replaceScripts
            ? "Yours will be replaced: by the installer after a backup, by the ZIP without one."
            : "Yours stays: the installer stops if it differs, and the ZIP adds .new to this one’s name. To update yours, tick Replace scripts below."}{" "}
          To run both, rename the script in this workspace.
        </p>
      )}
      {error && <Notice tone="danger">{error}</Notice>}
    </div>
  );
}
