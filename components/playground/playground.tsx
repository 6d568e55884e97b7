"use client";
import { useEffect, useMemo, type ReactNode } from "react";
import { PlacesContext, type Places } from "@/components/results/place-link";
import { WorkspaceKeeper } from "@/components/share/workspace-keeper";
import { SiteHeader } from "@/components/site/site-header";
import { add } from "@/components/store/hook-actions";
import type * as seenSentences from "@/components/store/seen-sentences";
import { useLoaded } from "@/components/ui/use-loaded";
import { keepOffline } from "@/lib/sandbox/offline/keep-offline";
import { startLiveRun } from "@/components/store/live-run";
import { Panes } from "./panes";
import { useRun } from "@/components/store/run";
import { undoOnShortcut } from "./shortcuts";
import { usePlayground } from "@/components/store/playground";
import { OpenDialog, Toolbar } from "./toolbar";

// Loaded by workers or only now and then, so a visit alone would not store them.
const NEEDED_OFFLINE = [
  "generated/jq.wasm",
  "generated/monaco/editor.worker.js",
  "generated/monaco/json.worker.js",
  "generated/monaco/codicon.ttf",
];

const loadSentences = (): Promise<typeof seenSentences> => import("@/components/store/seen-sentences");

/** `?compose` opens the playground on a new hook. */
function composeIfAsked(): void {
  if (!new URLSearchParams(location.search).has("compose")) return;
  history.replaceState(null, "", location.pathname);
  void add();
}

export function Playground(): ReactNode {
  const ready = usePlayground((state) => state.ready);
  const begun = useRun((state) => state.begun);
  const settled = useRun((state) => state.settled);
  const projectDir = usePlayground(({ workspace }) => workspace.environment.projectDir);
  const places = useMemo(
    (): Places => ({
      projectDir,
      has: (file) => Object.hasOwn(usePlayground.getState().workspace.files, file),
      open: usePlayground.getState().openFile,
    }),
    [projectDir],
  );

  useEffect(() => (ready ? startLiveRun() : undefined), [ready]);

  const { value: sentences } = useLoaded(begun ? loadSentences : undefined);
  useEffect(() => sentences?.startSentences(), [sentences]);

  useEffect(() => {
    if (ready) composeIfAsked();
  }, [ready]);

  useEffect(() => {
    if (settled) void keepOffline(NEEDED_OFFLINE);
  }, [settled]);

  useEffect(() => {
    addEventListener("keydown", undoOnShortcut, true);
    return () => removeEventListener("keydown", undoOnShortcut, true);
  }, []);

  return (
    <PlacesContext value={places}>
      {/* Inert until stored work is back, since an earlier edit would be lost to it. */}
      <div inert={!ready} className="flex h-dvh flex-col">
        <SiteHeader>
          <Toolbar />
        </SiteHeader>
        <WorkspaceKeeper />
        <Panes />
      </div>
      <OpenDialog />
    </PlacesContext>
  );
}
