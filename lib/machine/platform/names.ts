import type { WindowsChoice } from "./windows-choice";

export const PLATFORM_NAMES = ["linux", "macos", "windows"] as const;
export type PlatformName = (typeof PLATFORM_NAMES)[number];

/** The part of an environment that picks the machine. */
export interface PlatformChoice {
  /** Linux when absent. */
  platform?: PlatformName;
  /** On macOS: Homebrew's bash and GNU tools come first on PATH. */
  homebrew?: boolean;
  windows?: WindowsChoice;
}

export interface PlatformBasics {
  label: string;
  home: string;
  /** Where an administrator keeps Claude Code's managed settings. */
  managedFolder: string;
  /** Files also have names such as `C:\Users`, which only the shell does not use. */
  hasDrives?: true;
  /** No recording stands behind it. */
  isFromDocumentation?: true;
  userAgent: RegExp;
}

export const MANAGED_FOLDER = "/etc/claude-code";

/** What the page needs to know of each platform. The rest, in `platforms.ts`, loads with the machine. */
export const PLATFORM_BASICS: Record<PlatformName, PlatformBasics> = {
  linux: { label: "Linux", home: "/home/user", managedFolder: MANAGED_FOLDER, userAgent: /Linux/ },
  macos: {
    label: "macOS",
    home: "/Users/user",
    managedFolder: "/Library/Application Support/ClaudeCode",
    userAgent: /Macintosh|iPhone|iPad/,
  },
  windows: {
    label: "Windows",
    home: "/c/Users/user",
    managedFolder: "/c/Program Files/ClaudeCode",
    hasDrives: true,
    isFromDocumentation: true,
    userAgent: /Windows/,
  },
};

export function platformLabel({ platform = "linux", homebrew, windows }: PlatformChoice): string {
  if (platform === "windows" && windows?.gitBash === false) return "Windows without Git Bash";
  return PLATFORM_BASICS[platform].label + (homebrew && platform === "macos" ? " with Homebrew" : "");
}

/** The label, and a warning where no recording stands behind a verdict. */
export function sourcedLabel(choice: PlatformChoice): string {
  const { isFromDocumentation } = PLATFORM_BASICS[choice.platform ?? "linux"];
  return platformLabel(choice) + (isFromDocumentation ? ", by its documentation" : "");
}

export function platformOfBrowser(userAgent: string): PlatformName {
  return PLATFORM_NAMES.find((name) => PLATFORM_BASICS[name].userAgent.test(userAgent)) ?? "linux";
}
