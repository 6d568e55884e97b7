import type { ReactNode } from "react";
import { CodeBlock } from "@/components/ui/code-block";
import { Disclosure } from "@/components/ui/disclosure";
import type { EventName } from "@/lib/claude/protocol/events";
import { completePayload, examplePayload, payloadFields, type PayloadField } from "@/lib/claude/protocol/payloads";
import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";

function FieldList({ fields }: { fields: PayloadField[] }): ReactNode {
  return (
    <dl className="divide-y rounded-xl border bg-surface">
      {fields.map(({ path, type, description, example }) => (
        <div key={path} className="px-4 py-2">
          <dt className="flex flex-wrap items-baseline gap-x-2">
            <code className="font-mono text-xs font-semibold">{path}</code>
            <span className="text-xs text-muted">{example === undefined ? `${type}, optional` : type}</span>
          </dt>
          <dd>{description}</dd>
        </div>
      ))}
    </dl>
  );
}

export function PayloadReference({ event }: { event: EventName }): ReactNode {
  const fields = payloadFields(event, "Bash");
  const example = completePayload(examplePayload(event), DEFAULT_ENVIRONMENT);
  return (
    <div className="grid items-start gap-4 md:grid-cols-2">
      <div className="flex min-w-0 flex-col gap-2">
        <FieldList fields={fields.filter(({ envelope }) => !envelope)} />
        <Disclosure summary="Fields that it shares with other events">
          <FieldList fields={fields.filter(({ envelope }) => envelope)} />
        </Disclosure>
      </div>
      <CodeBlock title="stdin" code={JSON.stringify(example, null, 2)} />
    </div>
  );
}
