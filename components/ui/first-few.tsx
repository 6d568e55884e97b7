import { useState, type ReactNode } from "react";
import { Button } from "./button";

/** The start of a long list, and a button for more of it: drawing hundreds of rows at once would stall the page. */
export function useFirstFew<Item>(items: Item[], step = 30): [Item[], ReactNode] {
  const [count, setCount] = useState(step);
  const hidden = items.length - count;
  const more = hidden > 0 && (
    <Button size="sm" variant="ghost" onClick={() => setCount(count + step)}>
      Show more ({hidden.toLocaleString("en")} left)
    </Button>
  );
  return [items.slice(0, count), more];
}
