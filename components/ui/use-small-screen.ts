import { useSyncExternalStore } from "react";

function onResize(notify: () => void): () => void {
  addEventListener("resize", notify);
  return () => removeEventListener("resize", notify);
}

/** Whether this is a phone, or a window of less height. The default is where the `tall:` styles begin. */
export function useSmallScreen(rems = 53): boolean {
  const query = `(width < 64rem) or (height < ${rems}rem)`;
  return useSyncExternalStore(
    onResize,
    () => matchMedia(query).matches,
    () => false,
  );
}
