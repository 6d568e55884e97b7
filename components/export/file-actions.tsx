import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { download } from "@/components/ui/download";
import { baseName } from "@/lib/machine/paths";

export function FileActions({ path, text }: { path: string; text: () => string }): ReactNode {
  const name = baseName(path);
  return (
    <>
      <CopyButton size="sm" variant="ghost" text={text} aria-label={`Copy ${name}`} />
      <Button
        size="sm"
        variant="ghost"
        icon={Download}
        aria-label={`Download ${name}`}
        onClick={() => download(name, text())}
      >
        <span className="max-sm:hidden">Download</span>
      </Button>
    </>
  );
}
