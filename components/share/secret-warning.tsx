import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { Secret } from "@/lib/workspace/secrets";

const SECRETS_LISTED = 6;

export function SecretWarning({ secrets, onAccept }: { secrets: Secret[]; onAccept?: () => void }): ReactNode {
  return (
    <Notice
      tone="warn"
      actions={
        onAccept && (
          <Button size="sm" onClick={onAccept}>
            Share anyway
          </Button>
        )
      }
    >
      <p className="font-medium">This looks like a secret, and anyone with the link could read it.</p>
      <ul className="mt-1 list-disc pl-4">
        {secrets.slice(0, SECRETS_LISTED).map(({ where, kind }, index) => (
          <li key={index}>
            {where}: {kind}
          </li>
        ))}
        {secrets.length > SECRETS_LISTED && <li>and {secrets.length - SECRETS_LISTED} more</li>}
      </ul>
    </Notice>
  );
}
