import { FileOutput } from "lucide-react";
import type { ReactNode } from "react";
import { usePlayground, withUndoToast } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { extractScript } from "@/lib/workspace/extract/extract";
import type { HookForm } from "./use-hook-form";

/** Moves a hook's inline command to a script of its own, and opens that. */
export function MoveToScript({ form }: { form: HookForm }): ReactNode {
  function extract(): void {
    let path: string | undefined;
    withUndoToast("Moved the command to a script.", () =>
      form.apply((workspace) => {
        const extracted = extractScript(workspace, form.entry);
        path = extracted.path;
        return { workspace: extracted.workspace, ref: form.entry.ref };
      }),
    );
    if (path) usePlayground.getState().openFile(path);
  }

  return (
    <Button size="sm" variant="ghost" icon={FileOutput} onClick={extract}>
      Move to a script
    </Button>
  );
}
