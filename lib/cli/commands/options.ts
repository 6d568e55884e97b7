import type { PlatformName } from "@/lib/machine/platform/names";

export interface CommonOptions {
  json?: boolean;
}

/** For the commands that run hooks. */
export interface MachineOptions extends CommonOptions {
  platform?: PlatformName;
  real?: boolean;
}
