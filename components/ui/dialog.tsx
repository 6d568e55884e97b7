"use client";
import clsx from "clsx";
import { X } from "lucide-react";
import { useEffect, useId, useRef, type ReactNode } from "react";
import { Button, IconButton } from "./button";

const WIDTHS = { sm: "max-w-md", md: "max-w-2xl", lg: "max-w-5xl" };

interface DialogProps {
  title: string;
  description?: ReactNode;
  size?: keyof typeof WIDTHS;
  footer?: ReactNode;
  onClose: () => void;
  children?: ReactNode;
}

/** Open for as long as it is mounted. Focus starts on the element marked `data-autofocus`. */
export function Dialog({ title, description, size = "md", footer, onClose, children }: DialogProps): ReactNode {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    const opener = document.activeElement;
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <dialog
      ref={element}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A dismissed file picker sends its own `cancel` up through the dialog.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      className={clsx(
        "mx-auto mt-[5dvh] max-h-[90dvh] w-[calc(100%-1rem)] flex-col rounded-xl border bg-surface text-sm text-ink shadow-float backdrop:bg-scrim open:flex",
        WIDTHS[size],
      )}
    >
      <div className="flex shrink-0 items-start gap-3 px-5 pt-4 pb-3">
        <div className="min-w-0 grow">
          <h2 id={titleId} className="text-base font-semibold">
            {title}
          </h2>
          {description && <p className="mt-0.5 text-muted">{description}</p>}
        </div>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      {children && <div className="relative min-h-0 overflow-auto px-5 pt-1 pb-5">{children}</div>}
      {footer && (
        <div className="flex shrink-0 flex-wrap items-center justify-end gap-2 border-t px-5 py-3">{footer}</div>
      )}
    </dialog>
  );
}

interface ConfirmProps extends Pick<DialogProps, "title" | "description" | "onClose"> {
  confirmLabel: string;
  cancelLabel?: string;
  onConfirm: () => void;
}

export function ConfirmDialog({ confirmLabel, cancelLabel = "Cancel", onConfirm, ...dialog }: ConfirmProps): ReactNode {
  return (
    <Dialog
      {...dialog}
      size="sm"
      footer={
        <>
          <Button data-autofocus onClick={dialog.onClose}>
            {cancelLabel}
          </Button>
          <Button variant="primary" onClick={onConfirm}>
            {confirmLabel}
          </Button>
        </>
      }
    />
  );
}
