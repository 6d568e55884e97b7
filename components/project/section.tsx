import { Plus, X } from "lucide-react";
import type { ReactNode, Ref } from "react";
import { Button, IconButton, type ButtonProps } from "@/components/ui/button";
import { RichText } from "@/components/ui/rich-text";
import type { Save } from "./use-setting";

interface SectionProps {
  title: string;
  hint: string;
  action?: ReactNode;
  ref?: Ref<HTMLElement>;
  children?: ReactNode;
}

export function Section({ title, hint, action, ref, children }: SectionProps): ReactNode {
  return (
    <section ref={ref} aria-label={title} className="flex flex-col gap-2.5 px-3 py-2.5">
      <div className="flex items-start gap-3">
        <div className="flex min-h-6 min-w-0 grow flex-wrap items-center gap-x-2">
          <h2 className="font-medium">{title}</h2>
          <p className="text-xs text-muted">
            <RichText text={hint} />
          </p>
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}

export function AddButton({ children = "Add", ...rest }: ButtonProps): ReactNode {
  return (
    <Button size="sm" icon={Plus} {...rest}>
      {children}
    </Button>
  );
}

interface RowsProps<Item> {
  items: Item[];
  nameOf: (item: Item, index: number) => string;
  onChange: Save<Item[]>;
  children: (item: Item, save: Save<Item>, others: Item[]) => ReactNode;
}

/** One line of controls for each item, with a button that removes it. */
export function Rows<Item>({ items, nameOf, onChange, children }: RowsProps<Item>): ReactNode {
  return items.map((item, index) => {
    const name = nameOf(item, index);
    const others = items.toSpliced(index, 1);
    return (
      // The count is in the key so that half-typed text never slides onto the next row.
      <div
        key={`${index}/${items.length}`}
        role="group"
        aria-label={name}
        className="flex items-start gap-1 rounded-lg border bg-canvas py-2 pr-1 pl-2.5"
      >
        <div className="flex min-w-0 grow flex-wrap items-start gap-2">
          {children(
            item,
            (changed, field) => onChange(items.with(index, changed), field && `${index} ${field}`),
            others,
          )}
        </div>
        <IconButton icon={X} label={`Remove ${name}`} className="mt-5.5" onClick={() => onChange(others)} />
      </div>
    );
  });
}
