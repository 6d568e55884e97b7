import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox, Field, Input } from "@/components/ui/fields";
import { many } from "@/lib/check/replay/sentence";
import { useHistory, type Scope } from "./history-store";

const RECENT_DAYS = [7, 30];

function choose(changes: Partial<Scope>): void {
  useHistory.setState(({ scope }) => ({ scope: { ...scope, ...changes } }));
}

function chooseLast(days: number): void {
  const first = new Date();
  first.setDate(first.getDate() - days + 1);
  // Swedish writes a day as a date field does.
  choose({ since: first.toLocaleDateString("sv"), until: "" });
}

function Days(): ReactNode {
  const { since, until } = useHistory((state) => state.scope);
  return (
    <div className="flex flex-wrap items-end gap-2">
      <Field label="First day">
        <Input type="date" value={since} max={until} onChange={({ target }) => choose({ since: target.value })} />
      </Field>
      <Field label="Last day">
        <Input type="date" value={until} min={since} onChange={({ target }) => choose({ until: target.value })} />
      </Field>
      <div className="mb-0.5 flex gap-1">
        {RECENT_DAYS.map((days) => (
          <Button key={days} size="sm" variant="ghost" onClick={() => chooseLast(days)}>
            Last {days} days
          </Button>
        ))}
        <Button size="sm" variant="ghost" onClick={() => choose({ since: "", until: "" })}>
          All days
        </Button>
      </div>
    </div>
  );
}

/** Each project's sessions, by its recorded folder. */
type Projects = ReadonlyMap<string, { startedAt: number }[]>;

const DAYS = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });

/** As in "5 sessions, 5 – 10 Jan 2026". */
function spanOf(sessions: { startedAt: number }[] = []): string {
  const starts = sessions.map(({ startedAt }) => startedAt).sort((a, b) => a - b);
  const [first, last] = [starts.find(Boolean), starts.at(-1)];
  const days = first && last ? `, ${DAYS.formatRange(first, last)}` : "";
  return many(sessions.length, "session") + days;
}

export function ScopeDialog({ projects, onClose }: { projects: Projects; onClose: () => void }): ReactNode {
  const leftOut = useHistory((state) => state.scope.leftOut);
  const all = [...projects.keys()].sort();
  const toggle = (project: string): void =>
    choose({ leftOut: new Set(all.filter((each) => leftOut.has(each) !== (each === project))) });
  return (
    <Dialog
      title="Projects and dates"
      description="Each project is replayed as if it were this workspace's."
      onClose={onClose}
      footer={
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      }
    >
      <Days />
      <div className="mt-4 mb-1 flex items-center gap-1 border-b pb-1">
        <h3 className="eyebrow grow">Projects</h3>
        <Button size="sm" variant="ghost" onClick={() => choose({ leftOut: new Set() })}>
          All
        </Button>
        <Button size="sm" variant="ghost" onClick={() => choose({ leftOut: new Set(all) })}>
          None
        </Button>
      </div>
      <ul>
        {all.map((project) => (
          <li key={project} className="flex flex-wrap items-center justify-between gap-x-3 py-0.5">
            <Checkbox
              label={<span className="font-mono text-xs wrap-anywhere">{project || "No folder recorded"}</span>}
              checked={!leftOut.has(project)}
              onChange={() => toggle(project)}
            />
            <span className="shrink-0 text-xs text-muted">{spanOf(projects.get(project))}</span>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
