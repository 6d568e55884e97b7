// Shared by Hookline's hooks: reads a command line as the shell would, and runs none of it.
//
//   runs(text, "rm -rf", tool)   whether the text runs that program with all those words
//   commandsIn(text, tool)       every command in the text: { program, args, input, folder, piped, remote }
//   argumentsOf(command)         its subcommand, flags, operands and option values
//
// A redirection counts as a command of its own, named ">" or "<". What the text does not
// show stays unknown: scripts, aliases, and variables that were set elsewhere.

// Programs that start another. A listed option takes a value; with :text that value is shell
// text, and with :stop nothing is started. OPERAND is a word before the command, and DASHES
// any words up to --. TEXT means that a shell reads the command again, TEXTS that it reads
// each word as a command, and REMOTE that the command runs on another machine.
const WRAPPERS = `
sudo: -u --user -g --group -h --host -p --prompt -C --close-from -D --chdir -R --chroot -r --role -t --type -T --command-timeout -U --other-user -a --auth-type -c --login-class -e:stop --edit:stop -l:stop --list:stop -v:stop --validate:stop -K:stop --remove-timestamp:stop -V:stop --version:stop
env: -u --unset -C --chdir -a --argv0 -P -S:text --split-string:text
command: -v:stop -V:stop
exec: -a
time: -f --format -o --output
timeout: -s --signal -k --kill-after OPERAND
nohup:
nice: -n --adjustment
xargs: -a --arg-file -d --delimiter -E -I -J -L -n --max-args -P --max-procs -R -S -s --max-chars --process-slot-var
npx: -p --package -w --workspace -c:text --call:text
builtin:
noglob:
nocorrect:
stdbuf: -i --input -o --output -e --error
gtimeout: -s --signal -k --kill-after OPERAND
doas: -u -a -C:stop -L:stop
setsid:
ionice: -c --class -n --classdata -p:stop --pid:stop -P:stop --pgid:stop -u:stop --uid:stop
chrt: -T --sched-runtime -P --sched-period -D --sched-deadline -p:stop --pid:stop -m:stop --max:stop OPERAND
taskset: -p:stop --pid:stop OPERAND
flock: -w --wait --timeout -E --conflict-exit-code -c:text --command:text OPERAND
chroot: --userspec --groups OPERAND
watch: -n --interval -q --equexit TEXT
strace: -a -b -e -E --env -I -o --output -O -p --attach -P --trace-path -s --string-limit -S -u --user -U -X
caffeinate: -t -w
unbuffer:
busybox:
direnv exec: OPERAND
bunx: -p --package
npm exec: --package -w --workspace -c:text --call:text
pnpm exec:
pnpm dlx: --package
yarn exec:
yarn dlx: -p --package
uvx: --from --with -p --python
uv run: --with --with-requirements -p --python --project --directory --package --extra --group --env-file
pipx run: --spec --python
poetry run:
pipenv run:
conda run: -n --name -p --prefix --cwd
bundle exec:
devbox run: -c --config
eval: TEXT
su, sg: -s --shell -g --group -c:text --command:text OPERAND
runuser: -s -g -u --user -l -c:text --command:text DASHES
script: -c:text --command:text OPERAND
parallel: -j --jobs -n -N -I -a --joblog --colsep --halt --timeout --delay --retries TEXT
concurrently, hyperfine: -n --names -c -p --prefix -w --warmup -r --runs --prepare:text TEXTS
nodemon: -e --ext -w --watch -x:text --exec:text
watchexec: -e --exts -w --watch -i --ignore TEXT
screen: -S
pkexec, fakeroot, chronic, arch, valgrind, xvfb-run, proxychains, torsocks, run0, chpst, entr, winpty, shx, xcrun: -u --user
cross-env, firejail, prlimit, setpriv, systemd-inhibit, cpulimit: -l --limit --reuid --regid --groups --what --why
gosu, su-exec: OPERAND
sshpass: -p -f -d -P
wsl: -d --distribution -u --user --cd
nix-shell: -p --packages -I -A --run:text --command:text
tmux new, tmux new-session, tmux new-window, tmux send-keys: -s -n -c -t -e -x -y TEXT
fd: -e --extension -t --type -d --max-depth -E --exclude -x:text --exec:text -X:text --exec-batch:text OPERAND OPERAND
unshare, nsenter, ltrace, numactl, systemd-run: -t --target -o -e -N --unit --property --uid
aws-vault exec, chamber exec, nvm exec, rustup run: -d --duration --region OPERAND DASHES
dotenv, asdf exec, pyenv exec, rbenv exec, pdm run, hatch run, pixi run, railway run: -e -f -p -c
dotenvx run, doppler run, op run, infisical run, mise exec, mise x, fnm exec, lerna exec: -e -f --env-file -p -c DASHES
mamba run, micromamba run, uv tool run, bun x: -n --name -p --from --with
nix develop, nix shell: -c:text --command:text OPERAND
python -m, python3 -m, py -m:
git submodule foreach: TEXT
git bisect run:
ssh: -b -c -D -E -e -F -i -J -L -l -m -O -o -p -R -S -W -w OPERAND TEXT REMOTE
docker exec, docker container exec, podman exec, docker compose exec, podman compose exec, docker-compose exec: -e --env --env-file -u --user -w --workdir --index OPERAND REMOTE
docker run, docker container run, podman run, docker compose run, docker-compose run: -e --env --env-file -u --user -w --workdir -v --volume --mount -p --publish --name --network --platform --entrypoint -m --memory --cpus --gpus --pull -l --label -h --hostname --net --add-host --cap-add --device --tmpfs --volumes-from --security-opt --shm-size --restart OPERAND REMOTE
kubectl exec, oc exec, lxc exec, multipass exec: -c --container -n --namespace --context OPERAND DASHES REMOTE
adb shell, heroku run: -a --app TEXT REMOTE
vagrant ssh, gcloud compute ssh, fly ssh console: -a --app --zone --project -c:text -C:text --command:text OPERAND TEXT REMOTE
`;

