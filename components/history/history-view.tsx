"use client";
import { X } from "lucide-react";
import type { ReactNode } from "react";
import { RuntimeProgress } from "@/components/results/runtime-progress";
import { IconButton } from "@/components/ui/button";
import { DropZone } from "@/components/ui/file-inputs";
import { Notice } from "@/components/ui/notice";
import { RichText } from "@/components/ui/rich-text";
import { Answer } from "./answer";
import { useHistory } from "./history-store";
import { PastedBox } from "./pasted-box";
import { Results } from "./results";
import { ScopeBar } from "./scope-bar";
import { openDropped, StartScreen } from "./start-screen";
import { useReplaying } from "./use-replaying";

const dismiss = (
  <IconButton icon={X} label="Dismiss" onClick={() => useHistory.setState({ openingError: undefined })} />
);

export function HistoryView(): ReactNode {
  const { input, replay, openingError } = useHistory();
  const error = openingError ?? replay?.error;
  useReplaying();
  return (
    <DropZone onFiles={openDropped} className="flex h-full flex-col -outline-offset-4!">
      {input && (
        <div className="relative flex shrink-0 flex-wrap items-center gap-x-4 gap-y-2 border-b px-3 py-2.5">
          <Answer replay={replay} />
          <ScopeBar input={input} />
        </div>
      )}
      {error && (
        <Notice tone="danger" className="m-3 shrink-0" actions={openingError && dismiss}>
          <RichText text={error} />
        </Notice>
      )}
      <div className="shrink-0 border-b px-3 py-2 empty:hidden">
        <RuntimeProgress />
      </div>
      {!input && <StartScreen />}
      {input && replay && <Results replay={replay} lead={input.kind === "pasted" && <PastedBox {...input} />} />}
    </DropZone>
  );
}
