import { HOME } from "@/lib/workspace/paths";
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
    userInfo: () => ({ uid: 1000, gid: 1000, username: "user", homedir: HOME, shell: "/bin/bash" }),
  };
}
