import { Play } from "lucide-react";
import type { ReactNode } from "react";
import { VerdictBadge } from "@/components/ui/verdict-look";
import { Button } from "@/components/ui/button";
import { showingTest } from "@/lib/content/recipes/build";
import { testSummary } from "@/lib/content/recipes/test-summary";
import type { Workspace } from "@/lib/workspace/format";
import { goToPlayground } from "@/components/site/links";

export function RecipeTests({ workspace }: { workspace: Workspace }): ReactNode {
  return (
    <ul className="divide-y rounded-lg border bg-surface">
      {workspace.tests.map((test) => (
        <li key={test.name} className="flex flex-wrap items-center gap-x-3 gap-y-1.5 px-3 py-2.5">
          <div className="min-w-0 grow basis-full sm:basis-56">
            <p className="font-medium">{test.name}</p>
            <p className="font-mono text-xs wrap-anywhere text-muted">{testSummary(test)}</p>
          </div>
          <VerdictBadge kind={test.expected} />
          <Button
            size="sm"
            icon={Play}
            aria-label={`Run: ${test.name}`}
            onClick={() => goToPlayground(showingTest(workspace, test), "example")}
          >
            Run
          </Button>
        </li>
      ))}
    </ul>
  );
}
