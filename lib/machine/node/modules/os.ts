import { USER_ID } from "@/lib/machine/guest/files";
import { platformOf } from "../../platform/platforms";
import type { Runtime } from "../runtime";

export function createOs({ env, guest }: Runtime): object {
  const { home, identity, variables } = platformOf(guest.process.system.setup.environment);
  return {
    EOL: "\n",
    devNull: "/dev/null",
    homedir: () => env.HOME ?? home,
    tmpdir: () => (env.TMPDIR || "/tmp").replace(/(?<=.)\/$/, ""),
    platform: () => identity.system,
    type: () => identity.uname.s,
    release: () => identity.uname.r,
    arch: () => identity.processor,
    hostname: () => "playground",
    userInfo: () => ({ uid: USER_ID, gid: USER_ID, username: "user", homedir: home, shell: variables.SHELL }),
  };
}
