import type { ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { describeEnvironment } from "@/lib/check/tests/describe";
import type { SavedTest } from "@/lib/claude/scenario";

/** Previews a test, a problem's demo or a stress row under "Try it". */
export function openRun({ scenario, environment }: Pick<SavedTest, "scenario" | "environment">): void {
  const { showPreview, preview } = usePlayground.getState();
  // A problem's demo may be made from the private call that is on show.
  showPreview({ scenario, environment, isPrivate: preview?.isPrivate });
}

export function PreviewNotice(): ReactNode {
  const preview = usePlayground((state) => state.preview);
  if (!preview) return null;
  const where = describeEnvironment(preview.environment ?? {});
  return (
    <div data-preview className="shrink-0">
      <Notice
        tone="info"
        className="rounded-none py-1! text-xs"
        actions={
          <Button size="sm" onClick={usePlayground.getState().endPreview}>
            Put back
          </Button>
        }
      >
        Previewing {preview.label ?? "a run"}
        {where && ` ${where}`}. The preview is not saved.
      </Notice>
    </div>
  );
}