// How programs read their arguments. A listed option takes a value, and a=b means that a is
// another spelling of b. LONG means that -abc is one option, and not three.
const PROGRAMS = `
others: --force=-f --recursive=-r
rm: --force=-f --recursive=-r -R=-r
chmod, chown, chgrp: --recursive=-R
cp, mv, ln, install: -t --target-directory -S --suffix -m --mode -o -g --force=-f --recursive=-r -R=-r
touch, mkdir, truncate: -r --reference -d --date -t -m --mode -s --size
rsync: -e --rsh --exclude --include --filter -f -n=--dry-run --recursive=-r
tar: -f --file -C --directory --exclude --extract=-x --create=-c --list=-t
zip, unzip: -x -d -P
curl: -o --output -d --data --data-binary --data-raw -F --form -H --header -T --upload-file -X --request -u -A -w
wget: -O --output-document -P --directory-prefix --header --post-file
make: -C -f -n=--dry-run --just-print=--dry-run
sh, bash, zsh, dash, ksh, ash, fish: -o -O --rcfile --init-file
grep, egrep, fgrep: -e --regexp -f --file -A -B -C -m -d -D --context --after-context --before-context --max-count --include --exclude --exclude-dir --recursive=-r -R=-r
rg, ag, ack: -e --regexp -f --file -A -B -C -m -g --glob --iglob -t --type -T --type-not -r --replace --ignore -j -M -E -d --context --after-context --before-context --max-count --max-depth --sort --color
sed, gsed: -e --expression -f --file --in-place=-i
awk, gawk: -F -v -f -i
perl, ruby: -e -E -I -M
python, python3: -c -W -X
node, bun, deno: -e --eval -p --print -r --require
jq, yq: -f --from-file --arg --argjson --indent --inplace=-i
sort: -o --output -k -t
pg_dump: -f --file
diff: -x --exclude -I
patch: -i --input -p -d
gzip, gunzip: -S --stdout=-c --test=-t --list=-l --keep=-k --force=-f --recursive=-r
pytest: -k -m --ignore --ignore-glob --deselect
find: LONG -name -iname -path -ipath -wholename -lname -regex -iregex -type -newer -user -perm -size -mtime -mmin -printf -fprint
go, java, openssl, sqlite3, ffmpeg: LONG
terraform, tofu, terragrunt: SUBCOMMAND LONG -help=--help -h=--help
terraform apply, terraform destroy, terraform plan, tofu apply, tofu destroy, tofu plan, terragrunt destroy: LONG -var -var-file -target -out -help=--help -h=--help --destroy=-destroy --auto-approve=-auto-approve
kubectl: -n --namespace --context --cluster --kubeconfig -f --filename -l --selector -o --output -c --container -h=--help --all-namespaces=-A
helm: -n --namespace --kube-context -f --values --set --version -h=--help
adb: -s -t -H -P
docker, podman: -c -H --host --context --name -e --env --filter --format --force=-f --all=-a
docker compose, docker-compose: -f --file -p --project-name --project-directory --profile --env-file --force=-f
uv, poetry: -C --directory --project --force=-f
npm: -C --prefix -w --workspace --registry --tag --global=-g --force=-f
pnpm, yarn: -C --dir --cwd -F --prefix --workspace --filter --registry --tag --global=-g --force=-f
gh: -R --repo -t --title -b --body -m --message -q --jq --search --notes
git: SUBCOMMAND -C -c --git-dir --work-tree --namespace --config-env
git commit: -m --message -F --file -C -c -t --author --date --fixup --squash --trailer -n=--no-verify --no-verify=--no-verify --short=--dry-run --porcelain=--dry-run --all=-a -h=--help
git push: -o --push-option --repo --receive-pack --exec --recurse-submodules --force=-f --delete=-d -n=--dry-run --mirror=--mirror -h=--help
git subtree: -P --prefix -m --message
git clean: -e --exclude --force=-f -n=--dry-run --dry-run=--dry-run -h=--help
git reset: --hard=--hard -h=--help
git add, git rm, git mv: --force=-f -n=--dry-run --all=-A
git branch: -u --contains --force=-f --delete=-d -D=-d,-f --move=-m -M=-m,-f
git checkout, git switch: -b -B -c -C --create --force-create --orphan --force=-f --track=-t
git restore: -s --source --staged=-S --worktree=-W
git tag, git stash, git merge, git notes: -m --message -F --file --force=-f --delete=-d
git log, git show, git diff, git blame: -S -G -L -n --grep --author --since --until
git grep: -e -f -A -B -C
`;

