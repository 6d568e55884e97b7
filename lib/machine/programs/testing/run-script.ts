import { DEFAULT_ENVIRONMENT } from "@/lib/workspace/defaults";
import { createMachine } from "../../machine";
import { nodeHost } from "../../node-host";

export function runScript(script: string, files = {}, changes = {}) {
  const environment = { ...DEFAULT_ENVIRONMENT, ...changes };
  const request = { argv: ["bash", "-c", script], cwd: environment.projectDir, env: {}, stdin: "", timeoutSeconds: 60 };
  return createMachine({ files, environment }, nodeHost).run(request);
}
