import type { ReactNode } from "react";
import { Checkbox, Field, Select } from "@/components/ui/fields";
import { type WindowsChoice, windowsSwitches } from "@/lib/machine/platform/windows-choice";
import { useSetting } from "./use-setting";

/** What one Windows machine may have and the next may not. */
export function WindowsFields(): ReactNode {
  const [choice, save] = useSetting("windows");
  const { gitBash, powerShellTool, storeStub, jq } = windowsSwitches(choice);
  const change = (changes: WindowsChoice): void => save({ ...choice, ...changes });
  return (
    <>
      <Field label="jq">
        <Select value={jq} onChange={({ target }) => change({ jq: target.value as WindowsChoice["jq"] })}>
          <option value="crlf">Ends lines with CRLF</option>
          <option value="lf">Ends lines with LF</option>
          <option value="absent">Not installed</option>
        </Select>
      </Field>
      <div className="flex basis-full flex-wrap gap-x-4 gap-y-1">
        <Checkbox
          label="Git Bash is installed"
          checked={gitBash}
          onChange={({ target }) => change({ gitBash: target.checked })}
        />
        <Checkbox
          label="Claude runs commands with the PowerShell tool"
          checked={powerShellTool}
          disabled={!gitBash}
          onChange={({ target }) => change({ powerShellTool: target.checked })}
        />
        <Checkbox
          label="python3 is the Store's stub"
          checked={storeStub}
          onChange={({ target }) => change({ storeStub: target.checked })}
        />
      </div>
    </>
  );
}
