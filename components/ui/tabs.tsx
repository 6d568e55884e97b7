"use client";
import clsx from "clsx";
import { Tabs as Radix } from "radix-ui";
import type { ReactNode } from "react";

interface TabsProps<Value extends string> {
  label: string;
  value: Value;
  tabs: readonly { value: Value; label: ReactNode }[];
  onChange: (value: Value) => void;
  /** Shown at the far end of the tab strip. */
  aside?: ReactNode;
  className?: string;
  /** The chosen tab's content. */
  children: ReactNode;
}

export function Tabs<Value extends string>({
  label,
  value,
  tabs,
  onChange,
  aside,
  className,
  children,
}: TabsProps<Value>): ReactNode {
  return (
    <Radix.Root
      value={value}
      onValueChange={(next) => onChange(next as Value)}
      className={clsx("flex min-h-0 min-w-0 flex-col", className)}
    >
      <div className="flex h-9 shrink-0 items-center gap-2 border-b px-1.5">
        <Radix.List aria-label={label} className="flex h-full min-w-0 grow overflow-x-auto [scrollbar-width:none]">
          {tabs.map((tab) => (
            <Radix.Trigger
              key={tab.value}
              value={tab.value}
              className="relative flex shrink-0 items-center gap-1.5 px-2 font-medium text-muted -outline-offset-4 after:absolute after:inset-x-2 after:bottom-0 after:h-0.5 hover:text-ink aria-selected:text-ink aria-selected:after:bg-accent"
            >
              {tab.label}
            </Radix.Trigger>
          ))}
        </Radix.List>
        {aside}
      </div>
      <Radix.Content value={value} className="relative min-h-0 grow overflow-auto -outline-offset-2">
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