// PowerShell's commands, and the programs that do the same.
const CMDLETS = `
remove-item, ri, rm, del, erase, rd, rmdir: rm
get-content, gc, cat, type: cat
set-content, add-content, ac, clear-content, out-file, tee-object: tee
copy-item, cpi, copy, cp: cp
move-item, mi, move, mv, rename-item, ren: mv
new-item, ni: touch
select-string, sls: grep
get-childitem, gci, dir, ls, get-item, gi, get-acl: ls
test-path, resolve-path, split-path: test
get-filehash: shasum
set-location, sl, chdir, cd, push-location: cd
write-output, write-host, join-path: echo
invoke-expression, iex: eval
`;

const KEYWORDS = /^(if|then|elif|else|fi|while|until|do|done|esac|coproc|[{}!])$/;
const SHELLS = /^(sh|bash|zsh|dash|ksh|ash|fish|source|\.)$/;
const UNKNOWN = "$unknown";

/** Splits one of the tables above into a map from each name to the words of its row. */
export function rowsOf(table) {
  const rows = new Map();
  for (const line of table.trim().split("\n")) {
    const [names, words = ""] = line.split(/:(?: |$)/);
    for (const name of names.split(", ")) rows.set(name, words.split(" "));
  }
  return rows;
}
const [wrappers, programs, cmdlets] = [WRAPPERS, PROGRAMS, CMDLETS].map(rowsOf);

/** /usr/bin/git and GIT.EXE are both git, and Homebrew's gfind is find. */
function programName(word) {
  const name = word.split(/[/\\]/).pop();
  return name.toLowerCase().replace(/\.(exe|cmd)$|^g(?=(rm|cp|mv|find|xargs|grep|tar)$)/, "");
}

/** python3.12 is python3 too. */
const withoutVersion = (name) => name.replace(/\.\d[^.]*$/, "");

/** PowerShell takes typographic dashes and quotes for plain ones. */
function plainMarks(text) {
  return text
    .replace(/[\u2013\u2014]/g, "-")
    .replace(/[\u2018\u2019]/g, "'")
    .replace(/[\u201c\u201d]/g, '"');
}

