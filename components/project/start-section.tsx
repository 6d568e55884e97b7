import type { ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Field, Select } from "@/components/ui/fields";
import { RichText } from "@/components/ui/rich-text";
import { CLAUDE_CODE_VERSION } from "@/lib/claude/protocol/events";
import { isVersion } from "@/lib/claude/versions/order";
import { commandOf, STARTS } from "@/lib/content/stories/starts";
import { CheckedInput } from "./inputs";
import { Section } from "./section";
import { useSetting } from "./use-setting";

const HEADLESS =
  "Nobody can answer a prompt: `ask` is a refusal, `defer` ends the run, and background hooks die at exit.";
const BARE = "`--bare` loads only the hooks in managed settings.";

const versionProblem = (text: string): string | undefined =>
  text.trim() === "" || isVersion(text.trim()) ? undefined : "Write it as claude --version prints it, such as 2.1.100.";

/** How Claude Code is started, and the oldest release that has to work. */
export function StartSection(): ReactNode {
  const change = usePlayground((state) => state.change);
  const [headless] = useSetting("headless");
  const [bare] = useSetting("bare");
  const [allowed = "", saveAllowed] = useSetting("allowedTools");
  const [disallowed = "", saveDisallowed] = useSetting("disallowedTools");
  const [oldest = "", saveOldest] = useSetting("oldestVersion");

  function start(command: string): void {
    const { headless, bare } = STARTS.find((each) => commandOf(each) === command) ?? {};
    change((workspace) => ({ ...workspace, environment: { ...workspace.environment, headless, bare } }));
  }

  return (
    <Section
      title="Claude Code"
      hint={`Runs follow ${CLAUDE_CODE_VERSION}. Problems warns of what your oldest version lacks.`}
    >
      <div className="flex flex-wrap items-start gap-x-3 gap-y-2">
        <Field label="Started as">
          <Select mono value={commandOf({ headless, bare })} onChange={({ target }) => start(target.value)}>
            {STARTS.map((each) => (
              <option key={commandOf(each)}>{commandOf(each)}</option>
            ))}
          </Select>
        </Field>
        <CheckedInput
          label="Oldest version in your team"
          className="grow basis-44"
          placeholder="Such as 2.1.100"
          value={oldest}
          problem={versionProblem}
          onChange={(text) => saveOldest(text.trim() || undefined, "text")}
        />
      </div>
      {(headless || bare) && (
        <p className="text-xs text-muted">
          <RichText text={[headless && HEADLESS, bare && BARE].filter(Boolean).join(" ")} />
        </p>
      )}
      {(headless || allowed || disallowed) && (
        <div className="flex flex-wrap items-start gap-x-3 gap-y-2">
          <CheckedInput
            label="--allowedTools"
            className="grow basis-44"
            placeholder="Try Bash(git *)"
            value={allowed}
            onChange={(text) => saveAllowed(text || undefined, "text")}
          />
          <CheckedInput
            label="--disallowedTools"
            className="grow basis-44"
            placeholder="None"
            value={disallowed}
            onChange={(text) => saveDisallowed(text || undefined, "text")}
          />
        </div>
      )}
    </Section>
  );
}
