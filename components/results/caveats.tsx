import { Unplug } from "lucide-react";
import type { ComponentType, ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { RichText } from "@/components/ui/rich-text";
import type { Caveat } from "@/lib/machine/types";
import { PlaceLink } from "./place-link";

/** In the order in which they are said. */
const BLAME: [Caveat["kind"], string][] = [
  ["runaway", "A hook did not stop by itself, so Hookline ended it."],
  ["limit", "This run passed one of Hookline's own limits, which Claude Code does not have."],
  ["race", "This verdict depends on timing, so Claude Code will not always give it."],
  [undefined, "This run needed something that the playground lacks. Whether the hook works for you is not known."],
];

/** Says whose doing the caveats are. It stands before the verdict, which may rest on them. */
export function CaveatNote({ caveats }: { caveats: Caveat[] }): ReactNode {
  const said = BLAME.filter(([kind]) => caveats.some((caveat) => caveat.kind === kind));
  if (said.length === 0) return null;
  return (
    <p className="mb-2 flex gap-2 border-b border-ink/10 pb-2 text-xs">
      <Unplug aria-hidden className="mt-px size-3.5 shrink-0" />
      {said.map(([, sentence]) => `${sentence} `)}
    </p>
  );
}

interface CaveatsProps {
  caveats: Caveat[];
  /** Shown where scripting the reply of a program or a server would close the gap. */
  Action?: ComponentType<{ caveat: Caveat }>;
}

export function Caveats({ caveats, Action }: CaveatsProps): ReactNode {
  return caveats.map((caveat, index) => {
    const { message, file, line, program, url } = caveat;
    return (
      <Notice key={index} tone="warn" actions={Action && (program ?? url) && <Action caveat={caveat} />}>
        <RichText text={message} /> {file && <PlaceLink file={file} line={line} />}
      </Notice>
    );
  });
}
