"use client";
import { usePathname } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { dialogOnDemand } from "@/components/ui/on-demand";
import { toast, Toaster } from "@/components/ui/toast";
import { keepOffline, SANDBOX_OFFLINE } from "@/lib/sandbox/offline/keep-offline";
import { setDescribeOpen, useDescribeOpen } from "@/components/site/describe-store";

const DescribeDialog = dialogOnDemand(
  "Describe it",
  async () => (await import("@/components/recipes/describe-dialog")).DescribeDialog,
);

function openOnShortcut(event: KeyboardEvent): void {
  if (event.key !== "k" || !(event.metaKey || event.ctrlKey)) return;
  event.preventDefault();
  event.stopPropagation();
  setDescribeOpen(true);
}

/** For an action, such as adding a hook, whose code is downloaded on its first use. */
function reportFailedDownload({ reason }: PromiseRejectionEvent): void {
  if (reason instanceof Error && reason.name === "ChunkLoadError")
    toast("That needed a download, which failed. Check your connection, then try again.");
}

/** What every page has: toasts, an offline copy, and the Cmd/Ctrl-K box. */
export function SiteServices(): ReactNode {
  const describing = useDescribeOpen();
  // The playground asks for this itself, once its first verdict is out.
  const path = usePathname();

  useEffect(() => {
    if (path !== "/") void keepOffline(path.startsWith("/learn") ? SANDBOX_OFFLINE : []);
  }, [path]);

  useEffect(() => {
    // Captured, because Monaco would take the key as the start of a chord.
    addEventListener("keydown", openOnShortcut, true);
    addEventListener("unhandledrejection", reportFailedDownload);
    return () => {
      removeEventListener("keydown", openOnShortcut, true);
      removeEventListener("unhandledrejection", reportFailedDownload);
    };
  }, []);

  return (
    <>
      <Toaster />
      {describing && <DescribeDialog onClose={() => setDescribeOpen(false)} />}
    </>
  );
}
