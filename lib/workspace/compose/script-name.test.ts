import { describe, expect, it } from "vitest";
import { listHooks } from "@/lib/claude/settings/entries";
import { EMPTY_WORKSPACE } from "@/lib/workspace/defaults";
import { parkHook } from "@/lib/workspace/edit-hooks";
import { editHook } from "./edit-hook";
import { addIntent, duplicateHook } from "./hooks";
import { INTENTS } from "./intents";
import { starterWorkspace } from "./starter";

const starter = starterWorkspace();
const [{ ref }] = listHooks(starter);
const [rule] = Object.values(starter.rules);
const running = (value, words = "") => ({ rule: { ...rule, conditions: [{ ...rule.conditions[0], value, words }] } });
const names = ({ rules }) => Object.keys(rules).map((path) => path.replace(".claude/hooks/", ""));
const after = (workspace, ...edits) => edits.reduce((now, changes) => editHook(now, ref, changes).workspace, workspace);

describe("a composed script's name", () => {
  it("says what the rule does", () => {
    expect(INTENTS.flatMap((intent) => names(addIntent(EMPTY_WORKSPACE, intent).workspace))).toEqual([
      "block-git-push-force.sh",
      "block-migrations.sh",
      "block-env.sh",
      "ask-unless-docs-example-com.sh",
      "ask-create.sh",
      "allow-npm-test.sh",
      "log-command.sh",
      "run-npx-prettier-ts-tsx.sh",
      "block-password.sh",
      "require-npm-test.sh",
      "notify-on-notification.sh",
      "add-context-on-session-start.sh",
    ]);
  });

  it("follows the rule key by key, and leaves nothing behind", () => {
    const typed = after(starter, running(""), running("k"), running("kill", "80"), running("terraform", "destroy"));
    expect(names(typed)).toEqual(["block-terraform-destroy.sh"]);
    expect(listHooks(typed)[0].handler.command).toMatch(/\/block-terraform-destroy\.sh$/);
    const back = after(typed, { rule });
    expect([back.files, back.tests]).toEqual([starter.files, starter.tests]);
  });

  it("takes a number rather than another script's place", () => {
    const copy = duplicateHook(starter, ref);
    const both = after(editHook(copy.workspace, copy.ref, running("dd")).workspace, running("dd"));
    expect(names(both)).toEqual(["block-dd.sh", "block-dd-2.sh"]);
  });

  it("stays once the user has chosen it, or while another hook runs the script", () => {
    expect(names(after(starter, { name: "mine" }, running("dd")))).toEqual(["mine.sh"]);
    const shared = { ...starter, parkedHooks: parkHook(starter, ref).parkedHooks };
    expect(names(after(shared, running("dd")))).toEqual(["block-rm.sh"]);
  });

  it.each([
    ["guard.sh", "guard.sh"],
    [" Guard.SH ", "Guard.sh"],
    ["guard.py", "guard.sh"],
    ["guard.v2", "guard.v2.sh"],
    ["garde-é", "garde-é.sh"],
    ["../$(x) y", "x-y.sh"],
  ])("typed as %j becomes %s", (name, expected) => {
    expect(names(after(starter, { name }))).toEqual([expected]);
  });
});
