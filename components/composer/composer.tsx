"use client";
import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useShallow } from "zustand/react/shallow";
import { findHook } from "@/components/store/focus";
import { usePlayground } from "@/components/store/playground";
import { useRun } from "@/components/store/run";
import { useSentences } from "@/components/store/sentences";
import { Button } from "@/components/ui/button";
import { LoadFailed } from "@/components/ui/on-demand";
import { RichText } from "@/components/ui/rich-text";
import { useLoaded } from "@/components/ui/use-loaded";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import type * as hookFields from "./hook-fields";
import { NoHook } from "./no-hook";

const loadFields = (): Promise<typeof hookFields> => import("./hook-fields");

const SHOWN_IN_FORM = ["type", "command", "url", "prompt", "server", "tool"];

/** Holds the form's place while it loads. */
const OUTLINE = Object.entries({ When: "w-1/3", If: "w-4/5", Then: "w-full" }).map(([word, width]) => (
  <div key={word} aria-hidden className="flex h-7 items-center gap-2">
    <span className="w-10 shrink-0 font-medium text-muted">{word}</span>
    <span className={`h-full rounded-md bg-canvas ${width}`} />
  </div>
));

/** The form for the selected hook. */
export function Composer(): ReactNode {
  // The form shows nothing of what is being tried, so typing there need not draw it again.
  const { event, session } = EMPTY_WORKSPACE;
  const workspace = usePlayground(useShallow((state) => ({ ...state.workspace, event, session })));
  const selection = usePlayground((state) => state.selection);
  const entry = useMemo(() => findHook(workspace, selection), [workspace, selection]);
  const begun = useRun((state) => state.begun);
  const sentenceOf = useSentences();
  const [showsAll, setShowsAll] = useState(false);
  const { value: fields, failed, retry } = useLoaded(begun ? loadFields : undefined);
  const otherKeys = Object.keys(entry?.handler ?? {}).filter((key) => !SHOWN_IN_FORM.includes(key));
  return (
    <section aria-label="Composer" className="group/form @container isolate flex min-h-0 flex-col">
      {entry ? (
        <>
          <div className="flex h-9 shrink-0 items-center gap-3 border-b pr-1.5 pl-4">
            <h2 className="truncate font-semibold">
              <RichText plain text={sentenceOf(workspace, entry)} />
            </h2>
            <span className="w-0 grow truncate font-mono text-[0.6875rem] text-muted">
              {[entry.ref.file, ...otherKeys].join(" · ")}
            </span>
            <Button
              size="sm"
              variant="ghost"
              icon={SlidersHorizontal}
              title="The event, the matcher, the script's language, the timeout and more"
              aria-expanded={showsAll}
              onClick={() => setShowsAll(!showsAll)}
            >
              More settings
            </Button>
          </div>
          <div className="relative flex min-h-0 flex-col gap-1.5 overflow-auto px-4 py-2.5 *:shrink-0">
            {failed && <LoadFailed what="Part of the form" retry={retry} />}
            {fields ? <fields.HookFields {...{ workspace, entry, showsAll }} /> : OUTLINE}
          </div>
        </>
      ) : (
        <NoHook className="px-4 py-3" />
      )}
    </section>
  );
}
