"use client";
import { Moon, Sun } from "lucide-react";
import { useSyncExternalStore, type ReactNode } from "react";
import { IconButton } from "./button";
import { THEME_KEY } from "./theme-script";

const SYSTEM_DARK = "(prefers-color-scheme: dark)";

function subscribe(notify: () => void): () => void {
  const observer = new MutationObserver(notify);
  const system = matchMedia(SYSTEM_DARK);
  observer.observe(document.documentElement, { attributeFilter: ["data-theme"] });
  system.addEventListener("change", notify);
  return () => {
    observer.disconnect();
    system.removeEventListener("change", notify);
  };
}

function isDark(): boolean {
  const { theme } = document.documentElement.dataset;
  return theme ? theme === "dark" : matchMedia(SYSTEM_DARK).matches;
}

export function useIsDark(): boolean {
  return useSyncExternalStore(subscribe, isDark, () => false);
}

function choose(theme: "light" | "dark"): void {
  document.documentElement.dataset.theme = theme;
  try {
    localStorage.setItem(THEME_KEY, theme);
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
}

export function ThemeToggle(): ReactNode {
  const dark = useIsDark();
  const next = dark ? "light" : "dark";
  return (
    <IconButton size="md" icon={dark ? Sun : Moon} label={`Switch to the ${next} theme`} onClick={() => choose(next)} />
  );
}
