import { filesOnPath, isExecutable } from "../../lookup";
import { joinLines } from "../lines";
import { Failure, Unreproduced } from "../options";
import { type Call, utility } from "../utility";
import { platformOf } from "../../platform/platforms";

const HOST_NAME = "playground";

function factsOf({ process }: Call): Record<string, string> {
  return { ...platformOf(process.system.setup.environment).identity.uname, n: HOST_NAME };
}

export const uname = utility(
  {
    options:
      "a|all s|kernel-name n|nodename r|kernel-release v|kernel-version m|machine o|operating-system p|processor",
  },
  (call) => {
    const facts = factsOf(call);
    const asked = [..."snrvmo"].filter((key) => call.has(key, "a")).map((key) => facts[key]);
    call.print(`${asked.join(" ") || (call.has("p") ? facts.p : facts.s)}\n`);
  },
);

export const hostname = utility({ options: "s|short f|fqdn" }, (call) => call.print(`${HOST_NAME}\n`));
export const arch = utility({}, (call) => call.print(`${factsOf(call).m}\n`));
export const whoami = utility({}, (call) => call.print("user\n"));
export const nproc = utility({ options: "all" }, (call) => call.print("4\n"));

export const getconf = utility({}, (call) => {
  if (call.operands[0] !== "_NPROCESSORS_ONLN") throw new Unreproduced(`the setting ${call.operands[0]}`);
  call.print("4\n");
});

export const id = utility({ options: "u|user g|group G|groups n|name r|real" }, (call) =>
  call.print(
    call.has("u", "g", "G")
      ? `${call.has("n") ? "user" : 1000}\n`
      : "uid=1000(user) gid=1000(user) groups=1000(user)\n",
  ),
);

export const tty = utility({ options: "s|silent|quiet" }, (call) => {
  if (!call.has("s")) call.print("not a tty\n");
  return 1;
});

export const tput = utility({ options: "T=", failure: 2 }, (call) => {
  const terminal = call.value("T") ?? call.process.env.TERM;
  if (!terminal) throw new Failure("No value for $TERM and no -T specified");
  const [name = "", colour = "0"] = call.requireOperands(1);
  const answers = {
    cols: "80\n",
    lines: "24\n",
    colors: terminal.includes("256") ? "256\n" : "8\n",
    bel: "\x07",
    bold: "\x1b[1m",
    dim: "\x1b[2m",
    smul: "\x1b[4m",
    sgr0: "\x1b(B\x1b[m",
    setaf: `\x1b[3${colour}m`,
    setab: `\x1b[4${colour}m`,
  };
  const answer = new Map(Object.entries(answers)).get(name);
  if (!answer || !terminal.startsWith("xterm") || Number(colour) > 7)
    throw new Unreproduced(`${call.operands.join(" ")} on ${terminal}`);
  call.print(answer);
});

export const printenv = utility({ options: "0|null", failure: 2 }, (call) => {
  const variables = new Map(Object.entries(call.process.env));
  const lines =
    call.operands.length > 0
      ? call.operands.flatMap((name) => variables.get(name) ?? [])
      : [...variables].map((pair) => pair.join("="));
  call.print(joinLines(lines, call.has("0") ? "\0" : "\n"));
  return lines.length < call.operands.length ? 1 : 0;
});

export const which = utility({ options: "a", unreproduced: "", failure: 2 }, (call) => {
  const { cwd, env, system } = call.process;
  for (const name of call.operands) {
    const paths = (name.includes("/") ? [name] : filesOnPath(call.fs, name, cwd, env.PATH)).filter((path) =>
      isExecutable(call.fs, call.path(path)),
    );
    call.print(joinLines(call.has("a") ? paths : paths.slice(0, 1)));
    if (paths.length > 0) continue;
    system.missing([name]);
    call.status = 1;
  }
  return call.operands.length === 0 ? 1 : call.status;
});
