// What the helpers know about programs. `write.ts` copies these tables into each of them; their comments give the notation.
import { type Wrapper, WRAPPERS } from "@/lib/shell/wrappers";

const marked = (options: string | undefined, mark: string): string[] =>
  options?.split(" ").map((option) => `${option}:${mark}`) ?? [];

function wrapperRow({ name, valued, inert, scripted, operands = [], joins }: Wrapper): string {
  const words = [valued, ...marked(scripted, "text"), ...marked(inert, "stop"), ...operands.map(() => "OPERAND")];
  return [`${name}:`, ...words, joins && "TEXT"].filter(Boolean).join(" ");
}

/** Only a guard looks past these. To the rest of Hookline, they are the program that runs. */
const FURTHER_WRAPPERS = `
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
vagrant ssh, gcloud compute ssh, fly ssh console: -a --app --zone --project -c:text -C:text --command:text OPERAND TEXT REMOTE`;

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
git grep: -e -f -A -B -C`;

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
invoke-expression, iex: eval`;

const FILE_USES = `
ls, tree, file, stat, du, test, basename, dirname, realpath, readlink, which, type, fd: names
eza, exa, lsd, lsof, lsattr, getfacl, namei, df, locate, whereis, mdls, fswatch, inotifywait: names
echo, printf, cd, pushd, for, case, export, local, declare, true, false, pgrep, man: names
rm, rmdir, unlink, shred, trash, rimraf: deletes
mv, rename, truncate, touch, mkdir, tee, sponge, patch, sd: changes
chmod, chown, chgrp, gzip, gunzip, dos2unix, ed, ex, vi, vim, nvim, nano, emacs: changes
git rm, git mv, git restore, git checkout, git clean, git stash: changes
cp, ln, install, rsync, scp: copies
grep, egrep, fgrep, rg, ag, ack, sed, gsed, awk, gawk, jq, yq, git grep: searches
black, isort, rustfmt, autopep8, sqlfmt, stylua: formats
perl, ruby, clang-format, yapf, autoflake, pg_format: edits -i
prettier, gofmt, gofumpt, goimports, shfmt: edits -w
rubocop: edits -a -A --autocorrect --autocorrect-all
curl, sort: writes -o
pg_dump: writes -f --file
unzip: writes -d
wget: writes -O -P --directory-prefix
find: finds
git add, git diff, git show, git log, git blame, git cat-file, git hash-object, git apply: other`;

export const TABLES = {
  WRAPPERS: `\n${WRAPPERS.map(wrapperRow).join("\n")}${FURTHER_WRAPPERS}`,
  PROGRAMS,
  CMDLETS,
  FILE_USES,
};

/** A helper's text, with each table that it declares brought up to date. */
export function withTables(text: string, tables: Record<string, string> = TABLES): string {
  return text.replace(
    /^((?:const )?([A-Z_]+) ?= ?('|`|"""))\n(?:.+\n)*?(?=\3)/gm,
    (whole, start: string, name: string) => (tables[name] ? `${start}${tables[name]}\n` : whole),
  );
}
