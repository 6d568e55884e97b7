import clsx from "clsx";
import { useMemo, type ReactNode } from "react";
import { hunksOf } from "@/lib/workspace/repository/patch";
import { useFirstFew } from "./first-few";

const ROWS_AT_A_TIME = 150;

interface Row {
  sign: string;
  /** In the merged file. */
  line?: number;
  text: string;
}

function rowsOf(before: string, after: string): Row[] {
  return hunksOf(before, after).flatMap(({ newStart, lines }) => {
    let line = newStart;
    const rows = lines
      .filter((text) => !text.startsWith("\\"))
      .map((text) => ({
        sign: text.charAt(0),
        line: text.startsWith("-") ? undefined : line++,
        text: text.slice(1).trimEnd(),
      }));
    return newStart > 1 ? [{ sign: " ", text: "⋯" }, ...rows] : rows;
  });
}

export function MergeDiff({ before, after }: { before: string; after: string }): ReactNode {
  const rows = useMemo(() => rowsOf(before, after), [before, after]);
  const [shown, more] = useFirstFew(rows, ROWS_AT_A_TIME);
  if (rows.length === 0) return <p className="m-auto p-5 text-center text-muted">No changes to this file.</p>;
  return (
    <div className="py-2 font-mono text-xs/5">
      {shown.map(({ sign, line, text }, index) => {
        const Text = sign === "+" ? "ins" : sign === "-" ? "del" : "span";
        return (
          <div
            key={index}
            className={clsx("flex pr-3", sign === "+" && "bg-good-soft", sign === "-" && "bg-danger-soft")}
          >
            <span aria-hidden className="w-9 shrink-0 text-right text-muted select-none">
              {line}
            </span>
            <span className={clsx("w-6 shrink-0 text-center select-none", sign === "+" ? "text-good" : "text-danger")}>
              {sign}
            </span>
            <Text
              className={clsx(
                "min-w-0 whitespace-pre-wrap wrap-anywhere no-underline [tab-size:2]",
                sign === " " && "text-muted",
              )}
            >
              {text}
            </Text>
          </div>
        );
      })}
      {more && <div className="pl-13 font-sans">{more}</div>}
    </div>
  );
}
