import { create } from "zustand";

export interface KeeperNotice {
  tone: "info" | "warn" | "danger";
  text: string;
  actions?: { label: string; run: () => void }[];
}

/** At most one notice on each subject. */
export type Subject = "storage" | "damage" | "link" | "tab";

export const useNotices = create<Partial<Record<Subject, KeeperNotice>>>(() => ({}));

export function notify(subject: Subject, notice: KeeperNotice | undefined): void {
  if (notice || useNotices.getState()[subject]) useNotices.setState({ [subject]: notice });
}
