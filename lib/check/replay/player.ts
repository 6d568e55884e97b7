import type { Environment } from "@/lib/claude/environment";
import { textOf } from "@/lib/claude/protocol/json";
import { completePayload } from "@/lib/claude/protocol/payloads";
import type { EventScenario } from "@/lib/claude/scenario";
import { putFile } from "@/lib/claude/session/disk";
import { hooksOn } from "@/lib/claude/session/hosts";
import { simulateEvent } from "@/lib/claude/session/simulate";
import type { Trace } from "@/lib/claude/session/trace";
import type { Setup } from "@/lib/claude/setup";
import type { Machine } from "@/lib/machine/types";
import type { RecordedEvent } from "./recorded";
import { resultOf, type EventResult } from "./result";
import { runFor } from "./run-for";
import { hookFilesOf, sceneOn, type Scene } from "./scene";
import { ConversationsSoFar, transcriptEvents } from "./so-far";

interface Stage {
  machine: Machine;
  scene: Scene;
  branch?: string;
  /** When the last event was, once a hook has kept something. */
  keptAt?: number;
}

const NOT_SHOWN: EventResult = {
  kind: "never-started",
  hooks: [],
  says: "Claude Code refused this input before any hook could start.",
};

/** Plays one session's events on one machine, so that what a hook keeps is there the next time. It carries out no call. */
export class Player {
  private readonly hookFiles: Set<string>;
  private readonly soFar?: ConversationsSoFar;
  private stage?: Stage;

  constructor(
    private readonly setup: Setup,
    private readonly newMachine: (setup: Setup) => Machine,
  ) {
    this.hookFiles = hookFilesOf(setup);
    if (transcriptEvents(setup).length > 0) this.soFar = new ConversationsSoFar();
  }

  async play(event: RecordedEvent): Promise<EventResult> {
    if (event.isContext || event.facts.happened === "invalid") {
      for (const when of ["before", "after"] as const) this.soFar?.add(when, JSON.parse(event.json), event.branch);
      return NOT_SHOWN;
    }
    const result = resultOf(await this.trace(event));
    if (this.soFar && !event.isAlone && result.hooks.length > 0) result.leftState = true;
    if (this.stage && result.leftState) this.stage.keptAt ??= event.facts.at;
    return result;
  }

  async trace(event: RecordedEvent): Promise<Trace> {
    const { scenario, environment } = runFor(event, this.setup.environment);
    if (event.isAlone || !this.stage) this.stage = this.newStage(event, environment);
    else await this.catchUp(this.stage, event);

    const { machine, scene } = this.stage;
    const soFar = event.isAlone ? undefined : this.soFar;
    soFar?.add("before", scenario.payload, event.branch);
    if (soFar) this.putTranscripts(scene, soFar, scenario);
    const trace = await simulateEvent(this.setup, scenario, { ...hooksOn(machine), fs: scene.fs });
    soFar?.add("after", scenario.payload, event.branch);
    scene.clear();
    return trace;
  }

  private putTranscripts({ fs }: Scene, soFar: ConversationsSoFar, { payload }: EventScenario): void {
    const { transcript_path, agent_transcript_path } = completePayload(payload, this.setup.environment);
    putFile(fs, textOf(transcript_path), soFar.textOf());
    if (agent_transcript_path) putFile(fs, textOf(agent_transcript_path), soFar.textOf(textOf(payload.agent_id)));
  }

  private newStage({ branch }: RecordedEvent, changes: Partial<Environment> | undefined): Stage {
    const machine = this.newMachine({ ...this.setup, environment: { ...this.setup.environment, ...changes } });
    return { machine, scene: sceneOn(machine.fs, this.hookFiles), branch };
  }

  /** Moves to the event's branch, and lets the time pass that a hook may compare with what it kept. */
  private async catchUp(stage: Stage, { branch, facts: { at } }: RecordedEvent): Promise<void> {
    const cwd = this.setup.environment.projectDir;
    const run = (...argv: string[]): Promise<unknown> =>
      stage.machine.run({ argv, cwd, env: {}, stdin: "", timeoutSeconds: Infinity });
    if (branch && branch !== stage.branch) {
      await run("git", "checkout", ...(branch === "HEAD" ? ["--detach"] : ["-B", branch]));
      stage.branch = branch;
    }
    if (stage.keptAt && at && at - stage.keptAt >= 1000) {
      await run("sleep", String((at - stage.keptAt) / 1000));
      stage.keptAt = at;
    }
  }
}
