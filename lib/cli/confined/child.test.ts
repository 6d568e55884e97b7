import { once } from "node:events";
import { readdirSync } from "node:fs";
import { expect, it } from "vitest";
import { folderWith } from "../testing/folders";
import { spawnConfined } from "./child";

it("has no variables, and may not read, write or start anything", async () => {
  const folder = folderWith({ mine: "text" });
  const child = spawnConfined(`
    const folder = ${JSON.stringify(folder)};
    const attempts = [
      () => require("fs").readFileSync(folder + "/mine"),
      () => require("fs").writeFileSync(folder + "/written", ""),
      () => require("child_process").execFileSync("/bin/sh", ["-c", "touch started"], { cwd: folder }),
      () => new (require("worker_threads").Worker)("", { eval: true }),
    ];
    const codes = attempts.map((attempt) => { try { attempt(); } catch (error) { return error.code; } });
    process.send({ codes, names: Object.keys(process.env) }, () => process.exit());`);
  const [{ codes, names }] = await once(child, "message");
  expect(codes).toEqual(Array(4).fill("ERR_ACCESS_DENIED"));
  // macOS sets one of its own in every process.
  expect(names.filter((name) => !name.startsWith("__CF"))).toEqual([]);
  expect(readdirSync(folder)).toEqual(["mine"]);
});
