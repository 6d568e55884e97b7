import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { RichText } from "@/components/ui/rich-text";
import type { Caveat } from "@/lib/machine/types";
import { PlaceLink } from "./place-link";

interface CaveatsProps {
  caveats: Caveat[];
  /** Controls that script the reply of an outside program. */
  actionsFor?: (argv: string[]) => ReactNode;
}

export function Caveats({ caveats, actionsFor }: CaveatsProps): ReactNode {
  return caveats.map(({ message, file, line, program }, index) => (
    <Notice key={index} tone="warn" actions={program && actionsFor?.(program)}>
      <RichText text={message} /> {file && <PlaceLink file={file} line={line} />}
    </Notice>
  ));
}
