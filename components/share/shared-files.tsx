import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { counted } from "@/lib/machine/counted";
import type { Workspace } from "@/lib/workspace/format";

const MOST_LISTED = 200;

/** What leaves with the link, and how much stays behind. */
export function SharedFiles({ shared, whole }: Record<"shared" | "whole", Workspace>): ReactNode {
  const paths = Object.keys(shared.files).sort();
  const staying = Object.keys(whole.files).length - paths.length;
  const goes = `Takes ${counted(paths.length, "file")} and ${counted(shared.tests.length, "test")}`;

  function remark(path: string): string | undefined {
    const text = shared.files[path]?.text;
    if (text !== whole.files[path]?.text) return text === "" ? "without its contents" : "only what the hooks need";
  }

  return (
    <Disclosure summary={staying > 0 ? `${goes}, and leaves ${counted(staying, "file")} behind` : goes}>
      <ul tabIndex={0} aria-label="Files in the link" className="max-h-36 overflow-y-auto rounded-xs pl-4 text-xs/5">
        {paths.slice(0, MOST_LISTED).map((path) => (
          <li key={path} className="wrap-anywhere">
            <span className="font-mono">{path}</span> <span className="ml-1 text-muted">{remark(path)}</span>
          </li>
        ))}
        {paths.length > MOST_LISTED && <li className="text-muted">and {paths.length - MOST_LISTED} more</li>}
      </ul>
    </Disclosure>
  );
}
