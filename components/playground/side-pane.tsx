import clsx from "clsx";
import { createContext, useMemo, useState, type KeyboardEvent, type PointerEvent, type ReactNode } from "react";

const KEY_STEP = 2;

/** For the pane at each edge: the keys that shrink and grow it, and its size in percent with the pointer at its inner side. */
const EDGES = {
  right: {
    keys: ["ArrowRight", "ArrowLeft"],
    sizeAt: (x: number, _y: number, box: DOMRect) => (box.right - x) / box.width,
  },
  bottom: {
    keys: ["ArrowDown", "ArrowUp"],
    sizeAt: (_x: number, y: number, box: DOMRect) => (box.bottom - y) / box.height,
  },
};

const LARGE = 62;

/** Lets a pane's own content make it large and small again. */
export const PaneSize = createContext<{ isLarge: boolean; toggle: () => void } | undefined>(undefined);

interface SidePaneProps {
  edge: keyof typeof EDGES;
  /** What the handle resizes, as in "the checks". */
  name: string;
  /** Percentages of the parent. */
  sizes: { least: number; usual: number; most: number };
  /** It takes all the room, or only what its content needs, and has no handle. */
  fixed?: "fills" | "folded";
  className?: string;
  children: ReactNode;
}

/** A pane at one edge of a flex box, with a handle to resize it by pointer or arrow keys. A phone ignores the size. */
export function SidePane({
  edge,
  name,
  sizes: { least, usual, most },
  fixed,
  className,
  children,
}: SidePaneProps): ReactNode {
  const [size, setSize] = useState(usual);
  const resize = (next: number): void => setSize(Math.min(Math.max(next, least), most));
  const isLarge = size >= LARGE;
  const paneSize = useMemo(() => ({ isLarge, toggle: () => setSize(isLarge ? usual : LARGE) }), [isLarge, usual]);
  const { keys, sizeAt } = EDGES[edge];

  function onPointerMove({ currentTarget, pointerId, clientX, clientY }: PointerEvent): void {
    const box = currentTarget.parentElement?.getBoundingClientRect();
    if (box && currentTarget.hasPointerCapture(pointerId)) resize(100 * sizeAt(clientX, clientY, box));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (!keys.includes(event.key)) return;
    event.preventDefault();
    resize(size + (event.key === keys[0] ? -KEY_STEP : KEY_STEP));
  }

  const handle = (
    <div
      role="separator"
      tabIndex={0}
      aria-label={`Resize ${name}`}
      aria-orientation={edge === "bottom" ? "horizontal" : "vertical"}
      aria-valuenow={Math.round(size)}
      aria-valuemin={least}
      aria-valuemax={most}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onDoubleClick={() => setSize(usual)}
      {...{ onPointerMove, onKeyDown }}
      className={clsx(
        "relative z-20 shrink-0 touch-none bg-line outline-offset-0 after:absolute hover:bg-accent max-lg:hidden",
        edge === "bottom"
          ? "h-px cursor-row-resize after:inset-x-0 after:-inset-y-1"
          : "w-px cursor-col-resize after:-inset-x-1 after:inset-y-0",
      )}
    />
  );
  return (
    <>
      {!fixed && handle}
      <div
        style={{ flexBasis: fixed === "folded" ? "auto" : `${size}%` }}
        data-resized={size !== usual || undefined}
        className={clsx("min-w-0 shrink-0", fixed === "fills" && "grow", className)}
      >
        <PaneSize value={paneSize}>{children}</PaneSize>
      </div>
    </>
  );
}
