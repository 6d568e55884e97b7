import { describe, expect, it } from "vitest";
import { starterWorkspace } from "@/lib/workspace/compose/starter";
import { findSecrets } from "./secrets";
import { workspaceOf } from "./testing/workspaces";

const noise = (length) => "a1B2".repeat(length).slice(0, length);

describe("findSecrets", () => {
  it.each([
    [`key=sk-ant-${noise(30)}`, "an API key"],
    [`ghp_${noise(36)}`, "an access token"],
    [`"Authorization": "Bearer ${noise(24)}"`, "a bearer token"],
    [`"DB_PASSWORD": "${noise(12)}"`, "a password or key"],
    [`postgres://app:${noise(8)}@db/app`, "a password in a URL"],
  ])("finds %s", (line, kind) => {
    expect(findSecrets(workspaceOf({ "a.sh": `#!/bin/sh\n${line}\n` }))).toEqual([{ where: "a.sh, line 2", kind }]);
  });

  it("looks beyond the files", () => {
    const workspace = workspaceOf({}, { environment: { variables: { API_TOKEN: noise(20) } } });
    expect(findSecrets(workspace)).toEqual([{ where: "the environment", kind: "a password or key" }]);
  });

  it("passes placeholders and patterns", () => {
    const text = "Bearer $AUDIT_TOKEN\nAPI_KEY=your-key-here\ngrep -E 'sk-[A-Za-z0-9]{20,}|AKIA[0-9A-Z]{16}'";
    expect([...findSecrets(workspaceOf({ "a.sh": text })), ...findSecrets(starterWorkspace())]).toEqual([]);
  });
});
