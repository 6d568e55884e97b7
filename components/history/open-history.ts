import { blobFile, type BlobFile } from "@/lib/check/replay/find-transcripts";
import type { PastedLines } from "@/lib/check/replay/pasted";
import { messageOf } from "@/lib/claude/input-error";
import { sampleHistory } from "@/lib/content/sample-history";
import { players } from "@/lib/sandbox/replay/lane";
import { readers, surveyInSandbox } from "@/lib/sandbox/replay/reader";
import { NO_HISTORY, useHistory, type HistoryInput } from "./history-store";
import { forgetReplay } from "./run-replay";

const WHERE = "Claude Code keeps them in ~/.claude/projects, as .jsonl files.";

let opening = new AbortController();

function begin(input: HistoryInput | undefined): void {
  opening.abort();
  forgetReplay();
  useHistory.setState({ ...NO_HISTORY, input }, true);
}

function whyNothing([first, ...others]: BlobFile[]): string {
  if (!first) return `There is no transcript in that. ${WHERE}`;
  const what = others.length > 0 ? `None of those ${others.length + 1} files holds a` : `${first.path} holds no`;
  return `${what} Claude Code conversation. ${WHERE}`;
}

/** What is on show stays until the new files have turned out to be transcripts. */
export async function openTranscripts(
  finding: BlobFile[] | Promise<BlobFile[]>,
  kind: "transcripts" | "sample" = "transcripts",
): Promise<void> {
  opening.abort();
  const { signal } = (opening = new AbortController());
  useHistory.setState({ isOpening: true, openedShare: undefined, openingError: undefined });
  try {
    const files = await finding;
    const survey = await surveyInSandbox(files, signal, (openedShare) => useHistory.setState({ openedShare }));
    if (signal.aborted) return;
    if (survey.sources.length > 0) begin({ kind, ...survey });
    else useHistory.setState({ isOpening: false, openingError: whyNothing(files) });
  } catch (error) {
    if (!signal.aborted)
      useHistory.setState({ isOpening: false, openingError: `That could not be read. ${messageOf(error)}` });
  }
}

export function openSample(): Promise<void> {
  const files = Object.entries(sampleHistory()).map(([path, text]) => blobFile(path, new Blob([text])));
  return openTranscripts(files, "sample");
}

export function paste(lines: PastedLines): void {
  const input = { ...lines, kind: "pasted" } as const;
  if (useHistory.getState().input?.kind === "pasted") useHistory.setState({ input });
  else begin(input);
}

export function clearHistory(): void {
  begin(undefined);
  readers.empty();
  players.empty();
}
