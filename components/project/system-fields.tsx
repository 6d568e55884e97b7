import type { ReactNode } from "react";
import { Checkbox, Field, Select } from "@/components/ui/fields";
import { RichText } from "@/components/ui/rich-text";
import { PLATFORM_BASICS, PLATFORM_NAMES, type PlatformName } from "@/lib/machine/platform/names";
import { useSetting } from "./use-setting";
import { WindowsFields } from "./windows-fields";

const SUMMARIES: Record<PlatformName, string> = {
  linux: "Debian 12: bash 5.2, GNU tools, Python 3.11 and jq 1.6.",
  macos:
    "bash 3.2, also as `/bin/sh`; BSD tools; Python 3.9; and jq 1.7, which Macs before macOS 15 lack. File names ignore case, and `/home/user` becomes `/Users/user`.",
  windows:
    "From Claude Code's documentation: nothing was recorded on Windows. Payloads have `C:\\Users\\user`, and Git Bash has `/c/Users/user`. PowerShell scripts are not run in the page; `hookline test --real` runs them.",
};
const WITH_HOMEBREW = "Homebrew's come first on PATH, but `#!/bin/bash` is still bash 3.2.";

/** Which kind of computer runs the hooks. */
export function SystemFields(): ReactNode {
  const [platform = "linux", savePlatform] = useSetting("platform");
  const [homebrew = false, saveHomebrew] = useSetting("homebrew");
  const [sh, saveSh] = useSetting("sh");

  return (
    <div className="flex flex-wrap items-end gap-x-3 gap-y-1.5">
      <Field label="System">
        <Select value={platform} onChange={({ target }) => savePlatform(target.value as PlatformName)}>
          {PLATFORM_NAMES.map((name) => (
            <option key={name} value={name}>
              {PLATFORM_BASICS[name].label}
            </option>
          ))}
        </Select>
      </Field>
      {platform === "linux" && (
        <Field label="/bin/sh">
          <Select value={sh} onChange={({ target }) => saveSh(target.value === "bash" ? "bash" : "dash")}>
            <option value="dash">dash, as on Debian and Ubuntu</option>
            <option value="bash">bash, as on Fedora and Arch</option>
          </Select>
        </Field>
      )}
      {platform === "macos" && (
        <Checkbox
          label="Homebrew's bash and GNU tools"
          className="h-7"
          checked={homebrew}
          onChange={({ target }) => saveHomebrew(target.checked)}
        />
      )}
      {platform === "windows" && <WindowsFields />}
      <p className="basis-full text-xs text-muted">
        <RichText text={SUMMARIES[platform] + (platform === "macos" && homebrew ? ` ${WITH_HOMEBREW}` : "")} />
      </p>
    </div>
  );
}
