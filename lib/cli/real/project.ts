import { join } from "node:path";
import { machinePath } from "@/lib/machine/paths";
import type { Project } from "../project/load";
import type { RealProject } from "./run";

/** Where the folders of an imported workspace lie on this machine. */
export function realProject({ root, workspace }: Project): RealProject {
  const roots = workspace.baseline?.roots ?? [];
  const mounts = roots
    .filter(({ mount }) => mount !== "")
    .map(({ mount, folder }): [string, string] => [
      machinePath(mount.replace(/\/$/, ""), workspace.environment.projectDir),
      join(root, folder, "."),
    ]);
  return { root: join(root, roots.find(({ mount }) => mount === "")?.folder ?? "", "."), mounts };
}
