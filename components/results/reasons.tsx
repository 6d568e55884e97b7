import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { RichText } from "@/components/ui/rich-text";
import type { Reason } from "@/lib/claude/session/trace";
import { PlaceLink } from "./place-link";

export function Reasons({ reasons }: { reasons: Reason[] }): ReactNode {
  if (reasons.length === 0) return null;
  return (
    <ol className="flex flex-col">
      {reasons.map(({ text, file, line, unrecorded }, index) => (
        <li
          key={index}
          className="relative pb-1 pl-4 wrap-anywhere before:absolute before:top-1.75 before:left-0.5 before:size-1.5 before:rounded-full before:bg-line-strong not-last:after:absolute not-last:after:top-4 not-last:after:-bottom-1 not-last:after:left-[4.5px] not-last:after:w-px not-last:after:bg-line"
        >
          <RichText text={text} /> {file && <PlaceLink file={file} line={line} />}{" "}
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
