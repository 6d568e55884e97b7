import type { FileStat } from "../../types";
import { padded } from "../c-format";
import { modeLetters, ownerOf } from "../files/modes";
import { Unreproduced } from "../options";
import { strftime } from "../time/format";
import type { Call } from "../utility";
import type { Adapter } from "./adapter";

const KINDS = {
  file: { name: "Regular File", bits: 0o100000 },
  directory: { name: "Directory", bits: 0o40000 },
  symlink: { name: "Symbolic Link", bits: 0o120000 },
};

/** By the letters that end a directive: `S` asks for text, and `L` and `H` for a part. */
function fieldsOf(call: Call, name: string, found: FileStat): Record<string, string | number> {
  const seconds = Math.floor(found.modifiedMs / 1000);
  const time = strftime(call.value("t") ?? "%b %e %T %Y", found.modifiedMs, call.process.env.TZ);
  const id = found.rootOwned ? 0 : 1000;
  const permissions = found.mode.toString(8);
  return {
    ...{ "%": "%", n: "\n", t: "\t", N: name, SN: name, z: found.size, u: id, g: id },
    ...{ a: seconds, m: seconds, c: seconds, B: seconds, Sa: time, Sm: time, Sc: time, SB: time },
    ...{ p: (KINDS[found.kind].bits | found.mode).toString(8), Lp: permissions, A: permissions },
    ...{ Sp: modeLetters(found), Su: ownerOf(found), Sg: ownerOf(found), HT: KINDS[found.kind].name },
    Y: found.kind === "symlink" ? call.fs.readLink(call.path(name)) : "",
  };
}

export const stat: Adapter = (call) => {
  const format = call.value("f") ?? '%Sp %Su %Sg %z "%Sm" %N';
  if (!call.has("f") && call.process.stdout.kind === "pipe")
    call.process.system.caveat({ message: "Without `-f`, the playground's stat prints fewer columns than Apple's." });
  for (const name of call.requireOperands(1)) {
    call.attempt(call.has("q") ? null : `${name}: stat`, () => {
      const fields = fieldsOf(call, name, call.existing(name, call.has("L")));
      const line = format.replace(
        /%(-?)(\d*)[DOU]?(S?[HL]?[^])/g,
        (token, flags: string, width: string, type: string) => {
          if (!Object.hasOwn(fields, type)) throw new Unreproduced(`the format ${token}`);
          return padded(String(fields[type]), { flags, width: Number(width), type });
        },
      );
      call.print(call.has("n") || line === "" ? line : `${line}\n`);
    });
  }
};
