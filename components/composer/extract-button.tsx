import type { ReactNode } from "react";
import { onDemand } from "@/components/ui/on-demand";
import { canExtract } from "@/lib/workspace/extract/command-line";
import type { HookForm } from "./use-hook-form";

// It brings the parsers of Python and JavaScript.
const MoveToScript = onDemand(async () => (await import("./move-to-script")).MoveToScript);

export function ExtractButton({ form }: { form: HookForm }): ReactNode {
  return canExtract(form.workspace, form.entry) && <MoveToScript form={form} />;
}
