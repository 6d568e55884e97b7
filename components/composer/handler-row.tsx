import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { handlerFields } from "@/lib/compose/handler-fields";
import { HandlerControl } from "./handler-control";
import { Line, Row } from "./row";
import { ThenSelect } from "./then-select";
import type { HookForm } from "./use-hook-form";

/** The Then of a hook that has no rule: its type, and the fields that it cannot do without. */
export function HandlerRow({ form }: { form: HookForm }): ReactNode {
  const { type, shell } = form.entry.handler;
  return (
    <Row word="Then">
      <Line>
        <ThenSelect form={form} />
      </Line>
      {handlerFields(type)
        .filter(({ required }) => required)
        .map((field) => (
          <HandlerControl
            key={field.key}
            form={form}
            field={shell === "powershell" ? { ...field, hint: undefined } : field}
          />
        ))}
      {shell === "powershell" && (
        <Notice tone="info">
          Write this command in PowerShell. It is exported as it is, but Hookline does not run it.
        </Notice>
      )}
    </Row>
  );
}
