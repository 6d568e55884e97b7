"use client";
import type { ReactNode } from "react";
import { ReadingPage } from "@/components/site/reading-page";
import { Button } from "@/components/ui/button";
import { download } from "@/components/ui/download";
import { toast } from "@/components/ui/toast";

function downloadSavedData(): void {
  try {
    const saved = Object.entries(localStorage).filter(([key]) => key.startsWith("hookline"));
    download("hookline-saved-data.txt", saved.map(([key, text]) => `${key}\n${text}\n`).join("\n"));
  } catch {
    toast("This browser blocks storage, so nothing was saved.");
  }
}

export default function ErrorPage({ error }: { error: Error }): ReactNode {
  return (
    <ReadingPage
      title="This page stopped working"
      lead="That is a fault in Hookline. Your saved work has not been touched."
    >
      <pre className="font-mono text-xs wrap-anywhere whitespace-pre-wrap">{error.message}</pre>
      <div className="flex gap-2">
        <Button variant="primary" onClick={() => location.reload()}>
          Reload
        </Button>
        <Button onClick={downloadSavedData}>Download the saved data</Button>
      </div>
    </ReadingPage>
  );
}
