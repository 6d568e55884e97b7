import clsx from "clsx";
import { ArrowLeft } from "lucide-react";
import type { ReactNode } from "react";
import { publicPath } from "@/lib/sandbox/public-path";
import { SiteHeader } from "./site-header";

interface ReadingPageProps {
  title: ReactNode;
  lead?: ReactNode;
  /** The list that this page belongs to, such as `{ path: "recipes/", label: "Recipes" }`. */
  parent?: { path: string; label: string };
  /** For a page with an editor beside its text. */
  wide?: boolean;
  children: ReactNode;
}

/** The frame of every page but the playground. Link with `<a href={publicPath(…)}>`. */
export function ReadingPage({ title, lead, parent, wide, children }: ReadingPageProps): ReactNode {
  return (
    <>
      <SiteHeader />
      <main className={clsx("mx-auto px-4 pt-8 pb-20 sm:px-6 sm:pt-10", wide ? "max-w-7xl" : "max-w-6xl")}>
        {parent && (
          <a
            href={publicPath(parent.path)}
            className="mb-3 inline-flex min-h-6 items-center gap-1 rounded font-medium text-muted hover:text-ink"
          >
            <ArrowLeft aria-hidden className="size-3.5" />
            {parent.label}
          </a>
        )}
        <h1 className="text-2xl font-semibold tracking-tight text-balance wrap-anywhere sm:text-3xl">{title}</h1>
        {lead && <p className="mt-2 max-w-2xl text-base text-muted">{lead}</p>}
        <div className="mt-8 flex flex-col gap-10">{children}</div>
      </main>
    </>
  );
}

export function Section({ title, id, children }: { title: string; id?: string; children: ReactNode }): ReactNode {
  return (
    <section id={id} className="flex min-w-0 scroll-mt-6 flex-col gap-3">
      <h2 className="text-lg font-semibold tracking-tight">{title}</h2>
      {children}
    </section>
  );
}
