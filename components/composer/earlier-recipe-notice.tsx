import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { toast } from "@/components/ui/toast";
import { scriptsOf } from "@/lib/claude/settings/scripts";
import { earlierRecipeOf } from "@/lib/content/recipes/earlier";
import { baseName } from "@/lib/machine/paths";
import { fetchSources } from "@/components/site/recipe-sources";
import type { HookForm } from "./use-hook-form";

/** Offers today's script to a hook that runs a recipe's earlier one. */
export function EarlierRecipeNotice({ form: { workspace, entry, apply } }: { form: HookForm }): ReactNode {
  const script = scriptsOf(workspace, entry).find(({ path }) =>
    earlierRecipeOf(path, workspace.files[path]?.text ?? ""),
  );
  if (!script) return null;
  const { path } = script;

  async function update(): Promise<void> {
    try {
      const [{ updateRecipe }, sources] = await Promise.all([import("@/lib/content/recipes/update"), fetchSources()]);
      apply((current) => updateRecipe(current, entry, path, sources));
    } catch {
      toast("The new script could not be downloaded. Try again.");
    }
  }

  return (
    <Notice
      tone="info"
      className="text-xs"
      actions={
        <Button size="sm" onClick={update}>
          Use the new script
        </Button>
      }
    >
      {baseName(path)} is from an earlier Hookline, and works as it did. The new script makes fewer mistakes. It keeps
      the values at the top, and replaces any other edit.
    </Notice>
  );
}
