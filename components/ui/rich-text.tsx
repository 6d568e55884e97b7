import type { ReactNode } from "react";

export function Code({ children }: { children: ReactNode }): ReactNode {
  return (
    <code className="rounded bg-ink/7 box-decoration-clone px-1 py-px font-mono text-[0.9em] wrap-anywhere">
      {children}
    </code>
  );
}

/** Shows `backticked` runs as code. Everything stays text. */
export function RichText({ text }: { text: string }): ReactNode {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? <Code key={index}>{part}</Code> : part));
}
