"use client";
import { PanelLeftClose, PanelLeftOpen } from "lucide-react";
import type { ComponentType, ReactNode } from "react";
import { tryViewOf, usePlayground, type TryView } from "@/components/store/playground";
import { PreviewNotice } from "@/components/tests/preview-notice";
import { EventView } from "@/components/try/event-view";
import { Button } from "@/components/ui/button";
import { onDemand } from "@/components/ui/on-demand";
import { Tabs } from "@/components/ui/tabs";

const VIEWS: { value: TryView; label: string; View: ComponentType }[] = [
  { value: "event", label: "One call", View: EventView },
  {
    value: "session",
    label: "Session",
    View: onDemand(async () => (await import("@/components/session/session-view")).SessionView),
  },
  {
    value: "history",
    label: "History",
    View: onDemand(async () => (await import("@/components/history/history-view")).HistoryView),
  },
];

/** A session and a history take the editor's room too, until a hook or a file is opened. */
export function useFillsWidth(): boolean {
  return usePlayground((state) => tryViewOf(state) !== "event" && state.pane !== "edit");
}

function EditorToggle(): ReactNode {
  const fillsWidth = useFillsWidth();
  return (
    <Button
      size="sm"
      variant="ghost"
      icon={fillsWidth ? PanelLeftOpen : PanelLeftClose}
      className="max-lg:hidden"
      onClick={() => usePlayground.setState({ pane: fillsWidth ? "edit" : "try" })}
    >
      {fillsWidth ? "Show the editor" : "Hide the editor"}
    </Button>
  );
}

export function TryPane(): ReactNode {
  const view = usePlayground(tryViewOf);
  const showTryView = usePlayground((state) => state.showTryView);
  const View = VIEWS.find(({ value }) => value === view)?.View ?? EventView;
  const lead = (
    <>
      <h2 className="shrink-0 pl-2.5 font-semibold">Try it</h2>
      {view === "event" ? <span className="truncate text-xs text-muted">Hooks run as you type</span> : <EditorToggle />}
    </>
  );
  return (
    <div className="flex h-full flex-col">
      <Tabs label="Try it" className="grow basis-0" value={view} tabs={VIEWS} onChange={showTryView} lead={lead}>
        <div className="@container h-full">
          <View />
        </div>
      </Tabs>
      <PreviewNotice />
    </div>
  );
}
