"""Shared by Hookline's hooks: reads a command line as the shell would, and runs none of it.

    runs(text, "rm -rf", tool)   whether the text runs that program with all those words
    commands_in(text, tool)      every command in the text: program, args, folder, piped, remote
    Arguments(program, args)     its subcommand, flags, operands and option values

A redirection counts as a command of its own, named ">" or "<". What the text does not
show stays unknown: scripts, aliases, and variables that were set elsewhere.
"""

import re
from collections import namedtuple

# Programs that start another. A listed option takes a value; with :text that value is shell
# text, and with :stop nothing is started. OPERAND is a word before the command, and DASHES
# any words up to --. TEXT means that a shell reads the command again, TEXTS that it reads
# each word as a command, and REMOTE that the command runs on another machine.
WRAPPERS = """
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
"""

# How programs read their arguments. A listed option takes a value, and a=b means that a is
# another spelling of b. LONG means that -abc is one option, and not three.
PROGRAMS = """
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
"""

# PowerShell's commands, and the programs that do the same.
CMDLETS = """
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
"""

KEYWORDS = "if then elif else fi while until do done esac coproc { } !".split()
SHELLS = "sh bash zsh dash ksh ash fish source .".split()
UNKNOWN = "$unknown"

Command = namedtuple("Command", "program args folder piped remote")


def rows_of(table):
    """Splits one of the tables above into a dict from each name to the words of its row."""
    rows = {}
    for line in table.strip().split("\n"):
        names, _, words = line.partition(":")
        rows.update(dict.fromkeys(names.split(", "), words.split()))
    return rows


wrappers, programs, cmdlets = map(rows_of, (WRAPPERS, PROGRAMS, CMDLETS))


def program_name(word):
    """/usr/bin/git and GIT.EXE are both git, and Homebrew's gfind is find."""
    return re.sub(r"\.(exe|cmd)$|^g(?=(rm|cp|mv|find|xargs|grep|tar)$)", "", re.split(r"[/\\]", word)[-1].lower())


def without_version(name):
    """python3.12 is python3 too."""
    return re.sub(r"\.\d[^.]*$", "", name)


def find_wrapper(program, args):
    """A wrapper's row, and where its name ends. Options may come first: kubectl -n prod exec."""
    name, at = program, 0
    while name not in wrappers and at < len(args) and name.count(" ") < 2:
        word = args[at]
        if not word.startswith("-") or word == "-m":
            name += " " + word
        elif word in programs.get(name, []):
            at += 1
        at += 1
    return wrappers.get(name), at


def letters_of(bundle):
    return ["-" + letter for letter in re.match(r"-(\w*)", bundle)[1]]


# PowerShell takes typographic dashes and quotes for plain ones.
PLAIN_MARKS = str.maketrans("\u2013\u2014\u2018\u2019\u201c\u201d", "--''\"\"")


def as_list(text):
    """Words as a PowerShell list."""
    return re.sub(r"\s", ",", text) if 0 < len(text) < 1000 else UNKNOWN


def from_powershell(words):
    """Remove-Item -Recurse -Force x becomes rm -r -f x."""
    twin = cmdlets.get(program_name(words[0]))
    if not twin:
        return words
    result, last, rest = [twin[0]], [], iter(words[1:])
    for word in rest:
        option = word.lower().removesuffix(":$true")
        if option == "/s" or (len(option) > 1 and "-recurse".startswith(option)):
            result.append("-r")
        elif option == "/q" or (len(option) > 1 and "-force".startswith(option)):
            result.append("-f")
        elif option == "-whatif":
            result.append("--dry-run")
        elif option == "-pattern":
            result += ["-e", next(rest, "")]
        elif option.startswith("-dest"):
            last.append(next(rest, ""))
        elif re.fullmatch("-(value|encoding|erroraction|ea|exclude|itemtype|totalcount|tail)", option):
            next(rest, "")
        elif re.match("-...", option):
            result.append("--" + option.lstrip("-"))
        elif twin[0] != "tee" or all(each.startswith("-") for each in result[1:]):  # Set-Content's text follows its path.
            result += filter(None, word.split(","))
    if program_name(words[0]) == "join-path":
        return ["echo", "/".join(word for word in result[1:] if not word.startswith("-"))]
    return result + last


