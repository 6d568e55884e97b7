import { useState } from "react";
import { isCrowdedBy } from "@/components/lifecycle/layout";
import { useSharedLink } from "@/components/store/notices";
import { tryViewOf, usePlayground } from "@/components/store/playground";
import { useSmallScreen } from "@/components/ui/use-small-screen";
import type { ShownHook } from "./use-hooks";

/** In a lower window, a crowded band and a panel leave the script too few lines. */
const CROWDED_REMS = 62;

/** The band folds while a panel, a link's summary or a long waterfall needs its room, unless the user says otherwise. */
export function useFolding(hooks: Map<string, ShownHook[]>): { isFolded: boolean; toggle?: () => void } {
  const isCrowded = isCrowdedBy(Array.from(hooks.values(), ({ length }) => length));
  const isSmall = useSmallScreen(isCrowded ? CROWDED_REMS : undefined);
  const showsPanel = usePlayground(({ showsChecks }) => showsChecks === true);
  const showsSummary = useSharedLink(({ link }) => link !== undefined);
  const showsSession = usePlayground((state) => tryViewOf(state) === "session");
  const [chosen, choose] = useState<boolean>();
  const needsRoom = isSmall && (showsPanel || showsSummary || (showsSession && isCrowded));
  if (!isCrowded && !needsRoom) return { isFolded: false };
  const isFolded = chosen ?? needsRoom;
  return { isFolded, toggle: () => choose(isFolded === needsRoom ? !isFolded : undefined) };
}
