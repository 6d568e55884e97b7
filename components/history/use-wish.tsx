import { useState, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { keepTest } from "@/components/tests/save-test-button";
import { TestDialog } from "@/components/tests/test-dialog";
import { toast } from "@/components/ui/toast";
import { testFrom, type Wish } from "@/lib/check/replay/as-test";
import type { ReplayRow } from "@/lib/check/replay/result";
import { runFor } from "@/lib/check/replay/run-for";
import { messageOf } from "@/lib/claude/input-error";
import type { SavedTest } from "@/lib/claude/scenario";
import { eventOf } from "./explain-row";
import type { Replay } from "./history-store";

/** The one way in which a row enters the workspace: as a test, through a dialog that warns about secrets. */
export function useWish(replay: Replay): { wish: (row: ReplayRow, wish: Wish) => void; dialog: ReactNode } {
  const [draft, setDraft] = useState<SavedTest>();

  function wish(row: ReplayRow, wished: Wish): void {
    eventOf(row, replay, new AbortController().signal).then(
      (event) => setDraft(testFrom(runFor(event, usePlayground.getState().saved.environment), row.kind, wished)),
      (error: unknown) => toast(messageOf(error)),
    );
  }

  const dialog = draft && (
    <TestDialog
      title="Save as test"
      test={draft}
      isPrivate
      onSave={(fields) => keepTest({ ...draft, ...fields })}
      onClose={() => setDraft(undefined)}
    />
  );
  return { wish, dialog };
}
