import clsx from "clsx";
import { useRef, useState, type ReactNode } from "react";
import { Button, type ButtonProps } from "./button";
import { checkTotals, ignoredPart, incomingFile, type IncomingFile } from "@/lib/workspace/import/incoming";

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

/** Walks dropped folders without entering the ignored ones, and stops as soon as a limit is passed. */
async function walk(roots: FileSystemEntry[]): Promise<IncomingFile[]> {
  const ignored: IncomingFile[] = [];
  const files: IncomingFile[] = [];
  const queue = [...roots];
  for (const entry of queue) {
    const path = entry.fullPath.slice(1);
    if (ignoredPart(path) !== undefined) {
      ignored.push(incomingFile(path, new Blob()));
    } else if (entry.isFile) {
      files.push(
        incomingFile(path, await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle))),
      );
      checkTotals(files.length, 0);
    } else {
      const reader = (entry as FileSystemDirectoryEntry).createReader();
      for (let more = true; more;) {
        const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
        queue.push(...batch);
        more = batch.length > 0;
      }
    }
  }
  return [...files, ...ignored];
}

async function droppedFiles({ items, files }: DataTransfer): Promise<IncomingFile[]> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.some(({ isDirectory }) => isDirectory)
    ? walk(entries)
    : [...files].map((file) => incomingFile(file.name, file));
}

interface DropZoneProps {
  onFiles: (files: Promise<IncomingFile[]>) => void;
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
