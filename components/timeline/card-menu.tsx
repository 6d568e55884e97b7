import { ArrowDown, ArrowRightLeft, ArrowUp, Copy, PowerOff, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { MenuItem, MenuSeparator } from "@/components/ui/open-menu";
import { act, type CardPlace } from "./card-actions";

export function CardMenu({ place, onMove }: { place: CardPlace; onMove: () => void }): ReactNode {
  return (
    <>
      <MenuItem icon={Copy} hint="Ctrl/⌘ D" onSelect={() => act(place, "duplicate")}>
        Duplicate
      </MenuItem>
      <MenuItem icon={ArrowUp} hint="Alt ↑" disabled={place.isFirst} onSelect={() => act(place, "up")}>
        Move up
      </MenuItem>
      <MenuItem icon={ArrowDown} hint="Alt ↓" disabled={place.isLast} onSelect={() => act(place, "down")}>
        Move down
      </MenuItem>
      <MenuItem icon={ArrowRightLeft} hint="Alt ← →" onSelect={onMove}>
        Move to another event…
      </MenuItem>
      <MenuItem icon={PowerOff} onSelect={() => act(place, "switchOff")}>
        Switch off
      </MenuItem>
      <MenuSeparator />
      <MenuItem icon={Trash2} hint="Del" danger onSelect={() => act(place, "remove")}>
        Delete
      </MenuItem>
    </>
  );
}
