import { create } from "zustand";
import type { Link } from "@/lib/workspace/link";

export interface KeeperNotice {
  tone: "info" | "warn" | "danger";
  text: string;
  actions?: { label: string; run: () => void }[];
}

/** At most one notice on each subject. */
export type Subject = "welcome" | "storage" | "damage" | "recovery" | "link" | "tab" | "disk";

/** In the static page from the start, so that it moves nothing on a first visit. It goes when other work opens. */
const WELCOME: KeeperNotice = {
  tone: "info",
  text: "Build and test Claude Code hooks. Change this one, watch the verdict, then export.",
};

export const useNotices = create<Partial<Record<Subject, KeeperNotice>>>(() => ({ welcome: WELCOME }));

/** The link whose summary is on show, until its reader has chosen what to do with it. */
export const useSharedLink = create<{ link?: Link }>(() => ({}));

export function notify(subject: Subject, notice: KeeperNotice | undefined): void {
  if (notice || useNotices.getState()[subject]) useNotices.setState({ [subject]: notice });
}
