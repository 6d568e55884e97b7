import { USER_ID } from "@/lib/machine/guest/files";
import type { Runtime } from "../runtime";

export function createOs(runtime: Runtime): object {
  const { env, platform } = runtime;
  const { home, identity, variables, hasDrives } = platform;
  return {
    EOL: hasDrives ? "\r\n" : "\n",
    devNull: "/dev/null",
    homedir: () => runtime.shown(env.HOME ?? home),
    tmpdir: () => runtime.shown((env.TMPDIR || "/tmp").replace(/(?<=.)\/$/, "")),
    platform: () => identity.system,
    type: () => (hasDrives ? "Windows_NT" : identity.uname.s),
    release: () => identity.uname.r,
    arch: () => identity.processor,
    hostname: () => "playground",
    userInfo: () => ({
      uid: USER_ID,
      gid: USER_ID,
      username: "user",
      homedir: runtime.shown(home),
      shell: variables.SHELL,
    }),
  };
}
