import type { ReactNode } from "react";
import { Field, Input, Select } from "@/components/ui/fields";
import { Code } from "@/components/ui/rich-text";
import { Segmented } from "@/components/ui/segmented";
import { counted } from "@/lib/machine/counted";
import type { ExportableSource } from "@/lib/workspace/export/bundle";
import { isSettingsLayer, targetFile, TARGETS, type Target } from "@/lib/workspace/export/targets";
import type { Layer } from "@/lib/claude/settings/sources";
import { useExportChoices } from "./export-store";
import { Step } from "./step";

const LAYERS = Object.entries(TARGETS).map(([value, { label }]) => ({ value: value as Layer, label }));

interface TargetStepProps {
  sources: ExportableSource[];
  source: ExportableSource;
  target: Target;
}

export function TargetStep({ sources, source, target }: TargetStepProps): ReactNode {
  const { label, reach } = TARGETS[target.layer];
  const retarget = (changes: Partial<Target>): void => useExportChoices.setState({ target: { ...target, ...changes } });
  return (
    <Step number={1} title="Choose where the hooks go">
      {sources.length > 1 && (
        <Field label="From">
          <Select
            mono
            value={source.file}
            onChange={(event) => useExportChoices.setState({ sourceFile: event.target.value, target: undefined })}
          >
            {sources.map(({ file, hookCount }) => (
              <option key={file} value={file}>
                {file} ({counted(hookCount, "hook")})
              </option>
            ))}
          </Select>
        </Field>
      )}
      <Segmented
        label="Target"
        className="flex-wrap *:px-1 max-sm:*:basis-1/4"
        value={target.layer}
        options={LAYERS}
        onChange={(layer) => retarget({ layer })}
      />
      <p className="text-xs/5 text-muted">
        <Code>{targetFile(target)}</Code> {reach}
      </p>
      {!isSettingsLayer(target.layer) && (
        <Field label={`${label} name`}>
          <Input mono value={target.name} onChange={(event) => retarget({ name: event.target.value })} />
        </Field>
      )}
      {target.layer === "managed" && (
        <Field label="System">
          <Select
            value={target.system}
            onChange={(event) => retarget({ system: event.target.value as Target["system"] })}
          >
            <option value="linux">Linux and WSL</option>
            <option value="macos">macOS</option>
            <option value="windows">Windows</option>
          </Select>
        </Field>
      )}
    </Step>
  );
}
