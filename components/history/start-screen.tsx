import { ClipboardPaste, FileUp, FolderUp, History, Lock, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { useOfferedTranscripts } from "@/components/store/replay-files";
import { Button } from "@/components/ui/button";
import { FileButton } from "@/components/ui/file-inputs";
import { Code } from "@/components/ui/rich-text";
import { findTranscripts } from "@/lib/check/replay/find-transcripts";
import { REPLAY_LIMITS } from "@/lib/check/replay/recorded";
import { figure, many } from "@/lib/check/replay/sentence";
import type { Incoming } from "@/lib/workspace/import/incoming";
import { useHistory } from "./history-store";
import { openSample, openTranscripts, paste } from "./open-history";
import { Opening } from "./opening";

export const openDropped = (given: Incoming): void => void openTranscripts(findTranscripts(given));

export function StartScreen(): ReactNode {
  const isOpening = useHistory((state) => state.isOpening);
  const { offer } = useOfferedTranscripts();
  return (
    <div className="flex min-h-0 grow overflow-y-auto">
      <div className="m-auto flex w-full max-w-2xl flex-col gap-4 p-5">
        <div className="text-center">
          <h3 className="text-xl font-semibold tracking-tight">Will these hooks get in your way?</h3>
          <p className="mt-1 text-muted">
            Replay what Claude has already done for you, and see every call that they would have stopped.
          </p>
        </div>
        {offer && (
          <Button
            variant="primary"
            icon={History}
            className="self-center"
            disabled={isOpening}
            onClick={() => openTranscripts(offer.load())}
          >
            Replay this project’s history ({many(offer.count, "transcript")})
          </Button>
        )}
        <div className="flex flex-col items-center gap-3 rounded-xl border border-dashed border-line-strong bg-canvas px-4 py-7 text-center">
          <p className="text-base font-medium" aria-live="polite">
            {isOpening ? (
              <Opening />
            ) : (
              <>
                Drop <Code>~/.claude/projects</Code> here, or any folder or transcript in it
              </>
            )}
          </p>
          <div className="flex flex-wrap justify-center gap-2">
            <FileButton
              variant={offer ? undefined : "primary"}
              icon={FolderUp}
              label="Folder of transcripts"
              takes="folder"
              onFiles={openDropped}
            >
              Choose a folder
            </FileButton>
            <FileButton icon={FileUp} label="Transcripts to replay" takes="several" onFiles={openDropped}>
              Choose transcripts
            </FileButton>
          </div>
          <p className="text-xs text-muted">
            The folder is hidden: in the picker, press Cmd+Shift+Period on a Mac, or Ctrl+H on Linux.
            <br />
            Files can be of any size. The limit is {figure(REPLAY_LIMITS.events)} events.
          </p>
        </div>
        <div className="flex flex-wrap items-center justify-center gap-2">
          <span className="text-muted">None at hand?</span>
          <Button icon={Sparkles} onClick={openSample}>
            Try a made-up sample
          </Button>
          <Button icon={ClipboardPaste} onClick={() => paste({ text: "", as: "guess" })}>
            Paste commands or paths
          </Button>
        </div>
        <p className="text-center text-xs text-balance text-muted">
          <Lock aria-hidden className="mr-1.5 inline size-3 align-[-1px]" />
          Transcripts are read in this tab. They are never uploaded, stored or put in a link, and Claude’s commands are
          never carried out.
        </p>
      </div>
    </div>
  );
}
