"use client";
import type { ReactNode } from "react";
import { Dialog } from "@/components/ui/dialog";
import { DescribeBox } from "./describe-box";

export function DescribeDialog({ onClose }: { onClose: () => void }): ReactNode {
  return (
    <Dialog title="Find a recipe" onClose={onClose}>
      <DescribeBox onLeave={onClose} />
    </Dialog>
  );
}
