import { useMemo, useState } from "react";
import { usePlayground } from "@/components/store/playground";
import { useHandedTranscripts } from "@/components/store/replay-files";
import { toast } from "@/components/ui/toast";
import { blobFile, partTranscripts, startsAsTranscript, type BlobFile } from "@/lib/check/replay/find-transcripts";
import { PASTED } from "@/lib/workspace/import/classify";
import { receive, receiveOne, type Incoming } from "@/lib/workspace/import/incoming";
import { describeSkipped, type Received } from "@/lib/workspace/import/text-files";
import { missingScripts } from "@/lib/workspace/import/link-scripts";
import { importFiles, type ImportChoices, type Imported } from "@/lib/workspace/import/setup";
import { attempt, messageOf } from "@/lib/claude/input-error";

export interface ImportState {
  pasted: string;
  setPasted: (text: string) => void;
  fileCount: number;
  isReading: boolean;
  addFiles: (files: Incoming) => void;
  clearFiles: () => void;
  /** Takes a file as the missing script at `path`. */
  supply: (path: string, files: Incoming) => void;
  /** Text given for missing scripts, by path. */
  pastedScripts: ReadonlyMap<string, string>;
  pasteScript: (path: string, text: string) => void;
  choices: ImportChoices;
  choose: (choices: ImportChoices) => void;
  imported?: Imported;
  error?: string;
  setError: (message: string) => void;
}

const NOTHING: Received = { files: [], skipped: [] };

/** A transcript is no part of a setup, and never enters the workspace. */
function sendToHistory(files: BlobFile[], isAll: boolean): void {
  const { showTryView, showDialog } = usePlayground.getState();
  useHandedTranscripts.setState({ files });
  showTryView("history");
  if (isAll) showDialog(undefined);
  toast("Transcripts are replayed in History, and are not imported.");
}

/** Collects what is pasted and dropped, and keeps working out what it would import. */
export function useImport(): ImportState {
  const [pasted, setPasted] = useState("");
  const [pastedScripts, setPastedScripts] = useState<ReadonlyMap<string, string>>(new Map());
  const [received, setReceived] = useState(NOTHING);
  const [isReading, setReading] = useState(false);
  const [error, setError] = useState<string>();
  const [choices, setChoices] = useState<ImportChoices>(() => ({
    wanted: missingScripts(usePlayground.getState().workspace),
    event: "PreToolUse",
  }));

  const result = useMemo(() => {
    const files = [...received.files, ...(pasted.trim() === "" ? [] : [{ path: PASTED, text: pasted }])];
    const scripts = Array.from(pastedScripts, ([path, text]) => ({ path, text }));
    const supplied = [...(choices.supplied ?? []), ...scripts];
    return files.length === 0
      ? undefined
      : attempt(() => importFiles(files, { ...choices, supplied, skipped: received.skipped }));
  }, [received, pasted, pastedScripts, choices]);

  function read(work: () => Promise<void>): void {
    setReading(true);
    setError(undefined);
    work()
      .catch((reason: unknown) => setError(`That cannot be imported. ${messageOf(reason)}`))
      .finally(() => setReading(false));
  }

  return {
    pasted,
    setPasted(text) {
      setError(undefined);
      if (startsAsTranscript(text)) sendToHistory([blobFile(PASTED, new Blob([text]))], true);
      else setPasted(text);
    },
    fileCount: received.files.length,
    isReading,
    addFiles: (incoming) =>
      read(async () => {
        const { transcripts, rest } = await partTranscripts(incoming);
        if (transcripts.length > 0) sendToHistory(transcripts, rest === undefined);
        if (!rest) return;
        const added = await receive(rest);
        if (added.files.length === 0)
          return setError(describeSkipped(added.skipped).join(" ") || "There are no files in that.");
        const paths = new Set(added.files.map(({ path }) => path));
        setReceived(({ files, skipped }) => ({
          files: [...files.filter(({ path }) => !paths.has(path)), ...added.files],
          skipped: [...skipped, ...added.skipped],
        }));
      }),
    clearFiles() {
      setError(undefined);
      setReceived(NOTHING);
      setPastedScripts(new Map());
      setChoices({ ...choices, supplied: [] });
    },
    supply: (path, incoming) =>
      read(async () => {
        const file = await receiveOne(incoming);
        setChoices((current) => ({ ...current, supplied: [...(current.supplied ?? []), { ...file, path }] }));
      }),
    pastedScripts,
    pasteScript(path, text) {
      const next = new Map(pastedScripts).set(path, text);
      if (text === "") next.delete(path);
      setPastedScripts(next);
    },
    choices,
    choose: (changes) => setChoices({ ...choices, ...changes }),
    imported: result?.value,
    error: error ?? result?.error,
    setError,
  };
}
