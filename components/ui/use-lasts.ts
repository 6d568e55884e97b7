import { useEffect, useState } from "react";

/** True once `holds` has been true for a while, so that a short wait changes nothing on the screen. */
export function useLasts(holds: boolean, milliseconds: number): boolean {
  const [hasLasted, setHasLasted] = useState(false);
  useEffect(() => {
    if (!holds) return;
    const timer = setTimeout(() => setHasLasted(true), milliseconds);
    return () => {
      clearTimeout(timer);
      setHasLasted(false);
    };
  }, [holds, milliseconds]);
  return holds && hasLasted;
}
