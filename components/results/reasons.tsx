import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { RichText } from "@/components/ui/rich-text";
import type { Reason } from "@/lib/claude/session/trace";
import { PlaceLink } from "./place-link";

/** In brief, only the last place is named, which is the one that decided. */
export function Reasons({ reasons, isBrief }: { reasons: Reason[]; isBrief?: boolean }): ReactNode {
  if (reasons.length === 0) return null;
  const firstPlace = isBrief ? reasons.findLastIndex(({ file }) => file) : 0;
  return (
    <ol className="flex flex-col">
      {reasons.map(({ text, file, line, unrecorded }, index) => (
        <li
          key={index}
          className="relative pb-1 pl-4 wrap-anywhere before:absolute before:top-1.75 before:left-0.5 before:size-1.5 before:rounded-full before:bg-line-strong not-last:after:absolute not-last:after:top-4 not-last:after:-bottom-1 not-last:after:left-[4.5px] not-last:after:w-px not-last:after:bg-line"
        >
          <RichText text={text} /> {file && index >= firstPlace && <PlaceLink file={file} line={line} />}{" "}
          {unrecorded && (
            <Badge title="Claude Code's documentation says so. No recording confirms it.">
              documented, not recorded
            </Badge>
          )}
        </li>
      ))}
    </ol>
  );
}
