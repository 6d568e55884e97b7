import { Folder, X } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/fields";
import { many } from "@/lib/check/replay/sentence";
import { groupBy } from "@/lib/claude/group-by";
import type { Survey } from "@/lib/sandbox/replay/reader";
import { useHistory, type HistoryInput, type Scope } from "./history-store";
import { clearHistory } from "./open-history";
import { ProjectsDialog } from "./projects-dialog";

function choose(changes: Partial<Scope>): void {
  useHistory.setState(({ scope }) => ({ scope: { ...scope, ...changes } }));
}

function Choices({ sources }: Pick<Survey, "sources">): ReactNode {
  const { leftOut, since, until } = useHistory((state) => state.scope);
  const [isChoosing, setChoosing] = useState(false);
  const projects = useMemo(() => groupBy(sources, ({ project }) => project), [sources]);
  return (
    <>
      <Button size="sm" icon={Folder} className="h-7!" onClick={() => setChoosing(true)}>
        {leftOut.size > 0 && `${projects.size - leftOut.size} of `}
        {many(projects.size, "project")}
      </Button>
      <span className="flex items-center gap-1.5 text-xs text-muted">
        <Input
          type="date"
          aria-label="First day"
          value={since}
          max={until}
          onChange={({ target }) => choose({ since: target.value })}
        />
        to
        <Input
          type="date"
          aria-label="Last day"
          value={until}
          min={since}
          onChange={({ target }) => choose({ until: target.value })}
        />
      </span>
      {isChoosing && (
        <ProjectsDialog
          projects={projects}
          leftOut={leftOut}
          onChange={(next) => choose({ leftOut: next })}
          onClose={() => setChoosing(false)}
        />
      )}
    </>
  );
}

/** What is replayed: which projects, and which days. */
export function ScopeBar({ input }: { input: HistoryInput }): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-2">
      {input.kind === "sample" && <Badge tone="accent">Made-up sample</Badge>}
      {input.kind !== "pasted" && <Choices sources={input.sources} />}
      <Button size="sm" variant="ghost" icon={X} title="Forget this history, and choose another" onClick={clearHistory}>
        Clear
      </Button>
    </div>
  );
}
