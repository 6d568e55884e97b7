import type { ReactNode } from "react";

export function Code({ children }: { children: ReactNode }): ReactNode {
  return (
    <code className="rounded bg-ink/7 box-decoration-clone px-1 py-px font-mono text-[0.9em] wrap-anywhere">
      {children}
    </code>
  );
}

function PlainCode({ children }: { children: ReactNode }): ReactNode {
  return <code className="mx-px font-mono text-[0.92em] leading-none [word-spacing:-0.2em]">{children}</code>;
}

/** Shows `backticked` runs as code. Everything stays text. Where boxes would crowd the line, use `plain`. */
export function RichText({ text, plain }: { text: string; plain?: boolean }): ReactNode {
  const Run = plain ? PlainCode : Code;
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? <Run key={index}>{part}</Run> : part));
}
