"use client";
import { useCallback, useState, type ReactNode } from "react";
import { LoadFailed } from "@/components/ui/on-demand";
import { useLoaded } from "@/components/ui/use-loaded";
import type { Problem } from "@/lib/check/problems/problem";
import type { SchemaName } from "./json-schemas";
import type { Term } from "./vocabulary";

export interface LineMarks {
  taken: readonly number[];
  decided?: { line: number; note: string };
}

export interface CodeEditorProps {
  /** Names the text: it picks the language, and keeps each text's cursor and undo history apart. Unique across workspaces. */
  path: string;
  label: string;
  value: string;
  onChange: (value: string) => void;
  schema?: SchemaName;
  vocabulary?: readonly Term[];
  problems?: readonly Problem[];
  marks?: LineMarks;
  /** Each new object moves the cursor to its line. */
  reveal?: { line: number };
  /** Scrolled to, unless the user is typing here. The cursor and the focus stay where they are. */
  lineInView?: number;
}

/** Fills its parent. It is a plain text box until `enhance` is set and Monaco has arrived, or if it never does. */
export function CodeEditor({ enhance = true, ...props }: CodeEditorProps & { enhance?: boolean }): ReactNode {
  const [box, setBox] = useState<HTMLTextAreaElement>();
  const load = useCallback(async () => {
    const Editor = await (await import("./monaco-editor")).prepareEditor();
    return { Editor, handover: document.activeElement === box ? box?.selectionStart : undefined };
  }, [box]);
  const { value: loaded, failed, retry } = useLoaded(enhance && box ? load : undefined);

  if (loaded) return <loaded.Editor {...props} handover={loaded.handover} />;
  const usesCrlf = props.value.includes("\r\n");
  return (
    <div className="flex size-full flex-col">
      {failed && <LoadFailed what="The full editor" retry={retry} className="m-2 text-xs" />}
      <textarea
        ref={(element) => void (element && setBox(element))}
        aria-label={props.label}
        value={props.value}
        // A text box reports every line end as LF.
        onChange={({ target }) => props.onChange(usesCrlf ? target.value.replaceAll("\n", "\r\n") : target.value)}
        spellCheck={false}
        autoCapitalize="off"
        className="min-h-0 grow resize-none bg-surface py-2.5 pr-3 pl-12 font-mono text-xs/[19px] -outline-offset-2"
      />
    </div>
  );
}
