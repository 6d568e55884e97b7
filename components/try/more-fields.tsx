import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { FieldRows, type FieldRowsProps } from "./field-rows";
import { useCompleter } from "./use-completer";

/** The fields that hooks seldom read, some of which follow the settings. */
export function MoreFields({ rows, payload }: Pick<FieldRowsProps, "rows" | "payload">): ReactNode {
  const complete = useCompleter();
  return (
    <Disclosure summary={`${rows.length} more fields`}>
      <FieldRows rows={rows} payload={payload} completed={complete(payload)} />
    </Disclosure>
  );
}
