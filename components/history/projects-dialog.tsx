import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox } from "@/components/ui/fields";
import { many } from "@/lib/check/replay/sentence";

interface ProjectsDialogProps {
  /** Each project's sessions, by its recorded folder. */
  projects: ReadonlyMap<string, unknown[]>;
  leftOut: ReadonlySet<string>;
  onChange: (leftOut: ReadonlySet<string>) => void;
  onClose: () => void;
}

export function ProjectsDialog({ projects, leftOut, onChange, onClose }: ProjectsDialogProps): ReactNode {
  const all = [...projects.keys()].sort();
  const toggle = (project: string): void =>
    onChange(new Set(all.filter((each) => leftOut.has(each) !== (each === project))));
  return (
    <Dialog
      title="Projects"
      description="Each is replayed as if it were this workspace's project."
      onClose={onClose}
      footer={
        <>
          <Button variant="ghost" onClick={() => onChange(new Set())}>
            All
          </Button>
          <Button variant="ghost" className="mr-auto" onClick={() => onChange(new Set(all))}>
            None
          </Button>
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </>
      }
    >
      <ul>
        {all.map((project) => (
          <li key={project} className="flex items-center justify-between gap-3 py-0.5">
            <Checkbox
              label={<span className="font-mono text-xs wrap-anywhere">{project || "No folder recorded"}</span>}
              checked={!leftOut.has(project)}
              onChange={() => toggle(project)}
            />
            <span className="shrink-0 text-xs text-muted">{many(projects.get(project)?.length ?? 0, "session")}</span>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
