import type { ReactNode } from "react";

/** A bottom panel: a toolbar that stays put above rows that scroll. */
export function PanelFrame({ toolbar, children }: { toolbar?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="@container flex h-full min-h-0 flex-col">
      {toolbar && <div className="flex h-8 shrink-0 items-center gap-2 border-b pr-1.5 pl-3">{toolbar}</div>}
      <div className="relative min-h-0 grow overflow-y-auto">{children}</div>
    </div>
  );
}
