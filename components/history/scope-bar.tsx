import { ListFilter, X } from "lucide-react";
import { useMemo, useState, type ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { many } from "@/lib/check/replay/sentence";
import { groupBy } from "@/lib/claude/group-by";
import type { Survey } from "@/lib/sandbox/replay/reader";
import { useHistory, type HistoryInput } from "./history-store";
import { clearHistory } from "./open-history";
import { ScopeDialog } from "./scope-dialog";

function ScopeButton({ sources }: Pick<Survey, "sources">): ReactNode {
  const { leftOut, since, until } = useHistory((state) => state.scope);
  const [isChoosing, setChoosing] = useState(false);
  const projects = useMemo(() => groupBy(sources, ({ project }) => project), [sources]);
  const days = [since && `from ${since}`, until && `to ${until}`].filter(Boolean).join(" ");
  return (
    <>
      <Button size="sm" icon={ListFilter} title="Choose projects and dates" onClick={() => setChoosing(true)}>
        {leftOut.size > 0 && `${projects.size - leftOut.size} of `}
        {many(projects.size, "project")}, {days || "all dates"}
      </Button>
      {isChoosing && <ScopeDialog projects={projects} onClose={() => setChoosing(false)} />}
    </>
  );
}

/** What is replayed: which projects, and which days. */
export function ScopeBar({ input }: { input: HistoryInput }): ReactNode {
  return (
    <div className="flex flex-wrap items-center gap-2">
      {input.kind === "sample" && <Badge tone="accent">Made-up sample</Badge>}
      {input.kind !== "pasted" && <ScopeButton sources={input.sources} />}
      <Button size="sm" variant="ghost" icon={X} title="Forget this history, and choose another" onClick={clearHistory}>
        Clear
      </Button>
    </div>
  );
}
