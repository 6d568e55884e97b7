"use client";
import type { ReactNode } from "react";
import { ReadingPage } from "@/components/site/reading-page";
import { Button } from "@/components/ui/button";
import { download } from "@/components/ui/download";
import { toast } from "@/components/ui/toast";
import { Database } from "@/lib/workspace/database";
import { WebStorage } from "@/lib/workspace/web-storage";

async function downloadSavedData(): Promise<void> {
  const local = new WebStorage(() => localStorage);
  const database = new Database();
  const heads = await database.heads().catch(() => []);
  const stored = await Promise.all(heads.map(async ({ id }) => [id, (await database.read(id))?.text]));
  const saved = [...stored, ...local.entries("hookline")];
  if (saved.length === 0) return toast("Nothing is saved in this browser.");
  download("hookline-saved-data.txt", saved.map(([key, text]) => `${key}\n${text}\n`).join("\n"));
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
