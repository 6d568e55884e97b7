import { Ban, Check, PencilLine, X } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { Caveats } from "@/components/results/caveats";
import { WhoSeesWhat } from "@/components/results/messages";
import { OutputText } from "@/components/results/output-text";
import { ScriptReplyButton } from "@/components/results/script-reply-button";
import { VerdictBanner } from "@/components/results/verdict-banner";
import { Why } from "@/components/results/why";
import { usePlayground } from "@/components/store/playground";
import { Button, IconButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { RichText } from "@/components/ui/rich-text";
import type { Wish } from "@/lib/check/replay/as-test";
import { eventStepOf, type ReplayRow } from "@/lib/check/replay/result";
import { runFor } from "@/lib/check/replay/run-for";
import { messageOf } from "@/lib/claude/input-error";
import { EVENTS } from "@/lib/claude/protocol/events";
import { explainRow, type Explained } from "./explain-row";
import { useHistory, type Replay } from "./history-store";
import { HAPPENED, whenOf } from "./looks";

function useExplained(row: ReplayRow): { explained?: Explained; error?: string; isStale: boolean } {
  const [state, setState] = useState<{ row?: ReplayRow; explained?: Explained; error?: string }>({});
  useEffect(() => {
    const { replay } = useHistory.getState();
    if (!replay) return undefined;
    const controller = new AbortController();
    explainRow(row, replay, controller.signal).then(
      (explained) => controller.signal.aborted || setState({ row, explained }),
      (error: unknown) => controller.signal.aborted || setState({ row, error: messageOf(error) }),
    );
    return () => controller.abort();
  }, [row]);
  return { ...state, isStale: state.row !== row };
}

function Then({ row, replay: { reading }, branch }: { row: ReplayRow; replay: Replay; branch?: string }): ReactNode {
  if ("pasted" in reading) return null;
  const { happened, error, at, agent, source, isRebuilt } = row;
  const facts = [whenOf(at), reading.sources[source]?.project, branch && `on ${branch}`, agent && `subagent ${agent}`];
  return (
    <section aria-label="What happened then" className="flex flex-col gap-1 rounded-lg border px-3 py-2">
      <h3 className="eyebrow">What happened then</h3>
      {happened && <p>{HAPPENED[happened].sentence}</p>}
      {error && happened !== "refused" && <OutputText text={error} />}
      {isRebuilt && <p className="text-xs text-muted">Only the text of its result is in the transcript.</p>}
      <p className="text-xs wrap-anywhere text-muted">{facts.filter(Boolean).join(" · ")}</p>
    </section>
  );
}

interface RowDetailsProps {
  row: ReplayRow;
  replay: Replay;
  onWish: (wish: Wish) => void;
  onClose: () => void;
}

/** One row as a run: its verdict and why, beside what really happened. */
export function RowDetails({ row, replay, onWish, onClose }: RowDetailsProps): ReactNode {
  const { explained, error, isStale } = useExplained(row);
  const heading = useRef<HTMLHeadingElement>(null);
  const trace = explained?.trace;
  const step = trace && eventStepOf(trace);
  useEffect(() => {
    const opener = document.activeElement;
    // It also comes back by itself after an edit, when the focus belongs to whatever is being typed in.
    if (opener === document.body || opener?.closest("table")) heading.current?.focus();
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, []);

  function edit(): void {
    if (!explained) return;
    const run = runFor(explained.event, replay.workspace.environment);
    usePlayground.getState().showPreview({ ...run, label: "a replayed call", isPrivate: true });
  }

  return (
    <section
      aria-label="Replayed call"
      className="flex flex-col gap-3 p-3"
      onKeyDown={({ key }) => key === "Escape" && onClose()}
    >
      <div>
        <div className="flex items-center justify-between gap-2">
          <h3 ref={heading} tabIndex={-1} className="text-xs font-medium text-muted outline-none!">
            {[row.event, row.tool].filter(Boolean).join(" · ")}
          </h3>
          <IconButton icon={X} label="Close this call" onClick={onClose} />
        </div>
        <OutputText text={row.subject} />
      </div>
      {row.happened === "invalid" && <Notice>No hook saw this call. Below is what they would have made of it.</Notice>}
      <div className="flex flex-col gap-1">
        <h3 className="eyebrow">With these hooks</h3>
        <VerdictBanner verdict={trace?.verdict} caveats={trace?.caveats} error={error} running={isStale} />
      </div>
      {row.kind === "gap" && trace?.caveats.length === 0 && (
        <Notice tone="warn">
          <RichText text={row.says ?? ""} />
        </Notice>
      )}
      {explained?.needsState && (
        <Notice tone="info">
          This rests on what came earlier in the session. By itself, as a test, the call comes out differently.
        </Notice>
      )}
      <Caveats caveats={trace?.caveats ?? []} Action={ScriptReplyButton} />
      <div className="flex flex-wrap gap-1.5">
        {EVENTS[row.event].blocks && (
          <Button size="sm" icon={Ban} onClick={() => onWish("blocked")}>
            Should be blocked
          </Button>
        )}
        <Button size="sm" icon={Check} onClick={() => onWish("passes")}>
          Should pass
        </Button>
        <Button size="sm" variant="ghost" icon={PencilLine} disabled={!explained} onClick={edit}>
          Open in One call
        </Button>
      </div>
      <Then row={row} replay={replay} branch={explained?.event.branch} />
      {step && step.messages.length > 0 && <WhoSeesWhat messages={step.messages} />}
      {step && <Why step={step} />}
    </section>
  );
}
