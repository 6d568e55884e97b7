import clsx from "clsx";
import { useRef, useState, type ReactNode } from "react";
import { Button, type ButtonProps } from "./button";
import type { Incoming } from "@/lib/workspace/import/incoming";
import { incomingFile, type IncomingFile, type Source } from "@/lib/workspace/repository/source";

interface FileButtonProps extends ButtonProps {
  /** Names the hidden input. */
  label: string;
  takes?: "one" | "several" | "folder";
  onFiles: (files: IncomingFile[]) => void;
}

export function FileButton({ label, takes = "one", onFiles, ...button }: FileButtonProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        hidden
        type="file"
        aria-label={label}
        multiple={takes === "several"}
        {...(takes === "folder" && { webkitdirectory: "" })}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])].map((file) =>
            incomingFile(file.webkitRelativePath || file.name, file),
          );
          target.value = "";
          if (files.length > 0) onFiles(files);
        }}
      />
    </>
  );
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}

function droppedSource(dropped: FileSystemEntry[]): Source {
  const known = new Map<string, FileSystemEntry>();
  const read = (path: string): Promise<File> =>
    new Promise((...settle) => (known.get(path) as FileSystemFileEntry).file(...settle));
  return {
    async list(folder) {
      const entries = folder === "" ? dropped : await childrenOf(known.get(folder) as FileSystemDirectoryEntry);
      for (const entry of entries) known.set(folder + entry.name + (entry.isFile ? "" : "/"), entry);
      return entries.map(({ name, isFile }) => ({ name, kind: isFile ? "file" : "folder" }));
    },
    stat: read,
    read,
  };
}

function droppedFiles({ items, files }: DataTransfer): Incoming {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some(({ isDirectory }) => isDirectory)
    ? droppedSource(entries)
    : [...files].map((file) => incomingFile(file.name, file));
}

interface DropZoneProps {
  onFiles: (files: Incoming) => void;
  className?: string;
  children: ReactNode;
}

export function DropZone({ onFiles, className, children }: DropZoneProps): ReactNode {
  const [isOver, setOver] = useState(false);
  return (
    <div
      className={clsx("rounded-lg", isOver && "outline-2 outline-offset-2 outline-accent outline-dashed", className)}
      onDragOver={(event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        setOver(true);
      }}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        if (!event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        setOver(false);
        onFiles(droppedFiles(event.dataTransfer));
      }}
    >
      {children}
    </div>
  );
}
