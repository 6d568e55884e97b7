import { USER_ID } from "@/lib/machine/guest/files";
import { HOME } from "../../paths";
import type { Runtime } from "../runtime";

export function createOs({ env }: Runtime): object {
  return {
    EOL: "\n",
    devNull: "/dev/null",
    homedir: () => env.HOME ?? HOME,
    tmpdir: () => (env.TMPDIR || "/tmp").replace(/(?<=.)\/$/, ""),
    platform: () => "linux",
    type: () => "Linux",
    release: () => "6.1.0",
    arch: () => "x64",
    hostname: () => "playground",
    userInfo: () => ({ uid: USER_ID, gid: USER_ID, username: "user", homedir: HOME, shell: "/bin/bash" }),
  };
}
