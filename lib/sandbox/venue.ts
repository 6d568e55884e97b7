import type { RuntimeName } from "@/lib/machine/process";
import { download, showLoading } from "./downloads";
import { openFrame } from "./frame";
import type { ToWorker } from "./messages";
import { markRun } from "./unfinished-runs";

export interface Enclosure {
  /** Leads to the worker. It holds the replies until `onmessage` is set. */
  port: { postMessage(message: ToWorker): void; onmessage: ((event: MessageEvent) => void) | null };
  /** Ends the worker, even in an endless loop. */
  destroy(): void;
}

/** Where a sandbox's worker runs and gets its files: in a frame of the page, or in a child process of the command. */
export interface Venue {
  open(workerCode: Promise<Uint8Array>, onCrash: (message: string) => void): Enclosure;
  download(name: string): Promise<Uint8Array>;
  showLoading?(runtime: RuntimeName | null): void;
  /** Notes that a run has begun, until the function that it returns is called. */
  markRun?(isStuck: () => boolean): () => void;
}

export const PAGE: Venue = { open: openFrame, download, showLoading, markRun };
