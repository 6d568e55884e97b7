import { baseName } from "../paths";
import type { Difference } from "./difference";
import { LINUX } from "./linux";
import { MACOS, MACOS_WITH_HOMEBREW } from "./macos";
import type { PlatformChoice, PlatformName } from "./names";
import type { Platform } from "./platform";
import { windowsWith } from "./windows";
import { windowsSwitches } from "./windows-choice";

const windowsKinds = new Map<string, Platform>();

function windowsOf({ windows }: PlatformChoice): Platform {
  const switches = windowsSwitches(windows);
  const key = Object.values(switches).join();
  const platform = windowsKinds.get(key) ?? windowsWith(switches);
  windowsKinds.set(key, platform);
  return platform;
}

const PLATFORMS: Record<PlatformName, (choice: PlatformChoice) => Platform> = {
  linux: () => LINUX,
  macos: ({ homebrew }) => (homebrew ? MACOS_WITH_HOMEBREW : MACOS),
  windows: windowsOf,
};

export function platformOf(choice: PlatformChoice): Platform {
  return PLATFORMS[choice.platform ?? "linux"](choice);
}

/** Why a command's first word finds nothing on this platform, where that is certain. `find` searches its usual PATH. */
export function absenceOf(
  platform: Platform,
  command: string,
  find: (name: string) => string | undefined,
): Difference | undefined {
  const name = baseName(command);
  const inSystemFolder = /^(\/usr)?\/s?bin\/[^/]+$/.test(command);
  if (Object.hasOwn(platform.absent, name) && (command === name || inSystemFolder)) {
    const reason = `${platform.label} has no \`${name}\`, unless someone installs it.`;
    return { id: `program:${name}`, reason, portable: platform.absent[name] };
  }
  const usual = inSystemFolder && platform.hasSealedSystem && find(name);
  if (!usual) return undefined;
  return {
    id: `path:${command}`,
    reason: `${platform.label} has no \`${command}\`. It is \`${usual}\` there.`,
    portable: `Let PATH find it: write \`${name}\`, or \`#!/usr/bin/env ${name}\` on the first line.`,
  };
}
