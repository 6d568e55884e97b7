import { create } from "zustand";

export const useDescribeOpen = create<boolean>(() => false);

export function setDescribeOpen(open: boolean): void {
  useDescribeOpen.setState(open, true);
}
