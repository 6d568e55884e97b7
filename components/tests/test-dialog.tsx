import { useId, useState, type FormEvent, type ReactNode } from "react";
import { VERDICT_LOOK } from "@/components/ui/verdict-look";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field, Input, Select } from "@/components/ui/fields";
import { describeScenario } from "@/lib/check/tests/describe";
import { EXPECTABLE_KINDS, type VerdictKind } from "@/lib/claude/protocol/verdict";
import type { SavedTest } from "@/lib/claude/scenario";
import { SecretsWarning } from "./secrets-warning";
import { type PlatformChoice, platformLabel } from "@/lib/machine/platform/names";

interface TestDialogProps {
  title: string;
  test: SavedTest;
  /** It comes from a transcript. */
  isPrivate?: boolean;
  onSave: (fields: Pick<SavedTest, "name" | "expected" | "says" | "environment">) => void;
  onClose: () => void;
}

const MACHINES: PlatformChoice[] = [
  { platform: "linux" },
  { platform: "macos", homebrew: false },
  { platform: "macos", homebrew: true },
  { platform: "windows" },
];

function withChoice(
  environment: SavedTest["environment"],
  { platform, homebrew }: PlatformChoice,
): SavedTest["environment"] {
  const entries = Object.entries({ ...environment, platform, homebrew }).filter(([, value]) => value !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function TestDialog({ title, test, isPrivate, onSave, onClose }: TestDialogProps): ReactNode {
  const formId = useId();
  const [name, setName] = useState(test.name);
  const [expected, setExpected] = useState(test.expected);
  const [says, setSays] = useState(test.says ?? "");
  const [choice, setChoice] = useState<PlatformChoice>(test.environment ?? {});

  function save(event: FormEvent): void {
    event.preventDefault();
    const environment = withChoice(test.environment, choice);
    onSave({ name: name.trim() || describeScenario(test.scenario), expected, says: says || undefined, environment });
    onClose();
  }

  return (
    <Dialog
      title={title}
      description="It runs again after every edit, and travels with links and files."
      size="sm"
      onClose={onClose}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" type="submit" form={formId}>
            Save
          </Button>
        </>
      }
    >
      <form id={formId} className="flex flex-col gap-3" onSubmit={save}>
        {isPrivate && <SecretsWarning test={test} />}
        <Field label="Name">
          <Input
            data-autofocus
            value={name}
            onFocus={(event) => event.target.select()}
            onChange={(event) => setName(event.target.value)}
          />
        </Field>
        <Field label="Expected verdict">
          <Select value={expected} onChange={(event) => setExpected(event.target.value as VerdictKind)}>
            {EXPECTABLE_KINDS.map((kind) => (
              <option key={kind} value={kind}>
                {VERDICT_LOOK[kind].label}
              </option>
            ))}
          </Select>
        </Field>
        <Field label="Machine">
          <Select
            value={choice.platform ? platformLabel(choice) : ""}
            onChange={({ target }) => setChoice(MACHINES.find((each) => platformLabel(each) === target.value) ?? {})}
          >
            <option value="">As in Environment</option>
            {MACHINES.map(platformLabel).map((label) => (
              <option key={label}>{label}</option>
            ))}
          </Select>
        </Field>
        <Field label="Must say (optional)" hint="Text that Claude or you must be shown.">
          <Input value={says} onChange={(event) => setSays(event.target.value)} />
        </Field>
      </form>
    </Dialog>
  );
}