/** Words as a PowerShell list. */
const asList = (text) => (text && text.length < 1000 ? text.replace(/\s/g, ",") : UNKNOWN);

/** Remove-Item -Recurse -Force x becomes rm -r -f x. */
function fromPowerShell(words) {
  const twin = cmdlets.get(programName(words[0]));
  if (!twin) return words;
  const [result, last] = [[twin[0]], []];
  for (let at = 1; at < words.length; at++) {
    const option = words[at].toLowerCase().replace(/:\$true$/, "");
    const shortens = (name) => option.length > 1 && name.startsWith(option);
    if (shortens("-recurse") || option === "/s") result.push("-r");
    else if (shortens("-force") || option === "/q") result.push("-f");
    else if (option === "-whatif") result.push("--dry-run");
    else if (option === "-pattern") result.push("-e", words[++at] ?? "");
    else if (option.startsWith("-dest")) last.push(words[++at] ?? "");
    else if (/^-(value|encoding|erroraction|ea|exclude|itemtype|totalcount|tail)$/.test(option)) at++;
    else if (/^-.../.test(option)) result.push(option.replace(/^--?/, "--"));
    // After its path, Set-Content takes the text to write.
    else if (twin[0] !== "tee" || result.slice(1).every((word) => word.startsWith("-")))
      result.push(...words[at].split(",").filter(Boolean));
  }
  if (programName(words[0]) !== "join-path") return [...result, ...last];
  const parts = result.slice(1).filter((word) => !word.startsWith("-"));
  return ["echo", parts.join("/")];
}

