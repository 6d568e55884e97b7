"use client";
import { createContext, use, type ReactNode } from "react";
import { baseName, workspacePath } from "@/lib/machine/paths";

/** Lets a result point into the files that it came from. Without it, places are plain text. */
export interface Places {
  projectDir: string;
  has: (file: string) => boolean;
  open: (file: string, line?: number) => void;
}

export const PlacesContext = createContext<Places | undefined>(undefined);

/** `file` is a workspace path, or an absolute one on the machine. */
export function PlaceLink({ file, line, children }: { file: string; line?: number; children?: ReactNode }): ReactNode {
  const places = use(PlacesContext);
  const path = places ? workspacePath(file, places.projectDir) : file;
  const text = children ?? (
    <span className="font-mono text-[0.6875rem]">
      {line === undefined ? baseName(file) : `${baseName(file)}:${line}`}
    </span>
  );
  if (!places?.has(path)) return text;
  // An anchor wraps with the text around it, where a button cannot.
  return (
    <a
      href="#"
      className="link"
      onClick={(click) => {
        click.preventDefault();
        places.open(path, line);
      }}
    >
      {text}
    </a>
  );
}
