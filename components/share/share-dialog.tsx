"use client";
import { Download } from "lucide-react";
import { useCallback, useMemo, useState, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { Dialog } from "@/components/ui/dialog";
import { Checkbox, Input } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { LoadFailed } from "@/components/ui/on-demand";
import { useLoaded } from "@/components/ui/use-loaded";
import { INPUT_LIMITS } from "@/lib/claude/input-limits";
import { encodeLink } from "@/lib/workspace/link";
import { findSecrets, type Secret } from "@/lib/workspace/secrets";
import { downloadWorkspace } from "@/components/store/this-tab";

/** Chat and mail programs start to cut links at about this length. */
const COMFORTABLE_LENGTH = 8_000;
const SECRETS_LISTED = 6;

function SecretWarning({ secrets, onAccept }: { secrets: Secret[]; onAccept?: () => void }): ReactNode {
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

function LinkBox({ pack }: { pack: () => Promise<string> }): ReactNode {
  const { value: url, failed, retry } = useLoaded(pack);
  if (failed) return <LoadFailed what="The code that packs a link" retry={retry} />;
  if (url !== undefined && url.length > INPUT_LIMITS.linkCharacters) {
    return <Notice tone="danger">This workspace is too large for a link. Download it and send the file.</Notice>;
  }
  return (
    <div className="flex flex-col gap-1.5">
      <div className="flex gap-2">
        <Input
          mono
          readOnly
          aria-label="Link"
          className="h-8 grow"
          placeholder="Packing…"
          value={url ?? ""}
          onFocus={(event) => event.target.select()}
        />
        <CopyButton data-autofocus variant="primary" text={pack}>
          Copy link
        </CopyButton>
      </div>
      <p className="min-h-4 text-xs text-muted">
        {url && `${url.length.toLocaleString("en")} characters.`}
        {url &&
          url.length > COMFORTABLE_LENGTH &&
          " Some chat and mail programs cut a link this long, so the file is safer."}
      </p>
    </div>
  );
}

export function ShareDialog({ onClose }: { onClose: () => void }): ReactNode {
  const workspace = usePlayground((state) => state.saved);
  const secrets = useMemo(() => findSecrets(workspace), [workspace]);
  const [accepted, setAccepted] = useState(false);
  const [adds, setAdds] = useState(false);
  const isHeldBack = secrets.length > 0 && !accepted;

  const pack = useCallback(
    () => encodeLink(workspace, adds ? "add" : "open").then((link) => `${location.origin}${location.pathname}#${link}`),
    [workspace, adds],
  );

  return (
    <Dialog
      title="Share"
      description="The link holds the whole workspace: hooks, files, scenarios and tests. Nothing is uploaded."
      onClose={onClose}
      footer={
        <>
          <Checkbox
            className="mr-auto"
            label="Add to the reader's current workspace"
            checked={adds}
            onChange={(event) => setAdds(event.target.checked)}
          />
          <Button icon={Download} disabled={isHeldBack} onClick={() => downloadWorkspace()}>
            Download as a file
          </Button>
        </>
      }
    >
      <div className="flex flex-col gap-3">
        {secrets.length > 0 && (
          <SecretWarning secrets={secrets} onAccept={isHeldBack ? () => setAccepted(true) : undefined} />
        )}
        {!isHeldBack && <LinkBox pack={pack} />}
      </div>
    </Dialog>
  );
}
