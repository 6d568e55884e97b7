import type { ReactNode } from "react";
import { Field, Input, Select } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { RichText } from "@/components/ui/rich-text";
import { Segmented } from "@/components/ui/segmented";
import { counted } from "@/lib/machine/counted";
import { TARGETS } from "@/lib/workspace/export/targets";
import { describePayload } from "@/lib/workspace/import/payloads";
import type { Imported } from "@/lib/workspace/import/setup";
import { EVENT_NAMES, EVENTS, isEventName } from "@/lib/claude/protocol/events";
import { listHooks } from "@/lib/claude/settings/entries";
import { MissingScript } from "./missing-script";
import { UpdateNote } from "./update-note";
import type { ImportState } from "./use-import";

const MOST_LISTED = 200;

interface SummaryProps extends ImportState {
  imported: Imported;
  payloadIndex: number;
  onPayload: (index: number) => void;
}

function headline({ kind, workspace, payloads }: Imported): string {
  const files = counted(Object.keys(workspace.files).length, "file");
  const hooks = counted(listHooks(workspace).length, "hook");
  return {
    workspace: `The workspace “${workspace.name}”: ${hooks}, ${files} and ${counted(workspace.tests.length, "test")}`,
    setup: `Found ${hooks} and ${files}${workspace.tests.length > 0 ? `, with ${counted(workspace.tests.length, "test")}` : ""}`,
    scripts: "A script with no settings. When should it run?",
    "missing-scripts": "A hook in this workspace was waiting for this script",
    payloads: `Found ${counted(payloads.length, "captured payload")}`,
  }[kind];
}

function EventChoice({ choices, choose }: ImportState): ReactNode {
  const spec = isEventName(choices.event) ? EVENTS[choices.event] : undefined;
  return (
    <div className="grid gap-3 sm:grid-cols-2">
      <Field label="Event" hint={spec && <RichText text={spec.when} />}>
        <Select value={choices.event} onChange={({ target }) => choose({ event: target.value, matcher: "" })}>
          {EVENT_NAMES.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
      </Field>
      {spec?.matcher && (
        <Field label="Matcher" hint={`Tested against ${spec.matcher.field}. Empty matches everything.`}>
          <Input
            mono
            placeholder={spec.matcher.values[0]}
            value={choices.matcher ?? ""}
            onChange={({ target }) => choose({ matcher: target.value })}
          />
        </Field>
      )}
    </div>
  );
}

function FileList(props: SummaryProps): ReactNode {
  const {
    imported: { workspace, missing },
    pastedScripts,
  } = props;
  const asked = [...missing, ...pastedScripts.keys()].toSorted();
  const files = Object.entries(workspace.files).filter(([path]) => !pastedScripts.has(path));
  return (
    <ul tabIndex={0} aria-label="Files" className="max-h-56 divide-y overflow-auto rounded-lg border">
      {asked.slice(0, MOST_LISTED).map((path) => (
        <MissingScript key={path} {...props} path={path} isMissing={missing.includes(path)} />
      ))}
      {files.slice(0, MOST_LISTED).map(([path, { executable }]) => (
        <li key={path} className="flex min-h-7 items-center gap-2 px-3 py-1">
          <span className="min-w-0 grow font-mono text-xs wrap-anywhere">{path}</span>
          {executable && <span className="text-xs text-muted">executable</span>}
        </li>
      ))}
      {files.length > MOST_LISTED && (
        <li className="px-3 py-1 text-xs text-muted">and {files.length - MOST_LISTED} more</li>
      )}
    </ul>
  );
}

export function ImportSummary(props: SummaryProps): ReactNode {
  const { imported, choose, payloadIndex, onPayload } = props;
  const { kind, layer, layers, missing, payloads } = imported;
  const notes = [...imported.notes, ...imported.leftOut];
  return (
    <section aria-label="What was found" className="flex flex-col gap-3 border-t pt-3">
      <div className="flex flex-wrap items-center justify-between gap-2">
        <h3 aria-live="polite" className="font-medium">
          {headline(imported)}
        </h3>
        {layer && layers.length > 0 && (
          <Segmented
            label="Where it lives"
            value={layer}
            options={layers.map((value) => ({ value, label: TARGETS[value].label }))}
            onChange={(value) => choose({ layer: value })}
          />
        )}
      </div>
      <UpdateNote imported={imported.workspace} />
      {kind === "scripts" && <EventChoice {...props} />}
      {kind !== "payloads" && <FileList {...props} />}
      {missing.length > 0 && (
        <p className="text-xs text-muted">
          The hooks name {counted(missing.length, "script")} that you have not brought. Paste, choose or drop{" "}
          {missing.length === 1 ? "it" : "them"} now, or import {missing.length === 1 ? "it" : "them"} later.
        </p>
      )}
      {payloads.length > 0 && (
        <Field
          label="Payload to try"
          hint={`The project moves to the folder that it was captured in.${payloads.length > MOST_LISTED ? ` The first ${MOST_LISTED} are listed.` : ""}`}
        >
          <Select mono value={payloadIndex} onChange={({ target }) => onPayload(Number(target.value))}>
            {payloads.slice(0, MOST_LISTED).map((payload, index) => (
              <option key={index} value={index}>
                {index + 1}. {describePayload(payload)}
              </option>
            ))}
          </Select>
        </Field>
      )}
      {notes.map((note) => (
        <Notice key={note}>
          <RichText text={note} />
        </Notice>
      ))}
    </section>
  );
}
