"use client";
import { useEffect, useState, type ComponentType, type ReactNode } from "react";
import type { Problem } from "@/lib/check/problems/problem";
import type { SchemaName } from "./json-schemas";
import type { Term } from "./vocabulary";

export interface LineMarks {
  taken: readonly number[];
  decided?: { line: number; note: string };
}

export interface CodeEditorProps {
  /** Names the text: it picks the language, and keeps each file's cursor and undo history apart. */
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
}

/** Fills its parent. It is a plain text box until `enhance` is set and Monaco has arrived, or if it never does. */
export function CodeEditor({ enhance = true, ...props }: CodeEditorProps & { enhance?: boolean }): ReactNode {
  const [loaded, setLoaded] = useState<{
    Editor: ComponentType<CodeEditorProps & { handover?: number }>;
    handover?: number;
  }>();
  const [box, setBox] = useState<HTMLTextAreaElement | null>(null);

  useEffect(() => {
    if (!enhance || !box) return;
    import("./monaco-editor")
      .then((module) => module.prepareEditor())
      .then((Editor) =>
        setLoaded({ Editor, handover: document.activeElement === box ? box.selectionStart : undefined }),
      )
      .catch((error: unknown) => console.warn("Monaco did not load, so the plain editor stays.", error));
  }, [enhance, box]);

  if (loaded) return <loaded.Editor {...props} handover={loaded.handover} />;
  const usesCrlf = props.value.includes("\r\n");
  return (
    <textarea
      ref={setBox}
      aria-label={props.label}
      value={props.value}
      // A text box reports every line end as LF.
      onChange={({ target }) => props.onChange(usesCrlf ? target.value.replaceAll("\n", "\r\n") : target.value)}
      spellCheck={false}
      autoCapitalize="off"
      className="block size-full resize-none bg-surface py-2.5 pr-3 pl-12 font-mono text-xs/[19px] -outline-offset-2"
    />
  );
}
