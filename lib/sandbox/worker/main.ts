import { rememberRealm } from "@/lib/machine/guest/realm";
import { createMachine } from "@/lib/machine/machine";
import type { MachineSetup } from "@/lib/machine/setup";
import type { Machine } from "@/lib/machine/types";
import { simulate } from "@/lib/claude/session/simulate";
import { applyUpdate, type Files } from "../file-updates";
import type { FromWorker, Task, ToWorker } from "../messages";
import { createWorkerHost } from "./host";
import { read } from "./reading";
import { replayer } from "./replaying";

function serve(port: MessagePort, hasPythonImage?: boolean): void {
  const send: (message: FromWorker) => void = port.postMessage.bind(port);
  const host = createWorkerHost(send, hasPythonImage);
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

  let spoiled = false;
  /** Undoes what scripts have done to the worker's globals. False once that has failed. */
  const tidyUp = (): boolean => !(spoiled ||= host.hasLoadedRuntime() && !restoreRealm());
  const newMachine = (setup: MachineSetup): Machine => announcing(createMachine(setup, host));
  const replay = replayer(newMachine, tidyUp);

  async function answer(task: Task): Promise<unknown> {
    switch (task.kind) {
      case "simulate":
        return simulate(task.workspace, task.scenario, newMachine(task.workspace));
      case "problems":
        return (await host.loadProblems()).findProblems(task.workspace, task.trace, task.tried);
      case "probes":
        return (await host.loadProblems()).probesFor(task.workspace);
      case "replay":
      case "explain":
        return replay(task);
      default:
        return read(task);
    }
  }

  async function perform(task: Task): Promise<void> {
    try {
      const value = await answer(task);
      send({ type: "done", value, spoiled: !tidyUp() });
    } catch (error) {
      send({ type: "crashed", message: String(error) });
    }
  }

  port.onmessage = ({ data }: MessageEvent<ToWorker>) => {
    if (data.type === "asset") return host.deliver(data.name, data.bytes);
    files = applyUpdate(files, data.update);
    if ("workspace" in data.task) data.task.workspace.files = files;
    void perform(data.task);
  };
  send({ type: "ready" });
}

addEventListener("message", ({ data, ports: [port] }) => port && serve(port, data?.hasPythonImage), { once: true });
