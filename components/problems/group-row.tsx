import clsx from "clsx";
import { ChevronRight, Wrench } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { useFirstFew } from "@/components/ui/first-few";
import { RichText } from "@/components/ui/rich-text";
import { hasSafeFix } from "@/lib/check/problems/fix-all";
import { problemKey, type ProblemGroup } from "@/lib/check/problems/order";
import type { Fix } from "@/lib/check/problems/problem";
import { ProblemRow } from "./problem-row";
import { SeverityIcon } from "./severity-icon";

interface GroupRowProps {
  group: ProblemGroup;
  onFix?: (fix: Fix) => void;
  onFixAll: () => void;
}

/** The repeats of one rule, folded into the worst of them. */
export function GroupRow({ group, onFix, onFixAll }: GroupRowProps): ReactNode {
  const [{ severity, title, consequence }] = group;
  const [isOpen, setOpen] = useState(false);
  const [shown, more] = useFirstFew(group);
  const isAlike = group.every((problem) => problem.title === title);
  return (
    <li>
      <div className="flex gap-2 border-b px-3 py-2">
        <SeverityIcon severity={severity} />
        <div className="min-w-0 grow wrap-anywhere">
          <p className="font-medium">
            <RichText text={title} />
            {!isAlike && <span className="font-normal text-muted">, and {group.length - 1} more like it</span>}
          </p>
          <p className="text-xs text-muted">
            <RichText text={consequence} />
          </p>
          <div className="mt-1.5 flex flex-wrap items-center gap-1.5">
            {group.some(hasSafeFix) && (
              <Button size="sm" icon={Wrench} onClick={onFixAll}>
                Fix these…
              </Button>
            )}
            <Button size="sm" variant="ghost" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              <ChevronRight aria-hidden className={clsx("size-3.5 transition-transform", isOpen && "rotate-90")} />
              {group.length} places
            </Button>
          </div>
        </div>
      </div>
      {isOpen && (
        <ul className="bg-canvas *:pl-8">
          {shown.map((problem) => (
            <ProblemRow key={problemKey(problem)} problem={problem} onFix={onFix} said={consequence} />
          ))}
          {more && <li className="border-b py-1">{more}</li>}
        </ul>
      )}
    </li>
  );
}
