import * as Radix from "@radix-ui/react-dropdown-menu";
import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";

interface OpenMenuProps {
  /** The button that opened it. */
  opener: HTMLElement;
  align: "start" | "end";
  onClose: () => void;
  children: ReactNode;
}

export function OpenMenu({ opener, align, onClose, children }: OpenMenuProps): ReactNode {
  function close(): void {
    opener.focus();
    onClose();
  }

  return (
    <Radix.Root open modal={false} onOpenChange={close}>
      {/* Only an anchor: the real button lies beneath it, and exists before this code has loaded. */}
      <Radix.Trigger asChild>
        <span aria-hidden className="pointer-events-none absolute inset-0" />
      </Radix.Trigger>
      <Radix.Portal>
        <Radix.Content
          aria-labelledby={opener.id}
          align={align}
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={(event) => event.preventDefault()}
          onInteractOutside={(event) =>
            event.target instanceof Node && opener.contains(event.target) && event.preventDefault()
          }
          className="z-50 max-h-(--radix-dropdown-menu-content-available-height) max-w-[calc(100vw-1rem)] min-w-48 overflow-auto rounded-lg border bg-raised p-1 shadow-float outline-none"
        >
          {children}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}

export interface MenuItemProps {
  icon?: LucideIcon;
  /** Shown dimly at the far end, such as a shortcut. */
  hint?: string;
  danger?: boolean;
  disabled?: boolean;
  onSelect: () => void;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, hint, danger, children, ...rest }: MenuItemProps): ReactNode {
  return (
    <Radix.Item
      className={clsx(
        "flex min-h-7 cursor-pointer items-center gap-2 rounded px-2 py-1 outline-none data-disabled:cursor-default data-disabled:opacity-45 data-highlighted:bg-accent-soft",
        danger && "text-danger",
      )}
      {...rest}
    >
      {Icon && <Icon aria-hidden className="size-3.5 shrink-0 opacity-75" />}
      <span className="min-w-0 grow">{children}</span>
      {hint && (
        <span aria-hidden className="pl-4 text-xs text-muted">
          {hint}
        </span>
      )}
    </Radix.Item>
  );
}

export function MenuLabel({ children }: { children: ReactNode }): ReactNode {
  return <Radix.Label className="eyebrow px-2 py-1">{children}</Radix.Label>;
}

export function MenuSeparator(): ReactNode {
  return <Radix.Separator className="my-1 h-px bg-line" />;
}
