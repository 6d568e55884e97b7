# Shared by Hookline's hooks: reads a command line as the shell would, and runs none of it.
# It needs bash 3.2 or later, and no other program.
#
#   runs TEXT rm -rf           whether the text runs that program with all those words
#   each_command TEXT CHECK    calls CHECK PROGRAM ARGS... for every command in the text,
#                              with $folder, $piped and $remote set
#   read_arguments PROGRAM ARGS...   sets $subcommand, $flags, $operands and $values
#   use_shell_of PAYLOAD       reads texts as PowerShell if that is the payload's tool
#
# A redirection counts as a command of its own, named ">" or "<". What the text does not
# show stays unknown: scripts, aliases, and variables that were set elsewhere.

# Programs that start another. A listed option takes a value; with :text that value is shell
# text, and with :stop nothing is started. OPERAND is a word before the command, and DASHES
# any words up to --. TEXT means that a shell reads the command again, TEXTS that it reads
# each word as a command, and REMOTE that the command runs on another machine.
WRAPPERS='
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
'

# How programs read their arguments. A listed option takes a value, and a=b means that a is
# another spelling of b. LONG means that -abc is one option, and not three.
PROGRAMS='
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
'

# PowerShell's commands, and the programs that do the same.
CMDLETS='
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
'

UNKNOWN='$unknown' NL=$'\n' BLANK=$' \t\r' _powershell=

use_shell_of() {
  local pattern='"tool_name": *"PowerShell"'
  if [[ $1 =~ $pattern ]]; then _powershell=1; fi
}

# row_of TABLE NAME: sets $row to the name's words, with a space at each end.
row_of() {
  local pattern="($NL|, )$2(, [^:$NL]*)?:([^$NL]*)"
  [[ $2 != *[![:alnum:]\ _-]* && $1 =~ $pattern ]] && row="${BASH_REMATCH[3]} "
}

# Sets $lower. Bash 3.2 has no ${name,,}.
_lower() {
  local capitals=ABCDEFGHIJKLMNOPQRSTUVWXYZ small=abcdefghijklmnopqrstuvwxyz before pattern
  lower=$1 pattern="[$capitals]"
  while [[ $lower =~ $pattern ]]; do
    before=${capitals%"${BASH_REMATCH[0]}"*}
    lower=${lower//${BASH_REMATCH[0]}/${small:${#before}:1}}
  done
}

# Sets $name: /usr/bin/git and GIT.EXE are both git, and Homebrew's gfind is find.
_program_name() {
  name=${1:0:300} name=${name##*[/\\]}
  case $name in
    *[[:upper:].]*) local lower && _lower "$name" && name=${lower%.exe} name=${name%.cmd} ;;
    grm | gcp | gmv | gfind | gxargs | ggrep | gtar) name=${name#g} ;;
  esac
}

# Sets $words: Remove-Item -Recurse -Force x becomes rm -r -f x.
_from_powershell() {
  local name row lower option list last=() has_path=
  words=("$@")
  _program_name "$1"
  row_of "$CMDLETS" "$name" || return 0
  words=("${row// /}")
  while shift && (($#)); do
    _lower "$1"
    option=${lower%':$true'}
    if [[ $option == /s || ($option == -?* && '-recurse' == "$option"*) ]]; then option=-r; fi
    if [[ $option == /q || ($option == -?* && '-force' == "$option"*) ]]; then option=-f; fi
    case $option in
      -r | -f) words+=("$option") ;;
      -whatif) words+=(--dry-run) ;;
      -pattern) shift && words+=(-e "$1") ;;
      -dest*) shift && last+=("$1") ;;
      -value | -encoding | -erroraction | -ea | -exclude | -itemtype | -totalcount | -tail) shift ;;
      -???*) option=${option#-} && words+=("--${option#-}") ;;
      *)
        # After its path, Set-Content takes the text to write.
        [[ ${words[0]} == tee && $has_path ]] && continue
        list=$1, has_path=1
        while [[ $list ]]; do
          [[ $list == ,* ]] || words+=("${list%%,*}")
          list=${list#*,}
        done
        ;;
    esac
  done
  words+=("${last[@]}")
  if [[ $name == join-path ]]; then
    list=
    for option in "${words[@]:1}"; do [[ $option == -* ]] || list+=/$option; done
    words=(echo "${list#/}")
  fi
}

