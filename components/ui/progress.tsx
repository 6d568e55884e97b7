import type { ReactNode } from "react";
import { Button } from "./button";

interface ProgressProps {
  label: string;
  done: number;
  total: number;
  onCancel?: () => void;
}

export function Progress({ label, done, total, onCancel }: ProgressProps): ReactNode {
  const percent = total > 0 ? Math.round((100 * done) / total) : 0;
  return (
    <div className="flex min-w-0 grow items-center gap-2 text-xs text-muted">
      <span className="shrink-0">{label}</span>
      <div
        role="progressbar"
        aria-label={label}
        aria-valuenow={percent}
        className="h-1 min-w-8 grow overflow-hidden rounded-full bg-line"
      >
        <div className="h-full bg-accent transition-[width]" style={{ width: `${percent}%` }} />
      </div>
      {onCancel && (
        <Button size="sm" variant="ghost" onClick={onCancel}>
          Cancel
        </Button>
      )}
    </div>
  );
}
