import { own, textOf } from "@/lib/claude/protocol/json";
import { hooksInFile } from "@/lib/claude/settings/entries";
import { hookKey } from "@/lib/claude/settings/hook-ref";
import { baseName } from "@/lib/machine/paths";
import { LINE_WIDTH } from "@/lib/shell/lay-out";
import { parseShell } from "@/lib/shell/parse";
import { everyCommand } from "@/lib/shell/read";
import { canExtract } from "@/lib/workspace/extract/command-line";
import { extractScript } from "@/lib/workspace/extract/extract";
import type { Workspace } from "@/lib/workspace/format";
import type { Draft } from "./draft";
import type { Hook } from "./hook";

/** These are found only in a command line, so moving it to a script would hide them. */
const SEEN_ONLY_INLINE = new Set([
  "backslashes-in-path",
  "later-command-hides-the-exit-code",
  "or-true-hides-the-block",
  "path-not-portable",
  "placeholder-is-never-filled-in",
  "plugin-root-outside-plugin",
  "quotes-keep-the-path-from-expanding",
  "relative-script-path",
  "stderr-redirect-hides-the-reason",
  "unquoted-placeholder",
  "variable-does-not-exist",
]);

const isSeenOnlyInline = ({ rule, file }: Draft, hook: Hook): boolean =>
  SEEN_ONLY_INLINE.has(rule) && file === hook.settings.file;

export const wouldHide = (drafts: Draft[], hook: Hook): boolean => drafts.some((each) => isSeenOnlyInline(each, hook));

const isHardToRead = (command: string): boolean =>
  command.length > LINE_WIDTH || command.includes("\n") || command.includes("'\\''");

const countCommands = (text: string): number => everyCommand(parseShell(text).statements).length;

interface Outcome {
  title: string;
  workspace: Workspace;
}

/**
 * A fix that leaves a command line hard to read moves it to a script. While that would hide another of the hook's
 * problems, those are mended first: they in place, and this one not yet.
 */
export function tidied(outcome: Outcome, draft: Draft, hook: Hook, others: Draft[]): Outcome | undefined {
  const { workspace } = outcome;
  const { file, text } = hook.settings;
  const newText = own(workspace.files, file)?.text;
  if (!hook.commandLine || newText === undefined || newText === text) return outcome;
  const entry = hooksInFile(file, newText).find(({ ref }) => hookKey(ref) === hookKey(hook.ref));
  const [before, after] = [hook.commandLine.text, textOf(entry?.handler.command)];
  const isRewritten = draft.fix?.editsCode === true && after !== before;
  if (!entry || !isRewritten || !isHardToRead(after) || !canExtract(workspace, entry)) return outcome;
  // A long path is no reason to wrap one script in another.
  if (hook.launches.length > 0 && !after.startsWith("bash -c") && countCommands(after) <= 2) return outcome;
  if (wouldHide(others, hook)) {
    const hasGrown = countCommands(after) > countCommands(before);
    const canWait =
      hasGrown &&
      wouldHide(
        others.filter(({ rule, fix }) => fix && rule !== draft.rule),
        hook,
      );
    return isSeenOnlyInline(draft, hook) && !canWait ? outcome : undefined;
  }
  const extracted = extractScript(workspace, entry);
  return { title: `${outcome.title}, in a new ${baseName(extracted.path)}`, workspace: extracted.workspace };
}
