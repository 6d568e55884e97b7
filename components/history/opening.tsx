import type { ReactNode } from "react";
import { useHistory } from "./history-store";

export function Opening(): ReactNode {
  const share = useHistory((state) => state.openedShare);
  return (
    <>
      Opening the transcripts… {/* It stands in a live region, which would read out every step. */}
      <span aria-hidden className="font-normal text-muted tabular-nums">
        {share !== undefined && `${Math.round(share * 100)}%`}
      </span>
    </>
  );
}
