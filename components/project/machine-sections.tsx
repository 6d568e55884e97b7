import { FileText } from "lucide-react";
import type { ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { Checkbox, Field, Select } from "@/components/ui/fields";
import { PERMISSION_MODES, type PermissionMode } from "@/lib/claude/environment";
import { normalisePath } from "@/lib/machine/paths";
import { CheckedInput, FolderInput, TextBox } from "./inputs";
import { AddButton, Rows, Section } from "./section";
import { addTranscript, moveProject, transcriptFile } from "./transcript-file";
import { unusedName, useSetting } from "./use-setting";
import { SystemFields } from "./system-fields";

const WIDE = "min-w-56 grow basis-2/5";

function listOf(text: string, separator: RegExp): string[] {
  return [...new Set(text.split(separator).map((item) => item.trim()))].filter(Boolean);
}

export function MachineSection(): ReactNode {
  const change = usePlayground((state) => state.change);
  const [projectDir] = useSetting("projectDir");
  const [cwd, saveCwd] = useSetting("cwd");
  const [permissionMode, savePermissionMode] = useSetting("permissionMode");
  const [remote, saveRemote] = useSetting("remote");
  const [pluginDirs, savePluginDirs] = useSetting("pluginDirs");
  const [uninstalled, saveUninstalled] = useSetting("uninstalled");

  return (
    <Section title="Machine" hint="Where Claude Code runs.">
      <SystemFields />
      <div className="flex flex-wrap items-start gap-x-3 gap-y-2">
        <FolderInput
          label="Project path"
          className={WIDE}
          value={projectDir}
          onChange={(text) => change((workspace) => moveProject(workspace, text), { group: "environment projectDir" })}
        />
        <CheckedInput
          label="Claude's working folder"
          className={WIDE}
          placeholder="The project itself"
          value={cwd}
          problem={(text) =>
            /^(~?\/|\.\.(\/|$))/.test(normalisePath(text)) ? "Name a folder in the project, such as src." : undefined
          }
          onChange={(text) => saveCwd(normalisePath(text), "text")}
        />
        <CheckedInput
          label="Plugin folders"
          className={WIDE}
          placeholder="None. Put commas between several"
          value={pluginDirs.join(", ")}
          onChange={(text) =>
            savePluginDirs(
              listOf(text, /,/).map((folder) => normalisePath(folder) || "."),
              "text",
            )
          }
        />
        <CheckedInput
          label="Programs that are not installed"
          className={WIDE}
          placeholder="None. Try jq"
          value={uninstalled.join(", ")}
          onChange={(text) => saveUninstalled(listOf(text, /[\s,]/), "text")}
        />
      </div>
      <div className="flex flex-wrap items-end gap-x-3 gap-y-2">
        <Field label="Permission mode">
          <Select value={permissionMode} onChange={({ target }) => savePermissionMode(target.value as PermissionMode)}>
            {PERMISSION_MODES.map((mode) => (
              <option key={mode} value={mode}>
                {mode === "default" ? "default, or your defaultMode" : mode}
              </option>
            ))}
          </Select>
        </Field>
        <Checkbox
          label="Remote (sets CLAUDE_CODE_REMOTE)"
          className="h-7"
          checked={remote}
          onChange={({ target }) => saveRemote(target.checked)}
        />
      </div>
    </Section>
  );
}

export function VariablesSection(): ReactNode {
  const [variables, save] = useSetting("variables");
  const problem = (name: string, taken: string[]): string | undefined => {
    if (!/^(?!__proto__$)[A-Za-z_]\w*$/.test(name)) return "Use letters, digits and _, with no digit first.";
    return taken.includes(name) ? "That variable is already set." : undefined;
  };
  return (
    <Section
      title="Variables"
      hint="Set in the terminal that started Claude Code, so every hook gets them."
      action={
        <AddButton
          aria-label="Add a variable"
          onClick={() => save({ ...variables, [unusedName("NAME", Object.keys(variables))]: "" })}
        />
      }
    >
      <Rows
        items={Object.entries(variables)}
        nameOf={([name]) => name}
        onChange={(rows, field) => save(Object.fromEntries(rows), field)}
      >
        {([name, value], update, others) => (
          <>
            <CheckedInput
              label="Name"
              className="grow basis-36"
              value={name}
              problem={(text) =>
                problem(
                  text.trim(),
                  others.map(([other]) => other),
                )
              }
              onChange={(text) => update([text.trim(), value], "name")}
            />
            <TextBox
              label="Value"
              className="grow-3 basis-44"
              value={value}
              onChange={(text) => update([name, text], "value")}
            />
          </>
        )}
      </Rows>
    </Section>
  );
}

export function TranscriptSection(): ReactNode {
  const file = transcriptFile(useSetting("projectDir")[0]);
  const exists = usePlayground((state) => Object.hasOwn(state.workspace.files, file));

  function open(): void {
    const { change, openFile } = usePlayground.getState();
    if (!exists) change(addTranscript);
    openFile(file);
  }

  return (
    <Section
      title="Transcript"
      hint={`Hooks that read \`transcript_path\` get ${exists ? "your file, which is in the home folder" : "a short sample conversation"}.`}
      action={
        <Button size="sm" icon={FileText} onClick={open}>
          {exists ? "Open the transcript" : "Edit as a file"}
        </Button>
      }
    />
  );
}
