import { type PlatformName, platformOfBrowser } from "@/lib/machine/platform/names";
import type { Workspace } from "@/lib/workspace/format";

export const ownSystem = (): PlatformName => platformOfBrowser(globalThis.navigator?.userAgent ?? "");

/** For a new workspace. One that was saved or shared keeps the machine that it names, or else Linux. */
export function onOwnSystem(workspace: Workspace): Workspace {
  const platform = ownSystem();
  return platform === "linux" ? workspace : { ...workspace, environment: { ...workspace.environment, platform } };
}