/** a{b,c} is two words. Only the first pair of braces is expanded. */
function expandBraces(word) {
  const match = word.length < 1000 && /^([^{\s]*)\{([^{}\s",]*,[^{}\s"]*)\}(\S*)$/.exec(word);
  return match ? match[2].split(",").map((part) => match[1] + part + match[3]) : [word];
}

/** What find would print, as a pattern: find src -name '*.ts' gives src/*.ts. */
export function foundBy(args) {
  const end = args.findIndex((word) => /^(-[a-z]|[(!])/.test(word));
  const starts = args.slice(0, end < 0 ? args.length : end).filter((word) => !word.startsWith("-"));
  const isWanted = (at) => !/^(!|-not)$/.test(args[at - 2]) && !args.slice(at).includes("-prune");
  const names = args.filter((_, at) => /^-i?(name|path)$/.test(args[at - 1]) && isWanted(at));
  return (starts.length ? starts : ["."]).flatMap((start) =>
    (names.length ? names : [UNKNOWN]).map((name) => `${start}/${name}`),
  );
}

/** A wrapper's row, and where its name ends. Options may come first: kubectl -n prod exec. */
function findWrapper(program, args) {
  let [name, at] = [program, 0];
  while (!wrappers.has(name)) {
    if (at >= args.length || name.split(" ").length > 2) return undefined;
    const word = args[at++];
    if (!word.startsWith("-") || word === "-m") name += ` ${word}`;
    else if (programs.get(name)?.includes(word)) at++;
  }
  return { row: wrappers.get(name), at };
}

class Reader {
  commands = [];
  variables = new Map(
    Object.entries({ TMPDIR: "/tmp", "env:TEMP": "/tmp", "env:TMP": "/tmp", HOME: "~", "env:USERPROFILE": "~" }),
  );
  /** Where cd has led, and where it came from. */
  folder = ".";
  lastFolder = ".";
  /** What the last command printed, where its text tells. */
  printed = "";
  remote = false;
  /** These two end an eval that feeds itself. */
  depth = 0;
  textsLeft = 50;

  /** Removes a match from the start of the unread text, and returns it. */
  take(pattern) {
    const match = pattern.exec(this.rest);
    if (match) this.rest = this.rest.slice(match[0].length);
    return match;
  }

  /** Reads another text, such as the one after bash -c, and then carries on with this one. */
  readText(text, powershell = this.powershell, read = () => this.readSubshell()) {
    if (this.depth > 8 || (this.depth > 1 && this.textsLeft-- <= 0)) return;
    const outer = { rest: this.rest, powershell: this.powershell, depth: this.depth };
    Object.assign(this, { rest: powershell ? plainMarks(text) : text, powershell, depth: this.depth + 1 });
    read();
    Object.assign(this, outer);
  }

  /** Reads commands up to a closing bracket, or to the end. A cd among them does not last. */
  readSubshell(inBrackets = false, input = "") {
    const { folder } = this;
    let [words, piped, inCase] = [[], false, false];
    const finish = () => {
      if (words.length > 0) this.run(words.flatMap(expandBraces), input, piped);
      [words, input, piped] = [[], "", false];
    };
    for (this.take(/^([ \t\r]|\\\n)+/); this.rest; this.take(/^([ \t\r]|\\\n)+/)) {
      let match;
      if (this.take(/^#[^\n]*/) || (this.powershell && this.take(/^(`\r?\n|<#[^]*?#>)/))) continue;
      if (!this.powershell && this.take(/^\(\([^()]*\)\)/)) continue;
      if (this.take(/^[<>]\(/)) {
        this.readSubshell(true);
        input = this.printed;
      } else if ((match = this.take(/^(?:\d*|&)(<<<|<<-?|<>|>>|>\||[<>]&?)[ \t]*/))) {
        input = this.readRedirection(match[1]) ?? input;
      } else if (this.take(/^(&&|\|\||[;&\n])/) || (this.powershell && this.take(/^[{}]/))) {
        finish();
      } else if (this.take(/^\|&?\s*/)) {
        finish();
        [input, piped] = [this.printed, true];
      } else if (this.powershell && this.take(/^\(/)) {
        this.printed = "";
        this.readSubshell(true);
        // After a command's name, (...) and @(...) give it a value.
        if (words.at(-1)?.endsWith("@")) words.pop();
        if (words.length > 0) words.push(asList(this.printed));
      } else if (this.take(/^\(/)) {
        // name=(a b) is a list of words, not a command.
        if (words.at(-1)?.endsWith("=")) this.take(/^[^)]*\)/);
        else this.readSubshell(true);
        finish();
      } else if (this.take(/^\)/)) {
        if (inCase) words = [];
        else if (inBrackets) break;
      } else {
        const word = this.readWord();
        if (words.every((each) => KEYWORDS.test(each)) && /^(case|esac)$/.test(word)) inCase = word === "case";
        words.push(word);
      }
    }
    finish();
    this.folder = folder;
  }

  /** Returns the text that a here-document or a here-string feeds to the command. */
  readRedirection(operator) {
    const isQuoted = /^\w*["'\\]/.test(this.rest);
    const word = this.readWord();
    if (operator === "<<<") return word;
    if (!operator.startsWith("<<")) {
      if (word && !(operator.endsWith("&") && /^(\d+|-)$/.test(word))) this.add(operator === "<" ? "<" : ">", [word]);
      return undefined;
    }
    const [line] = this.take(/^(\\\n|[^\n])*/);
    const end = new RegExp(`\n\t*${word.replace(/\W/g, ".")}\r?(?=[\n)]|$)`).exec(this.rest);
    const body = this.rest.slice(0, end?.index);
    this.rest = line + (end ? this.rest.slice(end.index + end[0].length) : "");
    // Under an unquoted tag, $(...) in the body still runs.
    if (!isQuoted) this.readText(body, false, () => this.readQuoted(""));
    return body;
  }

  readWord() {
    let word = "";
    for (;;) {
      let match;
      if (this.powershell && (match = this.take(/^@(["'])\r?\n([^]*?)\n\1@/))) {
        if (match[1] === '"') this.readText(match[2], true, () => this.readQuoted(""));
        word += match[2];
      } else if ((match = this.take(this.powershell ? /^[^ \t\r\n;&|()<>'"$`{}]+/ : /^[^ \t\r\n;&|()<>'"$`\\]+/)))
        word += match[0];
      else if ((match = this.take(/^'([^']*)'?/))) word += match[1];
      else if ((match = this.take(/^\$'((?:\\[^]|[^'\\])*)'?/))) word += unescaped(match[1]);
      else if (this.take(/^\$?"/)) word += this.readQuoted('"');
      else if ((match = this.take(this.powershell ? /^`([^]?)/ : /^\\([^]?)/))) word += match[1].replace("\n", "");
      else if (/^[$`]/.test(this.rest)) {
        const value = this.readExpansion();
        // Without quotes, the shell splits a value into words.
        if (!word && /^[\w./*-][\w ./*-]*$/.test(value)) this.rest = value + this.rest;
        else word += value;
      } else return this.powershell ? word.replaceAll("\\", "/") : word;
    }
  }

  readQuoted(closer) {
    let text = "";
    while (this.rest) {
      const match = this.take(this.powershell ? /^`([^]?)/ : /^\\([$`"\\\n])/) ?? this.take(/^([^"$`\\]+|["\\])/);
      if (match?.[0] === closer) break;
      text += match ? match[1] : this.readExpansion();
    }
    return text;
  }

  /** The value of $name, $(...) or `...`. One that the text does not tell keeps a $ at its start. */
  readExpansion() {
    let match;
    if (this.take(/^\$\(\([^()]*\)\)/)) return UNKNOWN;
    if ((match = this.take(/^\$(env:\w+|\w+)/) ?? this.take(/^\$\{(env:\w+|\w+)(?::?[-?][^}$`]*)?\}/))) {
      // PowerShell writes a $ where it sets a variable too.
      if (this.powershell && /^ *(\+?=|in )/.test(this.rest)) this.variables.delete(match[1]);
      return this.variables.get(match[1]) ?? `$${match[1]}`;
    }
    this.printed = "";
    if (this.take(/^\$\(/)) this.readSubshell(true);
    else if ((match = this.take(/^`((?:\\[^]|[^`\\])*)`?/))) this.readText(match[1].replaceAll("\\`", "`"));
    else return this.take(/^\$/)[0];
    return this.printed.trim() || UNKNOWN;
  }

  add(program, args, piped = false, input = "") {
    this.commands.push({ program, args, input, folder: this.folder, piped, remote: this.remote });
  }

  remember(assignment) {
    const match = /^(\w+)=([^]*)/.exec(assignment);
    if (match) this.variables.set(match[1], match[2].length < 1000 ? match[2] : UNKNOWN);
  }

  /** A loop's variable stands for all its words. */
  rememberEach(name, words) {
    this.remember(`${name}=${words.length === 1 ? words[0] : `{${words.join(",")}}`}`);
  }

  /** PowerShell's variable takes a lone word, or what a command prints. */
  assign(name, words, input, piped) {
    this.run(words, input, piped);
    this.remember(`${name}=${asList(words.length > 1 ? this.printed : words[0])}`);
  }

  /** Notes one command, and whatever it starts. */
  run(words, input, piped) {
    while (words.length > 0) {
      if (this.powershell && words[1] === "=" && /^\$\w+$/.test(words[0]))
        return this.assign(words[0].slice(1), words.slice(2), input, piped);
      const isNamed = words[0] === "function" || (words[0] === "coproc" && words[2] === "{");
      const prefix = this.powershell && /^(return$|\.$|\$[\w:]+\+?=)/.exec(words[0]);
      if (isNamed || (this.powershell && /^\+?=$/.test(words[1]))) words = words.slice(2);
      else if (prefix) words = [words[0].slice(prefix[0].length), ...words.slice(1)].filter(Boolean);
      else if (KEYWORDS.test(words[0]) || /^\w+\+?=/.test(words[0])) this.remember(words.shift());
      else break;
    }
    if (words.length === 0) return;
    this.printed = "";
    if (this.powershell) words = fromPowerShell(words);
    const [program, args] = [programName(words[0]), words.slice(1)];
    const wrapper = findWrapper(withoutVersion(program), args);
    if (wrapper) return this.runWrapper(wrapper.row, program, args, wrapper.at, input, piped);
    this.add(program, args, piped, input);
    this.follow(program, args, input);
  }

  runWrapper(row, program, args, at, input, piped) {
    let operands = row.filter((word) => word === "OPERAND").length;
    let text, placeholder;
    for (; at < args.length && text === undefined; at++) {
      const word = args[at];
      const awaitsDashes = row.includes("DASHES") && args.includes("--", at);
      if (awaitsDashes && word === "--") {
        at++;
        break;
      }
      if (!word.startsWith("-") && operands-- <= 0 && !awaitsDashes) break;
      if (!word.startsWith("-")) continue;
      const options = word.startsWith("--") ? [word.split("=")[0]] : [...word.slice(1)].map((letter) => `-${letter}`);
      for (const [index, option] of options.entries()) {
        if (row.includes(`${option}:stop`)) return this.add(program, args, piped);
        if (!row.includes(option) && !row.includes(`${option}:text`)) continue;
        const value = word.slice(option.length + index).replace(/^=/, "") || args[++at];
        if (option === "-I") placeholder = value;
        if (!row.includes(option)) text = value ?? "";
        break;
      }
    }
    this.add(program, args.slice(0, at), piped);
    let inner = args.slice(at);
    if (program === "xargs") {
      if (inner.length === 0) inner = ["echo"];
      const given = input.match(/\S+/g) ?? [UNKNOWN];
      inner = placeholder ? inner.flatMap((word) => (word === placeholder ? given : word)) : [...inner, ...given];
    }
    const { remote } = this;
    this.remote ||= row.includes("REMOTE");
    if (text !== undefined) this.readText([text, ...inner].join(" "), false);
    else if (row.includes("TEXTS")) for (const word of inner) this.readText(word, false);
    // With no command, ssh, su and sudo -s start a shell.
    else if (inner.length === 0) this.readText(input);
    else if (row.includes("TEXT")) this.readText(inner.join(" "), undefined, () => this.readSubshell(false, input));
    else this.run(inner, input, piped);
    this.remote = remote;
  }

  /** What a command means for the ones after it, and any that it starts in a way of its own. */
  follow(program, args, input) {
    const plain = args.filter((word) => !word.startsWith("-"));
    if (SHELLS.test(program)) {
      const { flags, operands } = argumentsOf({ program, args });
      const readsInput = operands.length === 0 || flags.has("-s") || /^(-|\/dev\/stdin)$/.test(operands[0]);
      if (!flags.has("-n")) this.readText(flags.has("-c") ? (operands[0] ?? "") : readsInput ? input : "", false);
    } else if (/^(pwsh|powershell|cmd)$/.test(program)) {
      const at = args.findIndex((word) => /^(-c|-command|\/+c)$/i.test(word));
      this.readText(at < 0 ? input : args.slice(at + 1).join(" "), true);
    } else if (program === "trap") {
      this.readText(plain[0] ?? "");
    } else if (program === "find") {
      const found = foundBy(args);
      let words;
      for (const word of [...args, ";"]) {
        if (!words) words = /^-(exec|ok)(dir)?$/.test(word) ? [] : undefined;
        else if (word !== ";" && word !== "+") words.push(...(word === "{}" ? found : [word]));
        else {
          this.run(words, "", false);
          words = undefined;
        }
      }
      this.printed = found.join(" ");
    } else if (/^(cd|pushd|popd)$/.test(program)) {
      const goesBack = program === "popd" || args[0] === "-";
      const target = plain[0] ?? "~";
      const next = /^([/~$]|\w:)/.test(target) ? target : `${this.folder}/${target}`;
      [this.folder, this.lastFolder] = [goesBack ? this.lastFolder : next, this.folder];
    } else if (/^(export|local|declare|readonly)$/.test(program)) {
      for (const word of args) this.remember(word);
    } else if (program === "for") {
      this.rememberEach(args[0], args.slice(2));
    } else if (program === "read") {
      this.rememberEach(args.at(-1), input.match(/\S+/g) ?? [UNKNOWN]);
    } else if (program === "echo" || program === "printf") {
      const words = args.slice(/^(-[neE]+|%s(\\n)?)$/.test(args[0]) ? 1 : 0);
      this.printed = words.join(args[0] === "%s\\n" ? "\n" : " ").replaceAll("\\n", "\n");
    } else if (program === "grep" || program === "rg") {
      const { flags, operands } = argumentsOf({ program, args });
      if (flags.has("-l")) this.printed = operands.slice(1).join(" ");
    } else if (program === "tee" || (program === "cat" && plain.length === 0)) this.printed = input;
    else if (program === "which" || program === "ls") this.printed = plain.join(" ");
    else if (program === "git" && args[0] === "ls-files") this.printed = plain.slice(1).join(" ");
    else if (program === "mktemp" && !/(^| )(-p|--tmpdir=|(?<!-d?t )[^-/ ]\S*XXX)/.test(args.join(" ")))
      this.printed = "/tmp/new";
  }
}

/** The escapes of $'...'. */
function unescaped(text) {
  return text.replace(/\\(x[\da-f]{2}|[^])/gi, (_, code) =>
    code.length > 1 ? String.fromCharCode(parseInt(code.slice(1), 16)) : ({ n: "\n", t: "\t" }[code] ?? code),
  );
}

export function commandsIn(text, tool = "Bash") {
  const reader = new Reader();
  reader.readText(text, tool === "PowerShell");
  return reader.commands;
}

/** A flag in its usual spelling. A long one may be cut short, as in --recur. */
function usualFlags(row, flag) {
  const isCutShort = flag.startsWith("--") && flag.length > 3;
  const entry = row.find((each) => each.includes("=") && each.startsWith(isCutShort ? flag : `${flag}=`));
  return entry ? entry.split("=")[1].split(",") : [flag];
}

const rowFor = (name) => programs.get(name) ?? programs.get("others");

/** Sorts a command's words as its program would. `values` holds "--option=value" for each option that has one. */
export function argumentsOf({ program, args }) {
  const found = { subcommand: "", flags: new Set(), operands: [], values: [], row: rowFor(program) };
  let optionsEnded = false;
  for (let at = 0; at < args.length; at++) {
    const word = args[at];
    if (word === "--" && !optionsEnded) {
      optionsEnded = true;
      found.flags.add(word);
    } else if (optionsEnded || !/^-./.test(word)) {
      if (found.subcommand || !found.row.includes("SUBCOMMAND")) found.operands.push(word);
      else Object.assign(found, { subcommand: word, row: rowFor(`${program} ${word}`) });
    } else {
      const isLong = word.startsWith("--") || found.row.includes("LONG");
      const options = isLong ? [word.split("=")[0]] : [.../^-(\w*)/.exec(word)[1]].map((letter) => `-${letter}`);
      for (const [index, option] of options.entries()) {
        for (const flag of usualFlags(found.row, option)) found.flags.add(flag);
        if (!found.row.includes(option) && !(isLong && word.includes("="))) continue;
        const attached = word.slice(option.length + index);
        found.values.push(`${option}=${attached ? attached.replace(/^=/, "") : (args[++at] ?? "")}`);
        break;
      }
    }
  }
  if (found.subcommand === "push" && found.operands.some((word) => word.startsWith("+"))) found.flags.add("-f");
  return found;
}

/** Whether a command only says what it would do. rm has no such option, and on a Mac takes one for a file. */
export function isDryRun({ program }, { flags, operands, values }) {
  if (program === "rm" && flags.has("--help")) return operands.length === 0;
  if (values.includes("--dry-run=none") || values.includes("--dry-run=false")) return false;
  return flags.has("--dry-run") || flags.has("--help") || (program === "kubectl" && operands[0] === "auth");
}

/** Whether a command is this program with all these words, in any order and spelling. a|b means either. */
export function isCommand(command, wanted, tool = "Bash") {
  const written = wanted.trim().split(/\s+/);
  const [names, ...words] = tool === "PowerShell" ? fromPowerShell(written) : written;
  if (!names.split("|").some((name) => [command.program, withoutVersion(command.program)].includes(programName(name))))
    return false;
  const given = argumentsOf(command);
  const { subcommand, flags, operands, values, row } = given;
  if (isDryRun(command, given) && !/ --(dry-run|help)/.test(wanted)) return false;

  const has = (word, index) => {
    if (word === "destroy" && subcommand === "apply" && flags.has("-destroy")) return true;
    // After --, what looks like a flag is an operand.
    if (!word.startsWith("-") || words.slice(0, index).includes("--")) {
      if (subcommand && index === 0) return word === subcommand;
      return word === subcommand || operands.includes(word) || values.some((value) => value.endsWith(`=${word}`));
    }
    if (word.includes("=")) return values.includes(word);
    const isLong = word.startsWith("--") || row.includes("LONG");
    const options = isLong ? [word] : [...word.slice(1)].map((letter) => `-${letter}`);
    return options.flatMap((option) => usualFlags(row, option)).every((flag) => flags.has(flag));
  };
  return words.every((choices, index) => choices.split("|").some((word) => has(word, index)));
}

export function runs(text, wanted, tool = "Bash") {
  return commandsIn(text, tool).some((command) => isCommand(command, wanted, tool));
}
