"use client";
import clsx from "clsx";
import { X } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Button, IconButton } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { onDemand } from "@/components/ui/on-demand";
import { isLink } from "@/lib/workspace/link";
import { followOtherTabs, keeper, library, tell } from "@/components/store/this-tab";
import { notify, useNotices, useSharedLink, type KeeperNotice, type Subject } from "@/components/store/notices";
import { openLink } from "./open-link";

const LinkSummary = onDemand(async () => (await import("./link-summary")).LinkSummary);

const SAVE_DELAY_MS = 200;

/** The address is followed once at a time, and only after what earlier pages left has been taken in. */
let opening: Promise<void> | undefined;

async function recover(): Promise<void> {
  const results = await library.recover();
  if (results.length > 0) tell({ kind: "saved" });
  for (const { copy } of results)
    if (copy)
      notify("recovery", {
        tone: "warn",
        text: `Two tabs changed one workspace. Both are kept: the other version is “${copy.name}”.`,
      });
}

function followAddress(): void {
  const { hash } = location;
  // An anchor in the page is no reason to leave an example.
  if (opening && hash !== "" && !isLink(hash)) return;
  opening = (opening ?? recover()).then(() => (isLink(hash) ? openLink(hash) : keeper.restore()));
}

/** For a page that may be gone in a moment. Says whether nothing would be lost. */
function saveAtOnce(): boolean {
  void keeper.save();
  return library.writeJournal();
}

function askIfUnsaved(event: BeforeUnloadEvent): void {
  if (!saveAtOnce()) event.preventDefault();
}

function startKeeping(): () => void {
  followAddress();

  let timer: number | undefined;
  const unsubscribe = usePlayground.subscribe((state, previous) => {
    if (state.saved === previous.saved) return;
    // Until its first save, a reload or a new tab would open the example or the starter without the edit.
    if (!keeper.isStored) void keeper.save();
    timer ??= window.setTimeout(() => {
      timer = undefined;
      void keeper.save();
    }, SAVE_DELAY_MS);
  });

  const listening = new AbortController();
  const { signal } = listening;
  followOtherTabs(signal);
  addEventListener("hashchange", followAddress, { signal });
  addEventListener("pageshow", () => keeper.follow(), { signal });
  addEventListener("pagehide", saveAtOnce, { signal });
  document.addEventListener("visibilitychange", saveAtOnce, { signal });
  addEventListener("beforeunload", askIfUnsaved, { signal });

  return () => {
    saveAtOnce();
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
      // On a desktop, the lifecycle has room for the welcome.
      className={clsx("rounded-none border-b py-1! [&>svg]:mt-1.25", subject === "welcome" && "xl:hidden")}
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
  const { link } = useSharedLink();
  useEffect(startKeeping, []);
  return (
    <>
      <div aria-live="polite" className="shrink-0">
        {Object.entries(notices).map(
          ([subject, notice]) => notice && <NoticeBar key={subject} subject={subject as Subject} notice={notice} />,
        )}
      </div>
      {link && <LinkSummary link={link} />}
    </>
  );
}