def expand_braces(word):
    """a{b,c} is two words. Only the first pair of braces is expanded."""
    match = len(word) < 1000 and re.fullmatch(r'([^{\s]*)\{([^{}\s",]*,[^{}\s"]*)\}(\S*)', word)
    return [match[1] + part + match[3] for part in match[2].split(",")] if match else [word]


def found_by(args):
    """What find would print, as a pattern: find src -name '*.ts' gives src/*.ts."""
    end = next((at for at, word in enumerate(args) if re.match("-[a-z]|[(!]", word)), len(args))
    starts = [word for word in args[:end] if not word.startswith("-")]
    names = [
        args[at + 1]
        for at, word in enumerate(args[:-1])
        if word in ("-name", "-iname", "-path", "-ipath") and args[at - 1] not in ("!", "-not") and "-prune" not in args[at:]
    ]
    return [f"{start}/{name}" for start in starts or ["."] for name in names or [UNKNOWN]]


def unescaped(escape):
    """One escape of $'...'."""
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else {"n": "\n", "t": "\t"}.get(code, code)


class Reader:
    def __init__(self):
        self.commands = []
        self.variables = {"TMPDIR": "/tmp", "env:TEMP": "/tmp", "env:TMP": "/tmp", "HOME": "~", "env:USERPROFILE": "~"}
        self.rest, self.powershell, self.remote = "", False, False
        self.folder = self.last_folder = "."  # Where cd has led, and where it came from.
        self.printed = ""  # What the last command printed, where its text tells.
        self.depth, self.texts_left = 0, 50  # These end an eval that feeds itself.

    def take(self, pattern):
        """Removes a match from the start of the unread text, and returns it."""
        match = re.match(pattern, self.rest, re.S | re.A)
        if match:
            self.rest = self.rest[match.end() :]
        return match

    def read_text(self, text, powershell, read=None):
        """Reads another text, such as the one after bash -c, and then carries on with this one."""
        if self.depth > 1:
            self.texts_left -= 1
            if self.depth > 8 or self.texts_left < 0:
                return
        outer = self.rest, self.powershell, self.depth
        self.rest, self.powershell, self.depth = text, powershell, self.depth + 1
        if powershell:
            self.rest = text.translate(PLAIN_MARKS)
        (read or self.read_subshell)()
        self.rest, self.powershell, self.depth = outer

    def read_subshell(self, in_brackets=False, fed=""):
        """Reads commands up to a closing bracket, or to the end. A cd among them does not last."""
        folder = self.folder
        words, piped, in_case = [], False, False

        def finish():
            nonlocal words, fed, piped
            if words:
                self.run([part for word in words for part in expand_braces(word)], fed, piped)
            words, fed, piped = [], "", False

        while self.rest:
            if self.take(r"([ \t\r]|\\\n)+|#[^\n]*") or self.take(r"`\r?\n|<#.*?#>" if self.powershell else r"\(\([^()]*\)\)"):
                continue
            if self.take(r"[<>]\("):
                self.read_subshell(True)
                fed = self.printed
            elif match := self.take(r"(?:\d*|&)(<<<|<<-?|<>|>>|>\||[<>]&?)[ \t]*"):
                fed = self.read_redirection(match[1]) or fed
            elif self.take(r"&&|\|\||[;&\n]") or (self.powershell and self.take("[{}]")):
                finish()
            elif self.take(r"\|&?\s*"):
                finish()
                fed, piped = self.printed, True
            elif self.powershell and self.take(r"\("):
                self.printed = ""
                self.read_subshell(True)
                # After a command's name, (...) and @(...) give it a value.
                if words and words[-1].endswith("@"):
                    words.pop()
                if words:
                    words.append(as_list(self.printed))
            elif self.take(r"\("):
                if words and words[-1].endswith("="):
                    self.take(r"[^)]*\)")  # name=(a b) is a list of words, not a command.
                else:
                    self.read_subshell(True)
                finish()
            elif self.take(r"\)"):
                if in_case:
                    words = []
                elif in_brackets:
                    break
            else:
                word = self.read_word()
                if word in ("case", "esac") and all(each in KEYWORDS for each in words):
                    in_case = word == "case"
                words.append(word)
        finish()
        self.folder = folder

    def read_redirection(self, operator):
        """Returns the text that a here-document or a here-string feeds to the command."""
        is_quoted = re.match(r"""\w*["'\\]""", self.rest)
        word = self.read_word()
        if operator == "<<<":
            return word
        if not operator.startswith("<<"):
            if word and not (operator.endswith("&") and re.fullmatch(r"\d+|-", word)):
                self.add("<" if operator == "<" else ">", [word])
            return None
        line = self.take(r"(\\\n|[^\n])*")[0]
        end = re.search(rf"\n\t*{re.escape(word)}\r?(?=[\n)]|$)", self.rest)
        body = self.rest[: end.start()] if end else self.rest
        self.rest = line + (self.rest[end.end() :] if end else "")
        if not is_quoted:  # Under an unquoted tag, $(...) in the body still runs.
            self.read_text(body, False, lambda: self.read_quoted(None))
        return body

    def read_word(self):
        word = ""
        while True:
            if self.powershell and (match := self.take(r"""@(["'])\r?\n(.*?)\n\1@""")):
                if match[1] == '"':
                    self.read_text(match[2], True, lambda: self.read_quoted(None))
                word += match[2]
            elif match := self.take(r"""[^ \t\r\n;&|()<>'"$`%s]+""" % ("{}" if self.powershell else r"\\")):
                word += match[0]
            elif match := self.take("'([^']*)'?"):
                word += match[1]
            elif match := self.take(r"\$'((?:\\.|[^'\\])*)'?"):
                word += re.sub(r"\\(x[\da-fA-F]{2}|.)", unescaped, match[1])
            elif self.take(r'\$?"'):
                word += self.read_quoted('"')
            elif match := self.take("`(.?)" if self.powershell else r"\\(.?)"):
                word += match[1].replace("\n", "")
            elif self.rest.startswith(("$", "`")):
                value = self.read_expansion()
                if not word and re.fullmatch(r"[\w./*-][\w ./*-]*", value):
                    self.rest = value + self.rest  # Without quotes, the shell splits a value into words.
                else:
                    word += value
            else:
                return word.replace("\\", "/") if self.powershell else word

    def read_quoted(self, closer):
        text = ""
        while self.rest:
            match = self.take("`(.?)" if self.powershell else r'\\([$`"\\\n])') or self.take(r'([^"$`\\]+|["\\])')
            if match and match[0] == closer:
                break
            text += match[1] if match else self.read_expansion()
        return text

    def read_expansion(self):
        """The value of $name, $(...) or `...`. One that the text does not tell keeps a $ at its start."""
        if self.take(r"\$\(\([^()]*\)\)"):
            return UNKNOWN
        if match := self.take(r"\$(env:\w+|\w+)") or self.take(r"\$\{(env:\w+|\w+)(?::?[-?][^}$`]*)?\}"):
            if self.powershell and re.match(r" *(\+?=|in )", self.rest):
                self.variables.pop(match[1], None)  # PowerShell writes a $ where it sets a variable too.
            return self.variables.get(match[1], "$" + match[1])
        self.printed = ""
        if self.take(r"\$\("):
            self.read_subshell(True)
        elif match := self.take(r"`((?:\\.|[^`\\])*)`?"):
            self.read_text(match[1].replace("\\`", "`"), self.powershell)
        else:
            return self.take(r"\$")[0]
        return self.printed.strip() or UNKNOWN

    def add(self, program, args, piped=False):
        self.commands.append(Command(program, args, self.folder, piped, self.remote))

    def remember(self, assignment):
        name, equals, value = assignment.partition("=")
        if equals:
            self.variables[name] = value if len(value) < 1000 else UNKNOWN

    def remember_each(self, name, words):
        """A loop's variable stands for all its words."""
        self.remember(name + "=" + (words[0] if len(words) == 1 else "{%s}" % ",".join(words)))

    def assign(self, name, words, fed, piped):
        """PowerShell's variable takes a lone word, or what a command prints."""
        self.run(words[:], fed, piped)
        self.remember(name + "=" + as_list(self.printed if len(words) > 1 else "".join(words)))

    def run(self, words, fed, piped):
        """Notes one command, and whatever it starts."""
        while words:
            if self.powershell and words[1:2] == ["="] and re.fullmatch(r"\$\w+", words[0]):
                return self.assign(words[0][1:], words[2:], fed, piped)
            is_named = words[0] == "function" or (words[0] == "coproc" and words[2:3] == ["{"])
            if is_named or (self.powershell and words[1:2] in (["="], ["+="])):
                words = words[2:]
            elif self.powershell and (prefix := re.match(r"return$|\.$|\$[\w:]+\+?=", words[0])):
                words = [word for word in (words[0][prefix.end() :], *words[1:]) if word]
            elif words[0] in KEYWORDS or re.match(r"\w+\+?=", words[0]):
                self.remember(words.pop(0))
            else:
                break
        if not words:
            return
        self.printed = ""
        if self.powershell:
            words = from_powershell(words)
        program, args = program_name(words[0]), words[1:]
        row, at = find_wrapper(without_version(program), args)
        if row is not None:
            return self.run_wrapper(row, program, args, at, fed, piped)
        self.add(program, args, piped)
        self.follow(program, args, fed)

    def run_wrapper(self, row, program, args, at, fed, piped):
        operands, text, placeholder = row.count("OPERAND"), None, None
        awaits_dashes = "DASHES" in row and "--" in args[at:]
        while at < len(args) and text is None and (args[at].startswith("-") or operands or awaits_dashes):
            word = args[at]
            at += 1
            if awaits_dashes and word == "--":
                break
            if not word.startswith("-"):
                operands -= 1
                continue
            for index, option in enumerate([word.split("=")[0]] if word.startswith("--") else letters_of(word)):
                if option + ":stop" in row:
                    return self.add(program, args, piped)
                if option in row or option + ":text" in row:
                    value = word[len(option) + index :].removeprefix("=")
                    if not value:
                        value, at = "".join(args[at : at + 1]), at + 1
                    placeholder = value if option == "-I" else placeholder
                    text = None if option in row else value
                    break
        self.add(program, args[:at], piped)
        inner = args[at:]
        if program == "xargs":
            inner, given = inner or ["echo"], fed.split() or [UNKNOWN]
            filled = [part for word in inner for part in (given if word == placeholder else [word])]
            inner = filled if placeholder else inner + given
        remote, self.remote = self.remote, self.remote or "REMOTE" in row
        if text is not None:
            self.read_text(" ".join([text, *inner]), False)
        elif "TEXTS" in row:
            for word in inner:
                self.read_text(word, False)
        elif not inner:  # With no command, ssh, su and sudo -s start a shell.
            self.read_text(fed, self.powershell)
        elif "TEXT" in row:
            self.read_text(" ".join(inner), self.powershell, lambda: self.read_subshell(fed=fed))
        else:
            self.run(inner, fed, piped)
        self.remote = remote

    def follow(self, program, args, fed):
        """What a command means for the ones after it, and any that it starts in a way of its own."""
        plain = [word for word in args if not word.startswith("-")]
        if program in SHELLS:
            given = Arguments(program, args)
            first = "".join(given.operands[:1])
            reads_input = first in ("", "-", "/dev/stdin") or "-s" in given.flags
            if "-n" not in given.flags:
                self.read_text(first if "-c" in given.flags else fed if reads_input else "", False)
        elif program in ("pwsh", "powershell", "cmd"):
            starts = [at + 1 for at, word in enumerate(args) if re.fullmatch("-c|-command|/+c", word.lower())]
            self.read_text(" ".join(args[starts[0] :]) if starts else fed, True)
        elif program == "trap":
            self.read_text("".join(plain[:1]), self.powershell)
        elif program == "find":
            self.follow_find(args)
        elif program in ("cd", "pushd", "popd"):
            target = plain[0] if plain else "~"
            if program == "popd" or args[:1] == ["-"]:
                target = self.last_folder
            elif not re.match(r"[/~$]|\w:", target):
                target = f"{self.folder}/{target}"
            self.folder, self.last_folder = target, self.folder
        elif program in ("export", "local", "declare", "readonly"):
            for word in args:
                self.remember(word)
        elif program == "for" and args:
            self.remember_each(args[0], args[2:])
        elif program == "read" and args:
            self.remember_each(args[-1], fed.split() or [UNKNOWN])
        elif program in ("echo", "printf"):
            words = args[1:] if args and re.fullmatch(r"-[neE]+|%s(\\n)?", args[0]) else args
            self.printed = ("\n" if args[:1] == ["%s\\n"] else " ").join(words).replace("\\n", "\n")
        elif program in ("grep", "rg") and "-l" in (given := Arguments(program, args)).flags:
            self.printed = " ".join(given.operands[1:])
        elif program == "tee" or (program == "cat" and not plain):
            self.printed = fed
        elif program in ("which", "ls"):
            self.printed = " ".join(plain)
        elif program == "git" and args[:1] == ["ls-files"]:
            self.printed = " ".join(plain[1:])
        elif program == "mktemp" and not re.search(r"(^| )(-p|--tmpdir=|(?<!-t )(?<!-dt )[^-/ ]\S*XXX)", " ".join(args)):
            self.printed = "/tmp/new"

    def follow_find(self, args):
        found, words = found_by(args), None
        for word in [*args, ";"]:
            if words is None:
                words = [] if word in ("-exec", "-execdir", "-ok", "-okdir") else None
            elif word in (";", "+"):
                self.run(words, "", False)
                words = None
            else:
                words += found if word == "{}" else [word]
        self.printed = " ".join(found)


