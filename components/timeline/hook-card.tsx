import clsx from "clsx";
import { ArrowDown, ArrowRightLeft, ArrowUp, CircleAlert, Copy, Ellipsis, Power, PowerOff, Trash2 } from "lucide-react";
import { memo, type KeyboardEvent, type ReactNode } from "react";
import { VERDICT_LOOK } from "@/components/ui/verdict-look";
import { Badge } from "@/components/ui/badge";
import { IconButton } from "@/components/ui/button";
import { Menu, MenuItem, MenuSeparator } from "@/components/ui/menu";
import { TONE_TEXT } from "@/components/ui/tone";
import type { VerdictKind } from "@/lib/claude/protocol/verdict";
import type { HookRef } from "@/lib/claude/settings/hook-ref";
import * as actions from "@/components/store/hook-actions";

export const HOOK_DRAG_TYPE = "application/x-hookline-hook";

// Flat values only, so that a keystroke elsewhere redraws no card.
export interface HookCardProps extends HookRef {
  label: string;
  detail: string;
  selected: boolean;
  outcome?: VerdictKind;
  problems: number;
  hasError: boolean;
  isFirst: boolean;
  isLast: boolean;
  onMove: (ref: HookRef) => void;
  /** Called when an action removes or shifts the card that had the focus. */
  onDisplace: (event: string) => void;
}

function Outcome({ kind }: { kind: VerdictKind }): ReactNode {
  const { icon: Icon, label, tone } = VERDICT_LOOK[kind];
  return <Icon role="img" aria-label={label} className={clsx("size-3.5 shrink-0", TONE_TEXT[tone])} />;
}

export const HookCard = memo(function HookCard(props: HookCardProps): ReactNode {
  const {
    file,
    event,
    group,
    index,
    label,
    detail,
    selected,
    outcome,
    problems,
    hasError,
    isFirst,
    isLast,
    onMove,
    onDisplace,
  } = props;
  const ref = { file, event, group, index };
  const then = (action: () => Promise<void>) => async (): Promise<void> => {
    await action();
    onDisplace(event);
  };
  const duplicate = then(() => actions.duplicate(ref));
  const up = then(() => actions.reorder(ref, -1));
  const down = then(() => actions.reorder(ref, 1));
  const switchOff = then(() => actions.switchOff(ref));
  const remove = then(() => actions.remove(ref, label));

  function onKeyDown(key: KeyboardEvent): void {
    const shortcuts: Record<string, (() => void) | false> = {
      Delete: remove,
      Backspace: remove,
      ArrowUp: key.altKey && !isFirst && up,
      ArrowDown: key.altKey && !isLast && down,
      d: (key.metaKey || key.ctrlKey) && duplicate,
    };
    const action = shortcuts[key.key];
    if (!action) return;
    key.preventDefault();
    action();
  }

  return (
    <li
      draggable
      onDragStart={({ dataTransfer }) => dataTransfer.setData(HOOK_DRAG_TYPE, JSON.stringify(ref))}
      className={clsx(
        "flex items-center rounded-md border bg-raised pr-0.5 shadow-xs",
        selected ? "border-accent ring ring-accent/25" : "hover:border-line-strong",
      )}
    >
      <button
        type="button"
        aria-current={selected}
        title={`${label} ${detail}`}
        onClick={() => actions.select(ref)}
        onKeyDown={onKeyDown}
        className="flex h-8 min-w-0 grow items-center gap-1.5 rounded-md pr-1 pl-2 text-left"
      >
        <span className="truncate font-mono text-xs font-medium">{label}</span>
        <span className="w-0 grow truncate text-xs text-muted">{detail}</span>
        {problems > 0 && (
          <Badge tone={hasError ? "danger" : "warn"} icon={CircleAlert}>
            {problems}
            <span className="sr-only">{problems === 1 ? "problem" : "problems"}</span>
          </Badge>
        )}
        {outcome && <Outcome kind={outcome} />}
      </button>
      <Menu trigger={<IconButton icon={Ellipsis} label={`Actions for ${label}`} />}>
        <MenuItem icon={Copy} hint="Ctrl/⌘ D" onSelect={duplicate}>
          Duplicate
        </MenuItem>
        <MenuItem icon={ArrowUp} hint="Alt ↑" disabled={isFirst} onSelect={up}>
          Move up
        </MenuItem>
        <MenuItem icon={ArrowDown} hint="Alt ↓" disabled={isLast} onSelect={down}>
          Move down
        </MenuItem>
        <MenuItem icon={ArrowRightLeft} onSelect={() => onMove(ref)}>
          Move to another event…
        </MenuItem>
        <MenuItem icon={PowerOff} onSelect={switchOff}>
          Switch off
        </MenuItem>
        <MenuSeparator />
        <MenuItem icon={Trash2} hint="Del" danger onSelect={remove}>
          Delete
        </MenuItem>
      </Menu>
    </li>
  );
});

interface ParkedCardProps {
  label: string;
  event: string;
  parkedIndex: number;
  onDisplace: HookCardProps["onDisplace"];
}

export function ParkedCard({ label, event, parkedIndex, onDisplace }: ParkedCardProps): ReactNode {
  const refocus = (): void => onDisplace(event);
  return (
    <li className="flex h-8.5 items-center gap-1 rounded-md border border-dashed border-line-strong pr-0.5 pl-2 text-muted">
      <span className="truncate font-mono text-xs line-through">{label}</span>
      <span className="grow text-xs">off</span>
      <IconButton
        icon={Power}
        label={`Switch on ${label}`}
        onClick={() => actions.switchOn(parkedIndex).then(refocus)}
      />
      <IconButton
        icon={Trash2}
        label={`Delete ${label}`}
        onClick={() => actions.removeParked(parkedIndex, label).then(refocus)}
      />
    </li>
  );
}
