import type { MachineSetup } from "@/lib/machine/setup";
import type { Environment } from "./environment";

/** All that Claude Code starts from: plain files, and the world around them. */
export interface Setup extends MachineSetup {
  environment: Environment;
}
