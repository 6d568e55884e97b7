import { useCallback, type ReactNode } from "react";
import { CopyButton } from "@/components/ui/copy-button";
import { Input } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { LoadFailed } from "@/components/ui/on-demand";
import { useLoaded } from "@/components/ui/use-loaded";
import { INPUT_LIMITS } from "@/lib/claude/input-limits";
import { publicPath } from "@/lib/sandbox/public-path";
import type { Workspace } from "@/lib/workspace/format";
import { encodeLink } from "@/lib/workspace/link";
import { BADGE_FILE, badgeFor } from "@/lib/workspace/share/badge";

/** Chat and mail programs start to cut links at about this length. */
const COMFORTABLE_LENGTH = 8_000;
const OWN_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

export function LinkBox({ workspace, note }: { workspace: Workspace; note: string }): ReactNode {
  const site = location.origin + publicPath("");
  const pack = useCallback(() => encodeLink(workspace, "share", note), [workspace, note]);
  const { value: fragment, failed, retry } = useLoaded(pack);
  const url = fragment && `${site}#${fragment}`;
  const isLocal = OWN_COMPUTER.includes(location.hostname);
  if (failed) return <LoadFailed what="The code that packs a link" retry={retry} />;
  if (url && url.length > INPUT_LIMITS.linkCharacters)
    return <Notice tone="danger">This is too large for a link. Share less, or download it and send the file.</Notice>;
  return (
    <div className="flex flex-col gap-1.5 border-t pt-4">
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
        <CopyButton data-autofocus variant="primary" text={async () => `${site}#${await pack()}`}>
          Copy link
        </CopyButton>
      </div>
      <p className="min-h-4 text-xs text-muted">
        {url && `${url.length.toLocaleString("en")} characters.`}
        {url &&
          url.length > COMFORTABLE_LENGTH &&
          " Some chat and mail programs cut a link this long, so the file is safer."}
        {isLocal && ` It opens for anyone who runs Hookline at ${location.host}.`}
      </p>
      <div className="mt-1.5 flex flex-wrap items-center gap-x-3 gap-y-1">
        <img src={publicPath(BADGE_FILE)} alt="A badge that reads: hooks, Try in Hookline" width={168} height={20} />
        <CopyButton size="sm" variant="ghost" text={async () => badgeFor(site, await pack(), workspace.name)}>
          Copy Markdown badge
        </CopyButton>
        {isLocal && <span className="text-xs text-muted">A README needs Hookline at a public address.</span>}
      </div>
    </div>
  );
}
