import { create } from "zustand";
import type { BlobFile } from "@/lib/check/replay/find-transcripts";

/** Transcripts that were given to Import, until the History view takes them. */
export const useHandedTranscripts = create<{ files?: BlobFile[] }>(() => ({}));

/** The transcripts of the project that `hookline open` serves. They are fetched only when the user asks. */
export const useOfferedTranscripts = create<{ offer?: { count: number; load: () => Promise<BlobFile[]> } }>(() => ({}));
