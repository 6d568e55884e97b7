"use client";
import { X } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Button, IconButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { isLink } from "@/lib/workspace/link";
import { followOtherTab, library, restoreWorkspace, saveNow } from "@/components/store/keeper";
import { notify, useNotices, type KeeperNotice, type Subject } from "@/components/store/notices";
import { openLink } from "./open-link";

const SAVE_DELAY_MS = 200;

let isOpeningLink = false;

/** Says whether the address bar holds a link. */
function followAddress(): boolean {
  if (!isLink(location.hash)) return false;
  if (!isOpeningLink) void openLink(location.hash).finally(() => (isOpeningLink = false));
  isOpeningLink = true;
  return true;
}

function startKeeping(): () => void {
  if (!followAddress()) restoreWorkspace();

  let timer: number | undefined;
  const unsubscribe = usePlayground.subscribe((state, previous) => {
    if (state.workspace === previous.workspace) return;
    timer ??= window.setTimeout(() => {
      timer = undefined;
      saveNow();
    }, SAVE_DELAY_MS);
  });

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("hashchange", followAddress, { signal });
  addEventListener("storage", followOtherTab, { signal });
  addEventListener("pagehide", saveNow, { signal });
  document.addEventListener("visibilitychange", saveNow, { signal });
  const askIfUnsaved = (event: BeforeUnloadEvent): void => {
    saveNow();
    if (library.hasUnsaved) event.preventDefault();
  };
  addEventListener("beforeunload", askIfUnsaved, { signal });

  return () => {
    saveNow();
    clearTimeout(timer);
    unsubscribe();
    listening.abort();
  };
}

function NoticeBar({ subject, notice }: { subject: Subject; notice: KeeperNotice }): ReactNode {
  const dismiss = (): void => notify(subject, undefined);
  const buttons = notice.actions?.map(({ label, run }) => (
    <Button
      key={label}
      size="sm"
      onClick={() => {
        if (!label.startsWith("Download")) dismiss();
        run();
      }}
    >
      {label}
    </Button>
  ));
  return (
    <Notice
      tone={notice.tone}
      className="rounded-none border-b py-1! [&>svg]:mt-1.25"
      actions={
        <>
          {buttons}
          <IconButton icon={X} label="Dismiss" onClick={dismiss} />
        </>
      }
    >
      {notice.text}
    </Notice>
  );
}

/** Restores, saves and opens links, and says whatever the user should know about that. */
export function WorkspaceKeeper(): ReactNode {
  const notices = useNotices();
  useEffect(startKeeping, []);
  return (
    <div aria-live="polite" className="shrink-0">
      {Object.entries(notices).map(
        ([subject, notice]) => notice && <NoticeBar key={subject} subject={subject as Subject} notice={notice} />,
      )}
    </div>
  );
}
