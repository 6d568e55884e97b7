import clsx from "clsx";
import { Plus } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Offer } from "@/lib/content/recipes/describe/offer";

interface Props {
  offer: Offer;
  /** For its button. */
  name: string;
  heading: ReactNode;
  best: boolean;
  add: () => Promise<void>;
  onLeave?: () => void;
  children: ReactNode;
}

/** A recipe or a rule that a description could become, with whatever it leaves out. */
export function OfferCard({ offer, name, heading, best, add, onLeave, children }: Props): ReactNode {
  const [state, setState] = useState<"ready" | "adding" | "failed">("ready");

  async function addAndLeave(): Promise<void> {
    setState("adding");
    try {
      await add();
      setState("ready");
      onLeave?.();
    } catch {
      setState("failed");
    }
  }

  return (
    <li className={clsx("flex flex-col gap-1.5 rounded-lg border p-3", best && "border-accent/50")}>
      <div className="flex items-start gap-2">
        <div className="flex min-h-6 min-w-0 grow flex-wrap items-center gap-x-2">{heading}</div>
        <Button
          size="sm"
          variant={best ? "primary" : "secondary"}
          icon={Plus}
          aria-label={`Add: ${name}`}
          data-result={"intent" in offer || undefined}
          disabled={state === "adding"}
          onClick={addAndLeave}
        >
          Add
        </Button>
      </div>
      {children}
      {offer.unused.length > 0 && (
        <Notice tone="warn" className="wrap-anywhere">
          Not used: {offer.unused.map((words) => `“${words}”`).join(", ")}. This does only what is shown above.
        </Notice>
      )}
      {state === "failed" && (
        <Notice tone="danger">It could not be loaded. Check your connection and try again.</Notice>
      )}
    </li>
  );
}
