import type { ReactNode } from "react";
import { RichText } from "@/components/ui/rich-text";
import { describeFeature, type Feature } from "@/lib/claude/versions/features";

/** One sentence, to stand among others. */
export function NeedsVersion({ newest }: { newest?: Feature }): ReactNode {
  if (!newest) return null;
  return (
    <>
      <strong className="font-medium text-ink">Needs Claude Code {newest.since} or later</strong>, for{" "}
      <RichText text={describeFeature(newest)} />.{" "}
    </>
  );
}