def commands_in(text, tool="Bash"):
    reader = Reader()
    reader.read_text(text, tool == "PowerShell")
    return reader.commands


class Arguments:
    """A command's words, sorted as its program would. `values` holds "--option=value" for each option with one."""

    def __init__(self, program, args):
        self.program, self.subcommand, self.flags, self.operands, self.values = program, "", set(), [], []
        self.row = programs.get(program, programs["others"])
        rest = iter(args)
        for word in rest:
            if word == "--" and "--" not in self.flags:
                self.flags.add(word)
            elif "--" not in self.flags and re.match("-.", word):
                self.read_options(word, rest)
            elif self.subcommand or "SUBCOMMAND" not in self.row:
                self.operands.append(word)
            else:
                self.subcommand, self.row = word, programs.get(f"{program} {word}", programs["others"])
        if self.subcommand == "push" and any(word.startswith("+") for word in self.operands):
            self.flags.add("-f")

    def is_long(self, word):
        return word.startswith("--") or "LONG" in self.row

    def options_in(self, word):
        return [word.split("=")[0]] if self.is_long(word) else letters_of(word)

    def usual_flags(self, flag):
        """A flag in its usual spelling. A long one may be cut short, as in --recur."""
        start = flag if flag.startswith("--") and len(flag) > 3 else flag + "="
        spellings = [entry.split("=")[1] for entry in self.row if "=" in entry and entry.startswith(start)]
        return spellings[0].split(",") if spellings else [flag]

    def read_options(self, word, rest):
        for index, option in enumerate(self.options_in(word)):
            self.flags.update(self.usual_flags(option))
            if option in self.row or (self.is_long(word) and "=" in word):
                attached = word[len(option) + index :]
                self.values.append(option + "=" + (attached.removeprefix("=") if attached else next(rest, "")))
                return

    def is_dry_run(self):
        """Whether it only says what it would do. rm has no such option, and on a Mac takes one for a file."""
        if self.program == "rm" and "--help" in self.flags:
            return not self.operands
        if "--dry-run=none" in self.values or "--dry-run=false" in self.values:
            return False
        only_asks = self.program == "kubectl" and self.operands[:1] == ["auth"]
        return only_asks or "--dry-run" in self.flags or "--help" in self.flags

    def has(self, word, earlier):
        if word == "destroy" and self.subcommand == "apply" and "-destroy" in self.flags:
            return True
        if "--" in earlier:  # After it, what looks like a flag is an operand.
            return word in self.operands
        if word.startswith("-") and "=" in word:
            return word in self.values
        if word.startswith("-"):
            return all(flag in self.flags for option in self.options_in(word) for flag in self.usual_flags(option))
        if self.subcommand and not earlier:
            return word == self.subcommand
        return word in (self.subcommand, *self.operands) or any(value.endswith("=" + word) for value in self.values)


def is_command(command, wanted, tool="Bash"):
    """Whether a command is this program with all these words, in any order and spelling. a|b means either."""
    names, *words = from_powershell(wanted.split()) if tool == "PowerShell" else wanted.split()
    if {command.program, without_version(command.program)}.isdisjoint(map(program_name, names.split("|"))):
        return False
    given = Arguments(command.program, command.args)
    if given.is_dry_run() and not re.search(" --(dry-run|help)", wanted):
        return False
    return all(any(given.has(word, words[:at]) for word in choices.split("|")) for at, choices in enumerate(words))


def runs(text, wanted, tool="Bash"):
    return any(is_command(command, wanted, tool) for command in commands_in(text, tool))
