"use client";
import type { ReactNode } from "react";
import { onDemand } from "@/components/ui/on-demand";
import { usePlayground } from "@/components/store/playground";
import { Tabs } from "@/components/ui/tabs";
import { EventView } from "@/components/try/event-view";

const SessionView = onDemand(async () => (await import("@/components/session/session-view")).SessionView);

const MODES = [
  { value: "event", label: "Event" },
  { value: "session", label: "Session" },
] as const;

export function TryPane(): ReactNode {
  const mode = usePlayground(({ workspace }) => workspace.mode);
  const change = usePlayground((state) => state.change);
  return (
    <Tabs
      label="Try it"
      className="h-full"
      value={mode}
      tabs={MODES}
      onChange={(next) => change((workspace) => ({ ...workspace, mode: next }))}
      aside={<span className="pr-1.5 text-xs text-muted">Try it: hooks run as you type</span>}
    >
      {mode === "event" ? <EventView /> : <SessionView />}
    </Tabs>
  );
}
