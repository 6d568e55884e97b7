import { resolvePath } from "../../paths";
import { joinLines } from "../../programs/lines";
import { Failure, Unreproduced } from "../../programs/options";
import { normalKey, readConfig, writeConfig } from "../config";
import { announce, notARepository, type GitCommand } from "../command";
import { createGitFolder } from "../install";
import { configEntries, globalConfigPath } from "../repository";
import { noteMissingRemote } from "../revisions";

export const config: GitCommand = {
  anywhere: true,
  options: "get get-all l|list global local add unset bool default=",
  run(call, repository) {
    const { fs, process } = call;
    const [name = "", value] = call.requireOperands(call.has("l") ? 0 : 1, 2);
    const key = normalKey(name);
    const path = call.has("global") ? globalConfigPath(process) : repository && `${repository.commonDir}/config`;
    if (!call.has("l") && !/.\../.test(key)) throw new Failure(`key does not contain a section: ${name}`, 1);
    if (call.has("unset") || (value !== undefined && !call.has("get"))) {
      if (!path) throw notARepository();
      const entries = readConfig(fs, path);
      const kept = entries.filter((entry) => entry.key !== key || call.has("add"));
      writeConfig(fs, path, value === undefined ? kept : [...kept, { key, value }]);
      return value === undefined && kept.length === entries.length ? 5 : 0;
    }
    const entries =
      path && call.has("global", "local") ? readConfig(fs, path) : configEntries(process, repository?.commonDir);
    if (call.has("l")) return call.print(joinLines(entries.map((entry) => `${entry.key}=${entry.value}`)));
    const values = [
      ...call.values("default"),
      ...entries.filter((entry) => entry.key === key).map((entry) => entry.value),
    ];
    if (values.length === 0 && repository && key.startsWith("remote.")) noteMissingRemote(repository);
    call.print(
      joinLines(
        (call.has("get-all") ? values : values.slice(-1)).map((text) =>
          call.has("bool") ? String(!/^(false|no|off|0|)$/i.test(text)) : text,
        ),
      ),
    );
    return values.length > 0 ? 0 : 1;
  },
};

export const remote: GitCommand = {
  options: "v|verbose",
  run(call, repository) {
    const [action, name, url] = call.operands;
    const path = `${repository.commonDir}/config`;
    const entries = readConfig(call.fs, path);
    const remotes = entries
      .filter(({ key }) => /^remote\..+\.url$/.test(key))
      .map(({ key, value }) => ({ name: key.slice(7, -4), url: value }));
    if (action === "add" && url)
      return writeConfig(call.fs, path, [...entries, { key: `remote.${name}.url`, value: url }]);
    if (action && action !== "get-url") throw new Unreproduced(`remote ${action}`);
    if (remotes.length === 0) noteMissingRemote(repository);
    if (!action)
      return call.print(
        joinLines(
          remotes.flatMap(({ name, url }) =>
            call.has("v") ? [`${name}\t${url} (fetch)`, `${name}\t${url} (push)`] : name,
          ),
        ),
      );
    const found = remotes.find((other) => other.name === name);
    if (!found) throw new Failure(`No such remote '${name}'`, 2);
    call.print(`${found.url}\n`);
  },
};

export const init: GitCommand = {
  anywhere: true,
  options: "q|quiet b|initial-branch=",
  run(call) {
    const folder = `${resolvePath(call.process.cwd, call.operands[0] ?? ".")}/.git`;
    if (call.fs.stat(folder)) return announce(call, `Reinitialized existing Git repository in ${folder}/\n`);
    const preferred = configEntries(call.process).findLast(({ key }) => key === "init.defaultbranch")?.value;
    createGitFolder(call.fs, folder, call.value("b") ?? preferred ?? "master");
    call.fs.makeDirectory(`${folder}/objects`);
    announce(call, `Initialized empty Git repository in ${folder}/\n`);
    if (!call.has("b") && !preferred)
      announce(call, "hint: Using 'master' as the name for the initial branch.\n", "stderr");
  },
};

export const version: GitCommand = { anywhere: true, run: (call) => call.print("git version 2.39.5\n") };
