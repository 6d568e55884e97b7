import { platformOfBrowser } from "@/lib/machine/platform/names";
import type { Workspace } from "@/lib/workspace/format";

/** For a new workspace. One that was saved or shared keeps the machine that it names, or else Linux. */
export function onOwnSystem(workspace: Workspace): Workspace {
  const platform = platformOfBrowser(globalThis.navigator?.userAgent ?? "");
  return platform === "linux" ? workspace : { ...workspace, environment: { ...workspace.environment, platform } };
}
