import { absolutePath } from "../paths";
import { Guest } from "@/lib/machine/guest/guest";
import { findProgram } from "@/lib/machine/lookup";
import type { Host, Program, Programs } from "@/lib/machine/process";
import { startInterpreter } from "./interpreter";
import { uv } from "./uv";

export async function loadPrograms(host: Host): Promise<Programs> {
  const interpret = await startInterpreter(host);

  const python: Program = (process) => {
    const { argv, cwd, env, system } = process;
    const [name = "python3"] = argv;
    const executable = absolutePath(cwd, findProgram(system.fs, name, cwd, env.PATH) ?? name);
    const guest = new Guest(process);
    return guest.run(() => interpret(guest, { argv, env, executable, pid: guest.pid }));
  };

  return { python, python3: python, uv };
}
