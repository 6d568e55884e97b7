import { absolutePath } from "../paths";
import { Guest } from "@/lib/machine/guest/guest";
import { findProgram } from "@/lib/machine/lookup";
import type { Host, Program, Programs } from "@/lib/machine/process";
import { startInterpreter } from "./interpreter";
import { requestedVersion, uv } from "./uv";
import { platformOf } from "../platform/platforms";

const BARE_PYTHON =
  "Many machines have `python3` and no `python`, macOS and a plain Debian or Ubuntu among them. There this exits 127.";

export async function loadPrograms(host: Host): Promise<Programs> {
  const interpret = await startInterpreter(host);

  const python: Program = (process) => {
    const { argv, cwd, env, system } = process;
    const [name = "python3"] = argv;
    const executable = absolutePath(cwd, findProgram(system.fs, name, cwd, env.PATH) ?? name);
    const guest = new Guest(process);
    const { home, identity, versions, hasDrives } = platformOf(system.setup.environment);
    const { s, r, v, m } = identity.uname;
    const facts = { home, system: identity.system, uname: [hasDrives ? "Windows" : s, "playground", r, v, m] };
    const version = env.UV_PYTHON ? requestedVersion(env.UV_PYTHON, versions.python) : versions.python;
    if (name === "python" && !hasDrives && !env.VIRTUAL_ENV && !env.UV) system.caveat({ message: BARE_PYTHON });
    const { pid, parentPid } = guest;
    return guest.run(() => interpret(guest, { argv, env, executable, pid, parentPid, version, ...facts }));
  };

  return { python, python3: python, uv };
}
