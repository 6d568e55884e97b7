"use client";
import { useEffect, type ReactNode } from "react";
import { create } from "zustand";

interface Toast {
  message: string;
  action?: { label: string; run: () => void };
}

const VISIBLE_MS = 6000;
const useToast = create<{ current?: Toast }>(() => ({}));
const dismiss = (): void => useToast.setState({ current: undefined });

/** A passing confirmation. Anything that the user must act on belongs in a Notice. */
export function toast(message: string, action?: Toast["action"]): void {
  useToast.setState({ current: { message, action } });
}

export function Toaster(): ReactNode {
  const current = useToast((state) => state.current);

  useEffect(() => {
    const timer = setTimeout(dismiss, VISIBLE_MS);
    return () => clearTimeout(timer);
  }, [current]);

  return (
    <div
      aria-live="polite"
      // It stands clear of a preview's notice, and of a phone's strip of checks.
      className="pointer-events-none fixed inset-x-3 bottom-27 z-50 flex justify-center lg:in-[body:has([data-preview])]:mb-12 lg:bottom-3 lg:justify-end"
    >
      {current && (
        <div className="pointer-events-auto flex max-w-xl lg:max-w-sm items-center gap-4 rounded-lg bg-ink px-3.5 py-2 text-surface shadow-float">
          <span className="wrap-anywhere">{current.message}</span>
          {current.action && (
            <button
              type="button"
              className="shrink-0 font-semibold underline underline-offset-2"
              onClick={() => {
                dismiss();
                current.action?.run();
              }}
            >
              {current.action.label}
            </button>
          )}
        </div>
      )}
    </div>
  );
}
