"use client";
import dynamic from "next/dynamic";
import { usePathname } from "next/navigation";
import { useEffect, type ReactNode } from "react";
import { Toaster } from "@/components/ui/toast";
import { keepOffline } from "@/lib/sandbox/offline/keep-offline";
import { setDescribeOpen, useDescribeOpen } from "@/components/site/describe-store";

const DescribeDialog = dynamic(
  () => import("@/components/recipes/describe-dialog").then((module) => module.DescribeDialog),
  { ssr: false },
);

function openOnShortcut(event: KeyboardEvent): void {
  if (event.key !== "k" || !(event.metaKey || event.ctrlKey)) return;
  event.preventDefault();
  event.stopPropagation();
  setDescribeOpen(true);
}

/** What every page has: toasts, an offline copy, and the Cmd/Ctrl-K box. */
export function SiteServices(): ReactNode {
  const describing = useDescribeOpen();
  // The playground asks for this itself, once its first verdict is out.
  const isReadingPage = usePathname() !== "/";

  useEffect(() => {
    if (isReadingPage) void keepOffline();
  }, [isReadingPage]);

  useEffect(() => {
    // Captured, because Monaco would take the key as the start of a chord.
    addEventListener("keydown", openOnShortcut, true);
    return () => removeEventListener("keydown", openOnShortcut, true);
  }, []);

  return (
    <>
      <Toaster />
      {describing && <DescribeDialog onClose={() => setDescribeOpen(false)} />}
    </>
  );
}
