import { own } from "@/lib/claude/protocol/json";
import { stemOf } from "@/lib/machine/paths";
import type { Workspace } from "./format";

/** Lets a merge know the installed copy of a script that has been renamed. Names that were never exported are dropped. */
export function noteRename(workspace: Workspace, from: string, to: string): Workspace {
  const [old, name] = [stemOf(from), stemOf(to)];
  if (!workspace.knownHooks || old === name || !Object.hasOwn(workspace.files, to)) return workspace;
  const { formerNames = {} } = workspace;
  const others = Object.entries(formerNames).filter(([other]) => other !== old);
  return { ...workspace, formerNames: Object.fromEntries([...others, [name, own(formerNames, old) ?? [old]]]) };
}
