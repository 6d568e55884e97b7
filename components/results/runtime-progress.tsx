"use client";
import { useEffect, useState, type ReactNode } from "react";
import { Progress } from "@/components/ui/progress";
import { onRuntimeProgress, type RuntimeProgress as Download } from "@/lib/sandbox/downloads";

const NAMES: Record<string, string> = { python: "Python", node: "Node" };

export function RuntimeProgress(): ReactNode {
  const [download, setDownload] = useState<Download | null>(null);
  useEffect(() => onRuntimeProgress(setDownload), []);
  return (
    download && (
      <Progress
        label={`Loading ${NAMES[download.name] ?? download.name}`}
        done={download.loaded}
        total={download.total}
      />
    )
  );
}
