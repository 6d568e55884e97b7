import clsx from "clsx";
import type { ReactNode } from "react";
import { RichText } from "@/components/ui/rich-text";
import { TONE_TEXT } from "@/components/ui/tone";
import { REBUILT_EVENTS } from "@/lib/check/replay/read/rebuild";
import type { RowFilter } from "@/lib/check/replay/groups";
import { REPLAY_KINDS, type ReplayKind } from "@/lib/check/replay/result";
import { figure, many } from "@/lib/check/replay/sentence";
import { totalsOf, type Counts } from "@/lib/check/replay/summary";
import { sourcedLabel } from "@/lib/machine/platform/names";
import type { Replay } from "./history-store";
import { durationOf } from "@/lib/check/waterfall/duration";
import { KIND_LOOK } from "./looks";
import type { NamedHook } from "./use-hook-names";

type Choice = Pick<RowFilter, "kind" | "hook">;

interface Choosing {
  chosen: Choice;
  onChoose: (choice: Choice) => void;
}

const LINE =
  "flex min-h-6 w-full items-center gap-2 rounded px-1.5 text-left hover:bg-sunken aria-pressed:bg-accent-soft";

function pressing({ chosen, onChoose }: Choosing, choice: Choice): { "aria-pressed": boolean; onClick: () => void } {
  const isPressed = chosen.kind === choice.kind && chosen.hook === choice.hook;
  return { "aria-pressed": isPressed, onClick: () => onChoose(isPressed ? {} : choice) };
}

function KindLines({ counts, hook, ...choosing }: Choosing & { counts: Counts; hook?: string }): ReactNode {
  return REPLAY_KINDS.filter((kind: ReplayKind) => counts[kind]).map((kind) => {
    const { label, icon: Icon, tone } = KIND_LOOK[kind];
    return (
      <button
        key={kind}
        type="button"
        className={clsx(LINE, hook && "text-xs")}
        {...pressing(choosing, { kind, hook })}
      >
        <Icon aria-hidden className={clsx("size-3.5 shrink-0", TONE_TEXT[tone])} />
        <span className="grow">{label}</span>{" "}
        <span className="text-muted tabular-nums">{figure(counts[kind] ?? 0)}</span>
      </button>
    );
  });
}

function whyIdle({ ref }: NamedHook, { input, status }: Replay): string {
  if (input.kind === "pasted" && ref.event !== "PreToolUse") return "Pasted lines fire only PreToolUse";
  if (!REBUILT_EVENTS.some((event) => event === ref.event)) return "Transcripts do not record this event";
  return status === "done" ? "Never started" : "Has not started so far";
}

function HookCounts({ hook, replay, ...choosing }: Choosing & { hook: NamedHook; replay: Replay }): ReactNode {
  const counts = replay.summary.hooks[hook.key];
  const name = (
    <span className="min-w-0 grow">
      <span className="line-clamp-2 text-xs font-semibold wrap-anywhere">
        <RichText plain text={hook.sentence} />
      </span>{" "}
      <span className="block truncate text-xs text-muted">
        {[hook.ref.event, hook.matcher].filter(Boolean).join(" · ")}
      </span>
    </span>
  );
  if (!counts) {
    return (
      <li className="p-1.5">
        {name} <span className="text-xs text-warn">{whyIdle(hook, replay)}</span>
      </li>
    );
  }
  return (
    <li className="py-0.5">
      <button type="button" className={clsx(LINE, "items-start! py-1")} {...pressing(choosing, { hook: hook.key })}>
        {name}{" "}
        <span className="shrink-0 text-right text-xs text-muted tabular-nums">
          {many(counts.starts, "start")}{" "}
          {counts.seconds >= 0.05 && <span className="block">waits {durationOf(counts.seconds)}</span>}
        </span>
      </button>
      <KindLines counts={counts.outcomes} hook={hook.key} {...choosing} />
    </li>
  );
}

/** Counts by verdict and by hook. Each is a filter for the table too. */
export function ReplayCounts({
  replay,
  hooks,
  ...choosing
}: Choosing & { replay: Replay; hooks: NamedHook[] }): ReactNode {
  const { waitSeconds, sessions, verdicts } = replay.summary;
  if (Object.keys(verdicts).length === 0) return null;
  return (
    <>
      <section aria-label="Counts by verdict" className="-mx-1.5">
        <h3 className="eyebrow mb-1 px-1.5">Verdicts</h3>
        <KindLines counts={totalsOf(replay.summary)} {...choosing} />
      </section>
      <section aria-label="Counts by hook" className="-mx-1.5">
        <h3 className="eyebrow px-1.5">Hooks, on {sourcedLabel(replay.workspace.environment)}</h3>
        <ul className="divide-y">
          {hooks.map((hook) => (
            <HookCounts key={hook.key} hook={hook} replay={replay} {...choosing} />
          ))}
        </ul>
        <p className="mt-1.5 px-1.5 text-xs text-muted">
          {hooks.length === 0
            ? "This workspace has none yet."
            : waitSeconds < 0.05
              ? "No scripted duration adds a wait."
              : `Scripted durations add a wait of ${durationOf(waitSeconds)}${sessions > 1 ? `, or ${durationOf(waitSeconds / sessions)} a session` : ""}.`}
        </p>
      </section>
    </>
  );
}
