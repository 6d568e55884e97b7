"use client";
import clsx from "clsx";
import { useId, type KeyboardEvent, type ReactNode } from "react";

interface TabsProps<Value extends string> {
  label: string;
  /** With none chosen, there is only the strip. */
  value: Value | undefined;
  tabs: readonly { value: Value; label: ReactNode }[];
  onChange: (value: Value) => void;
  /** Shown before the tabs, which then stand at the far end. */
  lead?: ReactNode;
  /** Shown at the far end of the tab strip. */
  aside?: ReactNode;
  className?: string;
  /** The chosen tab's content. */
  children: ReactNode;
}

export function Tabs<Value extends string>(props: TabsProps<Value>): ReactNode {
  const { label, value, tabs, onChange, lead, aside, className, children } = props;
  const id = useId();
  const chosen = tabs.findIndex((tab) => tab.value === value);

  function onKeyDown(event: KeyboardEvent): void {
    const from = Math.max(chosen, 0);
    const target = { ArrowLeft: from - 1, ArrowRight: (from + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const button = [...event.currentTarget.querySelectorAll("button")].at(target);
    button?.focus();
    button?.click();
  }

  return (
    <div className={clsx("flex min-h-0 min-w-0 flex-col", className)}>
      <div className="flex h-9 shrink-0 items-center gap-2 border-b px-1.5">
        {lead}
        <div
          role="tablist"
          aria-label={label}
          onKeyDown={onKeyDown}
          className={clsx(
            "flex h-full min-w-0 overflow-x-auto [scrollbar-width:none]",
            lead ? "ml-auto shrink-0" : "grow",
          )}
        >
          {tabs.map((tab, index) => (
            <button
              key={tab.value}
              id={`${id}-${index}`}
              type="button"
              role="tab"
              aria-selected={index === chosen}
              aria-controls={id}
              tabIndex={index === Math.max(chosen, 0) ? 0 : -1}
              onClick={() => index !== chosen && onChange(tab.value)}
              className="relative flex shrink-0 items-center gap-1.5 px-2 font-medium text-muted -outline-offset-4 after:absolute after:inset-x-2 after:bottom-0 after:h-0.5 hover:text-ink aria-selected:text-ink aria-selected:after:bg-accent"
            >
              {tab.label}
            </button>
          ))}
        </div>
        {aside}
      </div>
      <div
        id={id}
        role="tabpanel"
        hidden={chosen === -1}
        aria-labelledby={`${id}-${chosen}`}
        tabIndex={0}
        className="relative min-h-0 grow overflow-auto -outline-offset-2"
      >
        {children}
      </div>
    </div>
  );
}