# Sets $found to what find would print, as patterns: find src -name '*.ts' gives src/*.ts.
found_by() {
  local starts=() names=() previous start name
  while (($#)) && [[ $1 != -[[:lower:]]* && $1 != [\(!]* ]]; do
    [[ $1 == -* ]] || starts+=("$1")
    shift
  done
  while (($#)); do
    [[ $1 == -prune ]] && names=()
    [[ $1 =~ ^-i?(name|path)$ && $previous != '!' && $previous != -not ]] && names+=("$2")
    previous=$1
    shift
  done
  found=()
  for start in "${starts[@]:-.}"; do
    for name in "${names[@]:-$UNKNOWN}"; do found+=("$start/$name"); done
  done
}

# --- From text to words. $_rest is the unread text. ---

# Removes a match of a regular expression from the start of the unread text.
_take() {
  local pattern="^$1"
  [[ $_rest =~ $pattern ]] && _rest=${_rest:${#BASH_REMATCH[0]}}
}

# PowerShell takes typographic dashes and quotes for plain ones.
_plain_marks() {
  local single=\' double=\"
  _rest=${_rest//$'\xe2\x80\x93'/-} _rest=${_rest//$'\xe2\x80\x94'/-}
  _rest=${_rest//$'\xe2\x80\x98'/$single} _rest=${_rest//$'\xe2\x80\x99'/$single}
  _rest=${_rest//$'\xe2\x80\x9c'/$double} _rest=${_rest//$'\xe2\x80\x9d'/$double}
}

# _read_text TEXT POWERSHELL [INPUT]: reads another text, such as the one after bash -c.
_read_text() {
  local _rest=$1 _powershell=$2 _depth=$((_depth + 1))
  [[ -z $_powershell ]] || _plain_marks
  # The limits end an eval that feeds itself.
  if ((_depth <= 2 || (_depth <= 9 && _texts_left-- > 0))); then _read_subshell '' "$3"; fi
}

# Reads commands up to a closing bracket if $1 is set, or else to the end. A cd among them does not last.
_read_subshell() {
  local folder=$folder _words=() _word _fed=$2 piped= _in_case= _plain='^([[:alnum:]_./:=+-]+( +|$))+'
  while [[ $_rest ]]; do
    case ${_rest:0:3} in
      [$BLANK]*) _rest=${_rest:1} ;;
      '\'"$NL"*) _rest=${_rest:2} ;;
      '#'*) _take "[^$NL]*" ;;
      [\<\>]'('*) _rest=${_rest:2} && _read_subshell ')' && _fed=$_printed ;;
      '<#'*) if [[ $_powershell ]]; then _rest=${_rest:2} _rest=${_rest#*'#>'}; else _read_redirection; fi ;;
      [\<\>]* | [0-9\&]'>'* | [0-9]'<'*) _read_redirection ;;
      '&&'* | '||'*) _rest=${_rest:2} && _finish ;;
      [\;\&$NL]*) _rest=${_rest:1} && _finish ;;
      '|'*) _take '[|]&?[[:space:]]*' && _finish && _fed=$_printed piped=1 ;;
      '('*) _read_brackets ;;
      ')'*)
        _rest=${_rest:1}
        if [[ $_in_case ]]; then _words=(); elif [[ $1 ]]; then break; fi
        ;;
      *)
        # Most words mean what they say, and are taken together.
        if [[ $_rest =~ $_plain && $BASH_REMATCH != *case* && $BASH_REMATCH != *esac* ]]; then
          _words+=($BASH_REMATCH) _rest=${_rest:${#BASH_REMATCH}}
        elif [[ $_powershell ]] && _take '[{}]'; then
          _finish
        elif [[ -z $_powershell ]] || ! _take "\`[$BLANK]?$NL"; then
          _read_word
          _add_word
        fi
        ;;
    esac
  done
  _finish
}

# Writes $_printed as a PowerShell list.
_list_printed() {
  ((${#_printed} && ${#_printed} < 1000)) || _printed=$UNKNOWN
  _printed=${_printed//[$BLANK$NL]/,}
}

_read_brackets() {
  if [[ $_powershell ]]; then
    _rest=${_rest:1} _printed= && _read_subshell ')'
    # After a command's name, (...) and @(...) give it a value.
    [[ ${_words[*]} == *@ ]] && _words=("${_words[@]:0:${#_words[@]}-1}")
    if ((${#_words[@]})); then _list_printed && _words+=("$_printed"); fi
  elif ! _take '[(][(][^()]*[)][)]'; then
    _rest=${_rest:1}
    # name=(a b) is a list of words, not a command.
    if [[ ${_words[*]} == *= ]]; then _take '[^)]*[)]'; else _read_subshell ')'; fi
    _finish
  fi
}

_add_word() {
  local braces='^([^{[:space:]]*)[{]([^{}[:space:]",]*,[^{}[:space:]"]*)[}]([^[:space:]]*)$' list
  if [[ $_word == case || $_word == esac ]] && { ((${#_words[@]} == 0)) || _is_keyword "${_words[0]}"; }; then
    _in_case=${_word#esac}
  fi
  if [[ $_word != *'{'* || ${#_word} -ge 1000 || ! $_word =~ $braces ]]; then
    _words+=("$_word")
    return
  fi
  # a{b,c} is two words. Only the first pair of braces is expanded.
  list=${BASH_REMATCH[2]},
  while [[ $list ]]; do
    _words+=("${BASH_REMATCH[1]}${list%%,*}${BASH_REMATCH[3]}")
    list=${list#*,}
  done
}

_finish() {
  if ((${#_words[@]})); then _run "${_words[@]}"; fi
  _words=() _fed= piped=
}

# A here-document or a here-string sets $_fed, the text that the command is fed.
_read_redirection() {
  local operator line end quoted='^[[:alnum:]_]*["'\''\\]' is_quoted=
  _take "[0-9&]?(<<<|<<-?|<>|>>|>[|]|[<>]&?)[$BLANK]*"
  operator=${BASH_REMATCH[1]}
  [[ $_rest =~ $quoted ]] && is_quoted=1
  _read_word
  case $operator in
    '<<<') _fed=$_word ;;
    '<<'*)
      _take "([\\\\]$NL|[^$NL])*"
      line=${BASH_REMATCH[0]} _fed=$_rest$NL _rest=
      end="$NL"$'\t*'"${_word//[![:alnum:]_]/.}"$'\r?'"([)$NL].*)"
      if [[ $_fed =~ $end ]]; then
        _rest=${BASH_REMATCH[1]} _fed=${_fed:0:${#_fed}-${#BASH_REMATCH[0]}}
      fi
      _rest=$line$_rest
      # Under an unquoted tag, $(...) in the body still runs.
      [[ $is_quoted ]] || _read_body "$_fed"
      ;;
    '<') [[ -z $_word ]] || piped= "$_check" '<' "$_word" ;;
    *) [[ -z $_word || ($operator == *'&' && $_word != *[!0-9-]*) ]] || piped= "$_check" '>' "$_word" ;;
  esac
}

_read_body() {
  local _rest=$1 _word
  while [[ $_rest == *'$('* || $_rest == *'`'* ]]; do _read_quoted; done
}

# Sets $_word.
_read_word() {
  local plain="[^$BLANK$NL;&|()<>'\"\$\`\\\\]+" _value splits='^[[:alnum:]_./*-][[:alnum:]_ ./*-]*$'
  [[ $_powershell ]] && plain="[^$BLANK$NL;&|()<>'\"\$\`{}]+"
  _word=
  if [[ $_powershell && $_rest == @[\'\"]* ]]; then
    _word=${_rest%%"$NL${_rest:1:1}@"*}
    [[ $_word == @\'* ]] || _read_body "$_word"
    _rest=${_rest:${#_word}+3} _word=${_word:3}
  fi
  while :; do
    _take "$plain" && _word+=${BASH_REMATCH[0]}
    case $_powershell:${_rest:0:2} in
      :\\* | 1:\`*)
        [[ ${_rest:1:1} == "$NL" ]] || _word+=${_rest:1:1}
        _rest=${_rest:2}
        ;;
      :\'* | 1:\'*) _take "'([^']*)'?" && _word+=${BASH_REMATCH[1]} ;;
      :\"* | 1:\"* | :\$\") _take '[$]?"' && _read_quoted ;;
      :\$\') _take "[\$]'(([\\\\].|[^'\\\\])*)'?" && printf -v _value %b "${BASH_REMATCH[1]}" && _word+=$_value ;;
      :[\$\`]* | 1:\$*)
        _read_expansion
        # Without quotes, the shell splits a value into words.
        if [[ -z $_word && $_value =~ $splits ]]; then _rest=$_value$_rest; else _word+=$_value; fi
        ;;
      *) break ;;
    esac
  done
  if [[ $_powershell ]]; then _word=${_word//\\//}; fi
}

# Adds the text up to a closing double quote to $_word.
_read_quoted() {
  local _value escape='[\\]([$`"\\'"$NL])"
  [[ $_powershell ]] && escape='`(.?)'
  while [[ $_rest ]]; do
    if _take '([^"$`\\]+)' || _take "$escape" || _take '([\\])'; then
      _word+=${BASH_REMATCH[1]}
    elif _take '"'; then
      return
    else
      _read_expansion
      _word+=$_value
    fi
  done
}

# Sets $_value for $name, $(...) or `...`. One that the text does not tell keeps a $ at its start.
_read_expansion() {
  # PowerShell writes a $ where it sets a variable too.
  local pattern is_set='^ *([+]?=|in )'
  if _take '[$](env:[[:alnum:]_]+|[[:alnum:]_]+)' || _take '[$][{](env:[[:alnum:]_]+|[[:alnum:]_]+)(:?[-?][^}$`]*)?[}]'; then
    _value=\$${BASH_REMATCH[1]} pattern="$NL${BASH_REMATCH[1]}=([^$NL]*)"
    if [[ $_powershell && $_rest =~ $is_set ]]; then
      _remember "${_value#?}=$_value"
    elif [[ $_variables =~ $pattern ]]; then
      _value=${BASH_REMATCH[1]}
    fi
    return
  fi
  _printed=
  if _take '[$][(][(][^()]*[)][)]'; then
    :
  elif _take '[$][(]'; then
    _read_subshell ')'
  elif _take '`(([\\].|[^`\\])*)`?'; then
    _read_text "${BASH_REMATCH[1]//\\\`/\`}" "$_powershell"
  else
    _rest=${_rest:1} _printed='$'
  fi
  pattern='[^[:space:]](.*[^[:space:]])?'
  if [[ $_printed =~ $pattern ]]; then _value=${BASH_REMATCH[0]}; else _value=$UNKNOWN; fi
}

# --- From words to commands. $_printed is what the last one printed, where its text tells. ---

_is_keyword() {
  [[ $1 != *' '* && ' if then elif else fi while until do done esac coproc { } ! ' == *" $1 "* ]]
}

# The newest value stands first, where a search finds it.
_remember() {
  if ((${#1} < 1000)); then _variables=$NL${1//$NL/;}$_variables; else _variables=$NL${1%%=*}=$UNKNOWN$_variables; fi
}

# _remember_each NAME WORDS...: a loop's variable stands for all its words.
_remember_each() {
  local list
  printf -v list '%s,' "${@:2}"
  if (($# == 2)); then _remember "$1=$2"; else _remember "$1={${list%,}}"; fi
}

# _assign '$name' = WORDS...: PowerShell's variable takes a lone word, or what a command prints.
_assign() {
  _run "${@:3}"
  (($# > 3)) || _printed=$3
  _list_printed
  _remember "${1#?}=$_printed"
}

# Reports one command, and whatever it starts.
_run() {
  local name row at words assignment='^[[:alnum:]_]+[+]?=' prefix='^(return$|[.]$|[$][[:alnum:]_:]+[+]?=)(.*)'
  while (($#)); do
    if [[ ($1 == function && $2) || ($1 == coproc && $3 == '{') || ($_powershell && ${2#+} == =) ]]; then
      [[ $2 == = && $1 =~ ^[$][[:alnum:]_]+$ ]] && { _assign "$@"; return; }
      shift
    elif [[ $_powershell && $1 =~ $prefix ]]; then
      [[ -z ${BASH_REMATCH[2]} ]] || set -- '' "${BASH_REMATCH[2]}" "${@:2}"
    elif [[ $1 =~ $assignment ]]; then
      _remember "$1"
    elif ! _is_keyword "$1"; then
      break
    fi
    shift
  done
  (($#)) || return 0
  _printed=
  if [[ $_powershell ]]; then _from_powershell "$@" && set -- "${words[@]}"; fi
  _program_name "$1"
  shift
  if [[ $WRAPPERS == *[\ $NL]"${name%.[0-9]*}"[\ ,:]* ]] && _find_wrapper "${name%.[0-9]*}" "$@"; then
    _run_wrapper "$name" "$at" "$@"
  else
    set -- "$name" "$@"
    "$_check" "$@"
    _follow "$@"
  fi
}

# Sets $row, and $at to where the wrapper's name ends. Options may come first: kubectl -n prod exec.
_find_wrapper() {
  local name=$1
  at=0
  until row_of "$WRAPPERS" "$name"; do
    shift && (($#)) && [[ $name != *' '*' '* ]] || return 1
    at=$((at + 1))
    if [[ $1 != -* || $1 == -m ]]; then
      name+=" $1"
    elif row_of "$PROGRAMS" "$name" && [[ $row == *" $1 "* ]]; then
      shift && at=$((at + 1))
    fi
  done
}

# _run_wrapper PROGRAM END_OF_ITS_NAME ARGS...
_run_wrapper() {
  local program=$1 at=$2 args=("${@:3}") rules=$row word options option value
  local text=() given=() inner=() placeholder= remote=$remote
  while ((at < ${#args[@]} && ${#text[@]} == 0)); do
    word=${args[at]}
    if [[ $word != -* ]]; then
      [[ $rules == *' OPERAND '* || ($rules == *' DASHES '* && " ${args[*]:at} " == *' -- '*) ]] || break
      rules=${rules/ OPERAND / } at=$((at + 1))
      continue
    fi
    at=$((at + 1))
    [[ $word == -- && $rules == *' DASHES '* ]] && break
    _options_in "$word" ''
    for option in "${options[@]}"; do
      [[ $rules == *" $option:stop "* ]] && { "$_check" "$program" "${args[@]}"; return; }
      [[ $rules == *" $option "* || $rules == *" $option:text "* ]] || continue
      value=${word#*"${option#-}"}
      [[ $value ]] || value=${args[at]} at=$((at + 1))
      [[ $option == -I ]] && placeholder=$value
      [[ $rules == *" $option "* ]] || text=("${value#=}")
      break
    done
  done
  set -- "${args[@]}"
  ((at > $#)) && at=$#
  if ((at)); then "$_check" "$program" "${@:1:at}"; else "$_check" "$program"; fi
  shift "$at"
  if [[ $program == xargs ]]; then
    read -rd '' -a given <<<"$_fed"
    for word in "${@:-echo}"; do
      if [[ $placeholder && $word == "$placeholder" ]]; then inner+=("${given[@]:-$UNKNOWN}"); else inner+=("$word"); fi
    done
    [[ $placeholder ]] || inner+=("${given[@]:-$UNKNOWN}")
    set -- "${inner[@]}"
  fi
  [[ $rules == *' REMOTE '* ]] && remote=1
  if ((${#text[@]})); then
    _read_text "${text[0]} $*" ''
  elif (($# == 0)); then
    # With no command, ssh, su and sudo -s start a shell.
    _read_text "$_fed" "$_powershell"
  elif [[ $rules == *' TEXT '* ]]; then
    _read_text "$*" "$_powershell" "$_fed"
  elif [[ $rules == *' TEXTS '* ]]; then
    for word in "$@"; do _read_text "$word" ''; done
  else
    _run "$@"
  fi
}

# What a command means for the ones after it, and any that it starts in a way of its own.
_follow() {
  local program=$1 word subcommand flags operands values row pattern
  shift
  case $program in
    sh | bash | zsh | dash | ksh | ash | fish | source | .)
      read_arguments "$program" "$@"
      if has_flag -n; then
        return
      elif has_flag -c; then
        _read_text "${operands[0]}" ''
      elif has_flag -s || [[ ${operands[0]:--} == - || ${operands[0]} == /dev/stdin ]]; then
        _read_text "$_fed" ''
      fi
      ;;
    pwsh | powershell | cmd)
      pattern='^(-[cC](ommand)?|/+[cC])$'
      while (($#)) && [[ ! $1 =~ $pattern ]]; do shift; done
      if shift; then _read_text "$*" 1; else _read_text "$_fed" 1; fi
      ;;
    trap) read_arguments trap "$@" && _read_text "${operands[0]}" "$_powershell" ;;
    find) _follow_find "$@" ;;
    cd | pushd | popd)
      read_arguments cd "$@"
      word=${operands[0]-'~'}
      [[ $word == [/~\$]* || $word == ?:* ]] || word=$folder/$word
      [[ $program == popd || $1 == - ]] && word=$_last_folder
      _last_folder=$folder folder=$word
      ;;
    export | local | declare | readonly) for word in "$@"; do _remember "$word"; done ;;
    for) _remember_each "$1" "${@:3}" ;;
    read) read -rd '' -a operands <<<"${_fed:-$UNKNOWN}"; _remember_each "${!#}" "${operands[@]}" ;;
    echo | printf)
      case $1 in
        '%s\n') printf -v _printed '%s\n' "${@:2}" ;;
        -[neE] | -[neE][neE] | %s) _printed=${*:2} ;;
        *) _printed=$* ;;
      esac
      # Replacing is slow in a long text.
      ((${#_printed} > 4000)) || _printed=${_printed//\\n/$NL}
      ;;
    tee) _printed=$_fed ;;
    cat) [[ ${1:--} == -* ]] && _printed=$_fed ;;
    which | ls) read_arguments which "$@" && _printed=${operands[*]} ;;
    grep | rg) read_arguments "$program" "$@" && has_flag -l && _printed=${operands[*]:1} ;;
    git) [[ $1 == ls-files ]] && shift && _follow ls "$@" ;;
    mktemp)
      pattern='(^| )(-p|--tmpdir=|[^-/ ][^ ]*XXX)'
      [[ $* =~ $pattern && " $* " != *' -t '* && " $* " != *' -dt '* ]] || _printed=/tmp/new
      ;;
  esac
  return 0
}

_follow_find() {
  local found word inner=() in_exec= _fed= piped=
  found_by "$@"
  for word in "$@" ';'; do
    case $in_exec:$word in
      :-exec | :-execdir | :-ok | :-okdir) in_exec=1 inner=() ;;
      1:[\;+]) in_exec= && _run "${inner[@]}" ;;
      '1:{}') inner+=("${found[@]}") ;;
      1:*) inner+=("$word") ;;
    esac
  done
  _printed=${found[*]}
}

each_command() {
  local _check=$2 _printed= _depth=0 _texts_left=50 folder=. _last_folder=. remote= _options=$- IFS=$' \t\n'
  local _variables="${NL}TMPDIR=/tmp${NL}env:TEMP=/tmp${NL}env:TMP=/tmp${NL}HOME=~${NL}env:USERPROFILE=~"
  # A failed match is no error here, and under -u bash 3.2 takes an empty list for a missing one.
  set +eu
  _read_text "$1" "$_powershell"
  [[ $_options != *e* ]] || set -e
  [[ $_options != *u* ]] || set -u
}

# --- From a command's words to their meaning. ---

# _options_in WORD ROW: sets $options, to -r and -f for -rf.
_options_in() {
  local letters=${1#-}
  if [[ $1 == --* || $2 == *' LONG '* ]]; then options=("${1%%=*}") letters=; else options=(); fi
  while [[ $letters == [[:alnum:]_]* ]]; do options+=("-${letters:0:1}") letters=${letters:1}; done
}

# Sets $usual to a flag's usual spelling. A long one may be cut short, as in --recur.
_usual_flags() {
  usual=$1
  if [[ $row == *" $1="* || ($1 == --??* && $row == *" $1"*) ]]; then
    local pattern=" $1=([^ ]*)"
    [[ $1 == --??* ]] && pattern=" $1[^ =]*=([^ ]*)"
    [[ $1 != *[![:alnum:]-]* && $row =~ $pattern ]] && usual=${BASH_REMATCH[1]//,/ }
  fi
}

# Sorts a command's words as its program would. $values holds --option=value for each option that has one.
read_arguments() {
  local program=$1 word options option usual value
  subcommand= flags=' ' operands=() values=()
  row_of "$PROGRAMS" "$program" || row_of "$PROGRAMS" others
  while shift && (($#)); do
    word=$1
    if [[ $word == -- && $flags != *' -- '* ]]; then
      flags+='-- '
    elif [[ $word == -?* && $flags != *' -- '* ]]; then
      _options_in "$word" "$row"
      for option in "${options[@]}"; do
        _usual_flags "$option"
        flags+="$usual "
        [[ $row == *" $option "* || $word == "$option="* ]] || continue
        value=${word#*"${option#-}"}
        [[ $value ]] || { shift && value=$1; }
        values+=("$option=${value#=}")
        break
      done
    elif [[ -z $subcommand && $row == *' SUBCOMMAND '* ]]; then
      subcommand=$word
      row_of "$PROGRAMS" "$program $word" || row_of "$PROGRAMS" others
    else
      operands+=("$word")
      [[ $subcommand == push && $word == +* ]] && flags+='-f '
    fi
  done
  return 0
}

# Whether read_arguments found any of these flags.
has_flag() {
  local flag
  for flag in "$@"; do [[ $flags == *" $flag "* ]] && return 0; done
  return 1
}

# Whether the program just read only says what it would do. rm has no such option, and on a Mac takes one for a file.
is_dry_run() {
  case $flags in
    *' --help '*) [[ $1 != rm || ${#operands[@]} == 0 ]] ;;
    *' --dry-run '*) [[ " ${values[*]} " != *' --dry-run=none '* && " ${values[*]} " != *' --dry-run=false '* ]] ;;
    *) [[ $1 == kubectl && ${operands[0]} == auth ]] ;;
  esac
}

# _has_word WORD POSITION
_has_word() {
  local options option usual each
  # After --, what looks like a flag is an operand.
  if [[ $1 == -* && $1 != *=* && "${words[*]:0:$2} " != *' -- '* ]]; then
    _options_in "$1" "$row"
    for option in "${options[@]}"; do
      _usual_flags "$option"
      [[ $flags == *" ${usual% *} "* && $flags == *" ${usual#* } "* ]] || return 1
    done
    return 0
  fi
  [[ $1 == "$subcommand" || ($1:$subcommand == destroy:apply && $flags == *' -destroy '*) ]] && return 0
  [[ $1 != -* && $subcommand && $2 == 1 ]] && return 1
  for each in "${operands[@]}"; do [[ $each == "$1" ]] && return 0; done
  for each in "${values[@]}"; do [[ $each == "$1" || $each == *"=$1" ]] && return 0; done
  return 1
}

# is_command 'rm -rf' PROGRAM ARGS...: whether it is this program with all these words,
# in any order and spelling. a|b means either.
is_command() {
  local wanted=$1 words name choices at subcommand flags operands values row
  shift
  [[ $_powershell || $wanted == *"${1%.[0-9]*}"* || $wanted == *[[:upper:]]* ]] || return 1
  read -ra words <<<"$wanted"
  [[ $_powershell ]] && _from_powershell "${words[@]}"
  _program_name "${words[0]}"
  # python3.12 is python3 too.
  [[ "|$name|" == *"|$1|"* || "|$name|" == *"|${1%.[0-9]*}|"* ]] || return 1
  read_arguments "$@"
  is_dry_run "$1" && [[ $wanted != *' --dry-run'* && $wanted != *' --help'* ]] && return 1
  for ((at = 1; at < ${#words[@]}; at++)); do
    choices=${words[at]}'|'
    until _has_word "${choices%%|*}" "$at"; do
      choices=${choices#*|}
      [[ $choices ]] || return 1
    done
  done
}

# Whether a text could hide a name from a plain search, as r''m does, or as PowerShell's aliases do.
may_hide_names() {
  local pattern='[[:alnum:].]["'\''\\]+[[:alnum:].]|[$]'\''|pwsh|powershell|cmd(.exe)? /'
  [[ $_powershell || $1 =~ $pattern ]]
}

# may_run TEXT 'git reset --hard'...: false if the text lacks a word of each entry.
# This spares most commands the reading.
may_run() {
  local text=$1 rest word pattern status=1 ignored_case=
  may_hide_names "$text" && return 0
  shopt -q nocasematch && ignored_case=1
  shopt -s nocasematch
  while ((status)) && shift && (($#)); do
    rest="$1 " status=0
    while [[ $rest ]] && ((status == 0)); do
      word=${rest%% *} rest=${rest#* }
      pattern="(^|[^[:alnum:]])g?($word)([^[:alnum:]]|\$)"
      [[ $word != [[:alnum:]]* || $word == *[![:alnum:]\|_-]* || $text =~ $pattern ]] || status=1
    done
  done
  [[ $ignored_case ]] || shopt -u nocasematch
  return "$status"
}

_note_match() {
  if is_command "$_wanted" "$@"; then _matched=1; fi
}

runs() {
  local _wanted="${*:2}" _matched=
  if [[ $1 == "$2 "* ]] || may_run "$1" "$_wanted"; then each_command "$1" _note_match; fi
  [[ $_matched ]]
}
