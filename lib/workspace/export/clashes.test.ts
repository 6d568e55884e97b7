import { unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { script, settingsWith } from "@/lib/workspace/testing/workspaces";
import { doubtAbout } from "./clashes";
import { planFor } from "./testing/examples";
import { zipOf } from "./zip";

const doubts = ({ changes, clashes }) => changes.map(({ hook }) => doubtAbout(hook, clashes));
const packed = async (plan, options?) => Object.keys(unzipSync(await zipOf(plan, options)));
const setAside = async (plan, options?) => (await packed(plan, options)).filter((name) => name.endsWith(".new"));

describe.each([
  ["project", "linux"],
  ["user", "linux"],
  ["managed", "linux"],
  ["managed", "macos"],
  ["plugin", "linux"],
  ["skill", "linux"],
])("a %s file (%s) that already runs a script of the same name", (layer, system) => {
  const { merged, scripts } = planFor(layer, { system });
  const again = (theirScripts?) => planFor(layer, { system, existing: merged.text, theirScripts });
  const same = new Map(scripts.map(({ path, text }) => [path, text]));

  it("leaves the hook in doubt until the script and its helpers are compared", () => {
    expect(doubts(again())).toEqual(["not-compared"]);
    expect(doubts(again(new Map([...same].slice(0, 1))))).toEqual(["not-compared"]);
    expect(doubts(again(new Map([[scripts[1].path, "mine"]])))).toEqual(["differs"]);
    expect(doubts(again(same))).toEqual([undefined]);
  });

  it("gets a ZIP that overwrites only that file, unless scripts are to be replaced", async () => {
    expect((await packed(again())).slice(1)).toEqual(Array(3).fill(expect.stringMatching(/\.new$/)));
    expect(await setAside(again(), { replaceScripts: true })).toEqual([]);
    expect(await setAside(again(same))).toEqual([]);
  });
});

it("finds the clash on any event, and none with another script", () => {
  const beside = (name) => planFor("project", { existing: settingsWith([["Stop", undefined, script(name)]]) });
  expect(doubts(beside("guard.sh --strict"))).toEqual(["not-compared"]);
  expect(beside("audit.sh").clashes).toEqual([]);
});
