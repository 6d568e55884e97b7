"use client";
import { Download } from "lucide-react";
import { useCallback, useMemo, useState, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { useSentences } from "@/components/store/sentences";
import { downloadWorkspace } from "@/components/store/this-tab";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field, Input, TextArea } from "@/components/ui/fields";
import { Notice } from "@/components/ui/notice";
import { useSteps } from "@/components/ui/use-steps";
import { listHooks } from "@/lib/claude/settings/entries";
import type { Workspace } from "@/lib/workspace/format";
import { MOST_CHARACTERS_IN_NOTE } from "@/lib/workspace/link";
import { findSecrets } from "@/lib/workspace/secrets";
import { shareInSteps, usualScope, type ShareScope } from "@/lib/workspace/share/scope";
import { LinkBox } from "./link-box";
import { ScopeChoice } from "./scope-choice";
import { SecretWarning } from "./secret-warning";
import { SharedFiles } from "./shared-files";
import { useLostTests } from "./use-lost-tests";

const MOST_CHARACTERS_IN_TITLE = 80;

/** One hook is called by what it does. */
function useUsualTitle(shared: Workspace, scope: ShareScope): string {
  const sentenceOf = useSentences();
  const [hook] = typeof scope === "object" ? listHooks(shared) : [];
  const sentence = hook && sentenceOf(shared, hook).replaceAll("`", "");
  return sentence && sentence.length <= MOST_CHARACTERS_IN_TITLE ? sentence : shared.name;
}

export function ShareDialog({ onClose }: { onClose: () => void }): ReactNode {
  const whole = usePlayground((state) => state.saved);
  const selection = usePlayground((state) => state.selection);
  const firstHook = useMemo(() => listHooks(whole)[0]?.ref, [whole]);
  const [scope, setScope] = useState(() => usualScope(whole));
  const [title, setTitle] = useState("");
  const [note, setNote] = useState("");
  const [accepted, setAccepted] = useState<ShareScope>();

  const { value: inScope } = useSteps(useCallback(() => shareInSteps(whole, scope), [whole, scope]));
  const usualTitle = useUsualTitle(inScope ?? whole, scope);
  const name = title.trim() || usualTitle;
  const shared = useMemo(() => inScope && { ...inScope, name }, [inScope, name]);
  const lostTests = useLostTests(scope === "everything" ? undefined : inScope);
  const secretsInScope = useMemo(() => (inScope ? findSecrets(inScope) : []), [inScope]);
  const secrets = [...findSecrets({ files: {}, "your title or note": name + note }), ...secretsInScope];
  const isHeldBack = secrets.length > 0 && accepted !== scope;

  return (
    <Dialog
      title="Share"
      description="The link holds the hooks and opens on a summary of them. Nothing is uploaded."
      onClose={onClose}
      footer={
        <Button icon={Download} disabled={isHeldBack || !shared} onClick={() => downloadWorkspace(shared)}>
          Download as a file
        </Button>
      }
    >
      <div className="flex flex-col gap-4">
        <div className="flex flex-col gap-1.5">
          {firstHook && (
            <ScopeChoice workspace={whole} selected={selection ?? firstHook} scope={scope} onChange={setScope} />
          )}
          {inScope ? <SharedFiles shared={inScope} whole={whole} /> : <p className="text-muted">Finding the files…</p>}
        </div>
        {lostTests.length > 0 && (
          <Notice tone="warn">
            “{lostTests[0]}”{lostTests.length > 1 && ` and ${lostTests.length - 1} more`} would fail without what stays
            behind. Choose Everything for the reader to get your results.
          </Notice>
        )}
        <div className="flex flex-col gap-2">
          <Field label="Title">
            <Input
              maxLength={MOST_CHARACTERS_IN_TITLE}
              placeholder={usualTitle}
              value={title}
              onChange={({ target }) => setTitle(target.value)}
            />
          </Field>
          <Field label="Note">
            <TextArea
              spellCheck
              maxLength={MOST_CHARACTERS_IN_NOTE}
              className="max-h-28 min-h-12"
              placeholder="Why it is useful, or what to look at"
              value={note}
              onChange={({ target }) => setNote(target.value)}
            />
          </Field>
        </div>
        {secrets.length > 0 && (
          <SecretWarning secrets={secrets} onAccept={isHeldBack ? () => setAccepted(scope) : undefined} />
        )}
        {!isHeldBack && shared && <LinkBox workspace={shared} note={note.trim()} />}
      </div>
    </Dialog>
  );
}
