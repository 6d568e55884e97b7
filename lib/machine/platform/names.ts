export const PLATFORM_NAMES = ["linux", "macos"] as const;
export type PlatformName = (typeof PLATFORM_NAMES)[number];

/** The part of an environment that picks the machine. */
export interface PlatformChoice {
  /** Linux when absent. */
  platform?: PlatformName;
  /** On macOS: Homebrew's bash and GNU tools come first on PATH. */
  homebrew?: boolean;
}

/** What the page needs to know of each platform. The rest, in `platforms.ts`, loads with the machine. */
export const PLATFORM_BASICS: Record<PlatformName, { label: string; home: string; userAgent: RegExp }> = {
  linux: { label: "Linux", home: "/home/user", userAgent: /Linux/ },
  macos: { label: "macOS", home: "/Users/user", userAgent: /Macintosh|iPhone|iPad/ },
};

export function platformLabel({ platform = "linux", homebrew }: PlatformChoice): string {
  return PLATFORM_BASICS[platform].label + (homebrew && platform === "macos" ? " with Homebrew" : "");
}

export function platformOfBrowser(userAgent: string): PlatformName {
  return PLATFORM_NAMES.find((name) => PLATFORM_BASICS[name].userAgent.test(userAgent)) ?? "linux";
}
