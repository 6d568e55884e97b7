import { expect, it } from "vitest";
import { listHooks } from "@/lib/claude/settings/entries";
import { earlierRecipeOf } from "./earlier";
import { recipeNamed, RECIPES } from "./catalog";
import { SOURCES, workspaceOf } from "./testing/play";
import { valuesInScript } from "./constants";
import { updateRecipe } from "./update";

const PATH = ".claude/hooks/block-destructive-commands.sh";
const SETTINGS = ".claude/settings.json";

function earlier(list) {
  const today = workspaceOf("block-destructive-commands");
  const files = {
    [PATH]: { text: `#!/usr/bin/env bash\nBLOCKED=${list}\nsource "$(dirname "$0")/shell-words.sh"\nsplit_commands\n` },
    ".claude/hooks/shell-words.sh": { text: "split_commands() { :; }\n" },
    [SETTINGS]: { text: today.files[SETTINGS].text.replace("Bash|Monitor|PowerShell", "Bash") },
  };
  return { ...today, files };
}

const update = (workspace) => updateRecipe(workspace, listHooks(workspace)[0], PATH, SOURCES).workspace;

it("an earlier script becomes today's, with its values, helpers and tools", () => {
  const { files } = update(earlier(`(\n  'helm uninstall' # ours\n  "dd"\n)`));
  expect(files).toEqual(workspaceOf("block-destructive-commands", { BLOCKED: "helm uninstall\ndd" }).files);
});

it("one whose values would be lost stays, with the reason", () => {
  expect(() => update(earlier("('curl x | sh')"))).toThrow("curl x | sh");
});

it("takes none of today's scripts for an earlier one", () => {
  for (const { scripts } of RECIPES)
    for (const name of scripts) expect(earlierRecipeOf(name, SOURCES[name])).toBeUndefined();
});

it("reads the values of a Python script", () => {
  const values = { AVOID: "find", PREFER: 'fd "é" \\', ALLOW_PIPES: "false" };
  const path = ".claude/hooks/prefer-ripgrep.py";
  expect(
    valuesInScript(recipeNamed("prefer-ripgrep"), path, workspaceOf("prefer-ripgrep", values).files[path].text),
  ).toEqual(values);
});
