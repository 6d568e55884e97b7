import { useEffect } from "react";
import { usePlayground } from "@/components/store/playground";
import { useHandedTranscripts } from "@/components/store/replay-files";
import { useRun } from "@/components/store/run";
import { players } from "@/lib/sandbox/replay/lane";
import { readers } from "@/lib/sandbox/replay/reader";
import { hasSameHooks } from "./comparison";
import { useHistory } from "./history-store";
import { openTranscripts } from "./open-history";
import { abandonReplay, isAbandoned, startReplay } from "./run-replay";

const PAUSE_MS = { afterEdit: 700, afterPaste: 200 };

/** While the view is open, replays the history whenever it or the hooks have changed. */
export function useReplaying(): void {
  const files = usePlayground(({ saved }) => saved.files);
  const environment = usePlayground(({ saved }) => saved.environment);
  const paused = useRun((state) => state.paused);
  const input = useHistory((state) => state.input);
  const scope = useHistory((state) => state.scope);
  const handed = useHandedTranscripts((state) => state.files);

  useEffect(() => {
    const { workspace } = usePlayground.getState();
    const { trace, running } = useRun.getState();
    // Only a run that has just ended well is safe to repeat, and a replay that is due should not wait for it.
    const mayRehearse = trace && !running && !useHistory.getState().input && !useHandedTranscripts.getState().files;
    void readers.warmUp();
    void players.warmUp(mayRehearse ? { kind: "simulate", workspace, scenario: workspace[workspace.mode] } : undefined);
  }, []);

  useEffect(() => {
    if (!handed) return;
    useHandedTranscripts.setState({ files: undefined });
    void openTranscripts(handed);
  }, [handed]);

  useEffect(() => {
    const { replay } = useHistory.getState();
    if (!input || paused) return undefined;
    if (!replay) return startReplay();
    const isEdited = !hasSameHooks(replay.workspace, usePlayground.getState().saved);
    if (!isEdited && replay.input === input && replay.scope === scope && !isAbandoned()) return undefined;
    abandonReplay();
    const timer = setTimeout(startReplay, isEdited ? PAUSE_MS.afterEdit : PAUSE_MS.afterPaste);
    return () => clearTimeout(timer);
  }, [files, environment, paused, input, scope]);
}
