import { GitCompareArrows } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { CHANGES, type Change } from "@/lib/check/replay/changes";
import { figure } from "@/lib/check/replay/sentence";

export type Against = "previous" | "first";

interface ChangesBarProps {
  changed: ReadonlyMap<Change | undefined, unknown[]>;
  chosen: Change | undefined;
  onChoose: (change: Change | undefined) => void;
  against: Against;
  /** The name of the workspace whose hooks that replay ran, if it is not this one. */
  otherWorkspace?: string;
  /** Absent while the previous replay is also the first. */
  onAgainst?: (against: Against) => void;
  isPartial: boolean;
}

export function ChangesBar(props: ChangesBarProps): ReactNode {
  const { changed, chosen, onChoose, against, otherWorkspace, onAgainst, isPartial } = props;
  const found = CHANGES.filter((change) => changed.has(change) || change === chosen);
  const other = against === "first" ? "previous" : "first";
  return (
    <section
      aria-label="Changes"
      className="flex shrink-0 flex-wrap items-center gap-x-2 gap-y-1 border-b bg-accent-soft px-3 py-1.5"
    >
      <GitCompareArrows aria-hidden className="size-3.5 text-accent" />
      <span className="py-0.5">
        Against {otherWorkspace ? `the workspace “${otherWorkspace}”` : `the ${against} replay`}
        {isPartial && ", so far"}:{found.length === 0 && " no verdict changed."}
      </span>{" "}
      {found.map((change) => (
        <Button
          key={change}
          size="sm"
          variant={change === chosen ? "primary" : "secondary"}
          aria-pressed={change === chosen}
          onClick={() => onChoose(change === chosen ? undefined : change)}
        >
          {figure(changed.get(change)?.length ?? 0)} {change}
        </Button>
      ))}
      {onAgainst && (
        <Button size="sm" variant="ghost" className="ml-auto" onClick={() => onAgainst(other)}>
          Compare with the {other}
        </Button>
      )}
    </section>
  );
}
