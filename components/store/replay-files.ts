import { create } from "zustand";
import type { BlobFile } from "@/lib/check/replay/find-transcripts";

/** Transcripts that were given to Import, until the History view takes them. */
export const useHandedTranscripts = create<{ files?: BlobFile[] }>(() => ({}));
