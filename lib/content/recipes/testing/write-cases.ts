// Brings the recipes' conformance cases up to date. A changed case loses its recording, so the recorder's --missing plays it again.
import { readFileSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { CASES_FILE, recipeCases, setupOf } from "./recorded-cases";

const recorded = JSON.parse(readFileSync(CASES_FILE, "utf8"));
const cases = recipeCases().map((fresh) => recorded.find((old) => isDeepStrictEqual(setupOf(old), fresh)) ?? fresh);
writeFileSync(CASES_FILE, `${JSON.stringify(cases, null, 1)}\n`);
console.log(`${cases.filter(({ observed }) => !observed).length} of ${cases.length} cases need recording.`);
