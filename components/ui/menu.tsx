"use client";
import {
  lazy,
  Suspense,
  cloneElement,
  useId,
  useState,
  type ComponentProps,
  type ReactElement,
  type ReactNode,
} from "react";
import { dialogOnDemand } from "./on-demand";

// The menu library is an eighth of the first load's budget, so it arrives when a menu is first wanted.
const OpenMenu = dialogOnDemand("Menu", async () => (await import("./open-menu")).OpenMenu);
// These share its chunk, so they cannot fail once it has loaded.
export const MenuItem = lazy(async () => ({ default: (await import("./open-menu")).MenuItem }));
export const MenuLabel = lazy(async () => ({ default: (await import("./open-menu")).MenuLabel }));
export const MenuSeparator = lazy(async () => ({ default: (await import("./open-menu")).MenuSeparator }));

interface MenuProps {
  /** A Button or IconButton. */
  trigger: ReactElement<ComponentProps<"button">>;
  align?: "start" | "end";
  children: ReactNode;
}

export function Menu({ trigger, align = "start", children }: MenuProps): ReactNode {
  const id = useId();
  const [opener, setOpener] = useState<HTMLElement>();
  return (
    <span className="relative inline-flex min-w-0 shrink-0 max-w-full">
      {cloneElement(trigger, {
        id,
        "aria-haspopup": "menu",
        "aria-expanded": opener !== undefined,
        onClick: ({ currentTarget }) => setOpener(opener ? undefined : currentTarget),
      })}
      {opener && (
        <Suspense>
          <OpenMenu opener={opener} align={align} onClose={() => setOpener(undefined)}>
            {children}
          </OpenMenu>
        </Suspense>
      )}
    </span>
  );
}
