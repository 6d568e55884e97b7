"use client";
import { useEffect, type ReactNode } from "react";
import { Toaster } from "@/components/ui/toast";
import { setDescribeOpen } from "./describe-store";

function openOnShortcut(event: KeyboardEvent): void {
  if (event.key !== "k" || !(event.metaKey || event.ctrlKey)) return;
  event.preventDefault();
  event.stopPropagation();
  setDescribeOpen(true);
}

/** What every page has: toasts, and the Cmd/Ctrl-K box. */
export function SiteServices(): ReactNode {
  useEffect(() => {
    // Captured, because Monaco would take the key as the start of a chord.
    addEventListener("keydown", openOnShortcut, true);
    return () => removeEventListener("keydown", openOnShortcut, true);
  }, []);

  return <Toaster />;
}
