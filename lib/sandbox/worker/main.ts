import { findProblems } from "@/lib/check/problems/find-problems";
import { rememberRealm } from "@/lib/machine/guest/realm";
import { createMachine } from "@/lib/machine/machine";
import type { Machine } from "@/lib/machine/types";
import { simulate } from "@/lib/claude/session/simulate";
import { applyUpdate, type Files } from "../file-updates";
import type { FromWorker, Task, ToWorker } from "../messages";
import { createWorkerHost } from "./host";

function serve(port: MessagePort): void {
  const send: (message: FromWorker) => void = port.postMessage.bind(port);
  const host = createWorkerHost(send);
  const restoreRealm = rememberRealm();
  let files: Files = {};

  /** Tells the page what is running, since a worker that hangs can say nothing more. */
  function announcing(machine: Machine): Machine {
    const run = machine.run.bind(machine);
    machine.run = async (request) => {
      const [, flag, inlineCommand] = request.argv;
      send({ type: "running", command: flag === "-c" && inlineCommand ? inlineCommand : request.argv.join(" ") });
      const result = await run(request);
      send({ type: "running", command: null });
      return result;
    };
    return machine;
  }

  async function perform(task: Task): Promise<void> {
    try {
      const value =
        task.kind === "simulate"
          ? await simulate(task.workspace, task.scenario, announcing(createMachine(task.workspace, host)))
          : findProblems(task.workspace, task.trace);
      send({ type: "done", value, spoiled: host.hasLoadedRuntime() && !restoreRealm() });
    } catch (error) {
      send({ type: "crashed", message: String(error) });
    }
  }

  port.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if (data.type === "asset") return host.deliver(data.name, data.bytes);
    files = applyUpdate(files, data.update);
    void perform({ ...data.task, workspace: { ...data.task.workspace, files } });
  };
  send({ type: "ready" });
}

addEventListener("message", ({ ports: [port] }) => port && serve(port), { once: true });
