"use client";
import { Search } from "lucide-react";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { IconButton } from "@/components/ui/button";
import { publicPath } from "@/lib/sandbox/public-path";
import { setDescribeOpen } from "./describe-store";
import { ThemeToggle } from "@/components/ui/theme";

const SECTIONS = [
  { path: "", label: "Playground" },
  { path: "recipes/", label: "Recipes" },
  { path: "learn/", label: "Learn" },
  { path: "events/", label: "Events" },
];

/** Plain links throughout: each page starts fresh, and reading pages never prefetch the playground. */
export function SiteHeader({ children }: { children?: ReactNode }): ReactNode {
  const section = usePathname().split("/")[1];
  // The playground has no link to itself, and its lifecycle has its own way to the recipes.
  const isPlayground = children !== undefined;
  const hrefOf = (path: string): string | undefined => (isPlayground && path === "" ? undefined : publicPath(path));
  return (
    <header className="flex shrink-0 flex-wrap items-center border-b bg-surface lg:flex-nowrap">
      <div className="flex h-11 min-w-0 grow items-center gap-1 px-2 sm:px-3">
        <a
          href={hrefOf("")}
          className="flex shrink-0 items-center gap-2 rounded text-base font-semibold tracking-tight sm:mr-3"
        >
          <img src={publicPath("icon.svg")} alt="" width={22} height={22} />
          <span className="max-sm:sr-only">Hookline</span>
        </a>
        <nav aria-label="Site" className="flex grow sm:gap-0.5">
          {SECTIONS.map(({ path, label }) => (
            <a
              key={path}
              href={hrefOf(path)}
              aria-current={path.replace("/", "") === section ? "page" : undefined}
              className="rounded-md px-1.5 py-1 font-medium max-[22rem]:px-1 max-[22rem]:text-xs text-muted hover:text-ink aria-[current]:bg-sunken aria-[current]:text-ink sm:px-2.5"
            >
              {label}
            </a>
          ))}
        </nav>
        {!isPlayground && (
          <>
            <button
              type="button"
              onClick={() => setDescribeOpen(true)}
              className="flex h-7 shrink-0 items-center gap-2 rounded-md border bg-canvas px-2 text-muted hover:border-line-strong max-xl:hidden"
            >
              <Search aria-hidden className="size-3.5" />
              Describe a hook…
              <kbd aria-hidden className="ml-4 font-sans text-[0.6875rem]">
                Ctrl/⌘ K
              </kbd>
            </button>
            <IconButton
              size="md"
              icon={Search}
              label="Describe a hook"
              className="xl:hidden"
              onClick={() => setDescribeOpen(true)}
            />
          </>
        )}
        <ThemeToggle />
      </div>
      {children && (
        <div className="flex h-11 min-w-0 items-center gap-1.5 px-2 max-lg:w-full max-lg:border-t sm:px-3 lg:pl-0">
          {children}
        </div>
      )}
    </header>
  );
}
