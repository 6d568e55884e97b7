import type { ReactNode } from "react";
import type { RunResult, TracedCommand } from "@/lib/machine/types";
import { ChangedFile, Detail, LazyDisclosure, Stream } from "./details";
import { PlaceLink } from "./place-link";
import { ScriptRequest } from "./request-details";
import { RichText } from "@/components/ui/rich-text";

function Commands({ commands }: { commands: TracedCommand[] }): ReactNode {
  return (
    <ol className="grid grid-cols-[auto_minmax(0,1fr)_auto] gap-x-2 gap-y-1 font-mono text-xs/4.5">
      {commands.map(({ file, line, text, exitCode }, index) => (
        <li key={index} className="col-span-3 grid grid-cols-subgrid">
          <span className="text-muted">{file ? <PlaceLink file={file} line={line} /> : "inline"}</span>
          <span title={text} className="truncate">
            {text}
          </span>
          <span className="text-muted">{exitCode}</span>
        </li>
      ))}
    </ol>
  );
}

export function ProcessDetails({ process, isBrief }: { process: RunResult; isBrief?: boolean }): ReactNode {
  const { exitCode, timedOut, stdout, stderr, changedFiles, programCalls, commands } = process;
  const wasStopped = timedOut || process.caveats.some(({ kind }) => kind === "limit");
  return (
    <div className="rounded-md bg-canvas px-2.5 py-2">
      <dl className="flex flex-col gap-1">
        <Detail label="exit code">
          {wasStopped ? "none: it was stopped" : <span className="font-mono font-semibold">{exitCode}</span>}
        </Detail>
        <Stream label="stdout" text={stdout} />
        <Stream label="stderr" text={stderr} />
        {changedFiles.length === 0 && (
          <Detail label="files">
            <span className="text-muted">none changed</span>
          </Detail>
        )}
        {programCalls.map(({ argv, exitCode: code, scripted }, index) => (
          <Detail key={index} label="called">
            <span className="font-mono wrap-anywhere">{argv.join(" ")}</span>{" "}
            <span className="text-muted">{scripted ? `scripted to exit ${code}` : "not found"}</span>
          </Detail>
        ))}
        {process.differences?.map(({ reason, portable, file, line }, index) => (
          <Detail key={index} label="machine">
            {file && <PlaceLink file={file} line={line} />} <RichText text={[reason, portable].join(" ")} />
          </Detail>
        ))}
      </dl>
      {process.requests?.map((request, index) => (
        <ScriptRequest key={index} request={request} />
      ))}
      {changedFiles.map((change) => (
        <ChangedFile key={change.path} change={change} />
      ))}
      {!isBrief && commands.length > 0 && (
        <LazyDisclosure summary={`Commands that ran (${commands.length})`}>
          {() => <Commands commands={commands} />}
        </LazyDisclosure>
      )}
    </div>
  );
}
