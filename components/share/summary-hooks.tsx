import clsx from "clsx";
import { useMemo, type ReactNode } from "react";
import { byEvent } from "@/components/lifecycle/layout";
import { usePlayground } from "@/components/store/playground";
import { useSentences } from "@/components/store/sentences";
import { RichText } from "@/components/ui/rich-text";
import { listHooks, type HookEntry } from "@/lib/claude/settings/entries";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import type { Workspace } from "@/lib/workspace/format";

const MOST_LISTED = 50;
/** More than this, and each keeps to one line. */
const FEW = 2;

/** Each hook's sentence, in the order in which they run. A click shows its script. */
export function SummaryHooks({ workspace, className }: { workspace: Workspace; className: string }): ReactNode {
  const hooks = useMemo(() => listHooks(workspace).toSorted(byEvent), [workspace]);
  const sentenceOf = useSentences();

  function show({ ref }: HookEntry): void {
    usePlayground.getState().select(ref);
    usePlayground.setState({ pane: "edit", showsMap: false });
  }

  return (
    <div className={clsx("min-w-0", className)}>
      <h3 className="eyebrow mb-1.5">{hooks.length === 1 ? "What it does" : `What its ${hooks.length} hooks do`}</h3>
      {hooks.length === 0 && <p className="text-muted">It holds no hook that is switched on.</p>}
      <ul className="max-h-24 divide-y overflow-y-auto rounded-lg border bg-surface empty:hidden lg:max-h-27 lg:tall:max-h-35">
        {hooks.slice(0, MOST_LISTED).map((hook) => (
          <li key={hookKey(hook.ref)}>
            <button
              type="button"
              onClick={() => show(hook)}
              className="flex w-full items-baseline gap-3 px-3 py-1.25 text-left -outline-offset-2 hover:bg-canvas"
            >
              <span className={clsx("min-w-0 grow font-medium wrap-anywhere", hooks.length > FEW && "lg:truncate")}>
                <RichText plain text={sentenceOf(workspace, hook)} />
              </span>
              <span className="max-w-2/5 shrink-0 truncate text-xs text-muted">{hook.ref.event}</span>
            </button>
          </li>
        ))}
        {hooks.length > MOST_LISTED && (
          <li className="px-3 py-1.25 text-muted">{hooks.length - MOST_LISTED} more are in the map.</li>
        )}
      </ul>
    </div>
  );
}
