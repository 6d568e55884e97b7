// What a description's reader has to know about programs.
const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** Plain words after these belong to the command. */
export const WITH_SUBCOMMAND = words(`
  npm npx pnpm pnpx yarn bun bunx deno cargo rustup git gh glab jj docker docker-compose podman kubectl oc helm terraform tofu
  terragrunt pulumi cdk sam serverless aws gcloud gsutil az heroku vercel netlify flyctl wrangler firebase supabase mvn gradle sbt
  dotnet pip pip3 pipx pipenv uv uvx poetry pdm conda hatch rake rails composer prisma alembic flutter apt apt-get dnf yum
  systemctl launchctl bazel nx turbo lerna ruff biome dprint golangci-lint pre-commit ansible cmake zig cabal lein playwright
  redis-cli twine argocd dbt sqlfluff php php-cs-fixer
`);

/** These take flags and paths, and a plain word only as a flag's value. */
export const ALONE = words(`
  rm rmdir mv cp sudo su dd mkfs chmod chown ln ls cat curl wget ssh scp rsync nc pkill killall shutdown reboot crontab grep rg sed
  awk fd python python3 node ruby perl bash sh pytest tox nox tsc vitest jest mocha rspec phpunit ctest eslint oxlint stylelint
  prettier isort flake8 pylint mypy pyright gofmt goimports rustfmt rubocop shellcheck shfmt clang-format clang-tidy swiftlint
  swiftformat ktlint stylua psql mysql sqlite3 dropdb mongosh ansible-playbook xcodebuild vim nano cd eval printenv
  pwd whoami wc jq
`);

/** Also English words, so they are programs only before one of these words, a flag or a path, or after "run". */
export const AMBIGUOUS = words("make go just mix bundle swift dart gem brew find kill black env echo task stack fly");
export const SUBCOMMANDS = words(`
  test tests check build lint vet fmt format exec install deploy clean get generate mod run ci all verify analyze push compile tidy
`);

/** Words that end a command. */
export const PROSE = words(`
  a an the and or but nor so if then than is are was be been being has have had does do did don't doesn't isn't must should shall can
  cannot can't may might will would needs need requires passes pass passing passed succeeds succeed succeeded successfully fails fail
  failing failed works exits returns prints outputs says reports goes comes runs gets finds shows before after when whenever while
  until till unless except without with to in into on onto from for of at by as over under about instead rather not never no always
  ever again first please only also too even either any anything anywhere every each everything it its it's this that these those which
  my me i our we you claude claude's command commands call calls file files folder directory automatically directly straight here there
  entirely altogether completely fine ok okay allowed blocked banned forbidden green once during inside within against via using
  because since though afterwards right now anymore usage something what whatever errors problems warnings output mustn't shouldn't
  following prior alone up till upon whether unasked manually yourself itself themselves them they anyway else both
  outside beyond excluding read-only readonly
`);

export interface FileTool {
  name: RegExp;
  kind: "format" | "lint" | "test" | "other";
  extensions?: string;
  /** What people mean when they give only the name. */
  alone?: string;
  /** It works on the whole project, and refuses or misreads a file's path. */
  takesNoFile?: boolean;
}

const WEB = "ts tsx js jsx";

/** The first that matches a command describes it. */
export const FILE_TOOLS: FileTool[] = [
  { name: /\bprettier\b/, kind: "format", extensions: `${WEB} json css md`, alone: "npx prettier --write" },
  { name: /\bbiome\b/, kind: "format", extensions: `${WEB} json css`, alone: "npx biome check --write" },
  { name: /\bdprint\b/, kind: "format", extensions: `${WEB} json md`, alone: "dprint fmt" },
  { name: /\bdeno fmt\b/, kind: "format", extensions: `${WEB} json md` },
  { name: /\b(eslint|oxlint)\b/, kind: "lint", extensions: WEB, alone: "npx %" },
  { name: /\bstylelint\b/, kind: "lint", extensions: "css scss", alone: "npx %" },
  { name: /\btsc\b/, kind: "lint", extensions: "ts tsx", takesNoFile: true },
  { name: /\b(black|isort|ruff format)\b/, kind: "format", extensions: "py" },
  { name: /\bruff\b/, kind: "lint", extensions: "py", alone: "ruff check" },
  { name: /\b(flake8|pylint|mypy|pyright)\b/, kind: "lint", extensions: "py" },
  { name: /\b(pytest|unittest|tox)\b/, kind: "test", extensions: "py" },
  { name: /\b(gofmt|goimports)\b/, kind: "format", extensions: "go", alone: "% -w" },
  { name: /\bgo test\b/, kind: "test", extensions: "go" },
  { name: /\b(go (vet|build)|golangci-lint)\b/, kind: "lint", extensions: "go", takesNoFile: true },
  { name: /^go\b/, kind: "other", extensions: "go" },
  { name: /\brustfmt\b/, kind: "format", extensions: "rs" },
  { name: /\bcargo (test|nextest)\b/, kind: "test", extensions: "rs" },
  { name: /\bcargo (clippy|check|build)\b/, kind: "lint", extensions: "rs", takesNoFile: true },
  { name: /\bcargo\b/, kind: "other", extensions: "rs" },
  { name: /\brubocop\b/, kind: "lint", extensions: "rb" },
  { name: /\brspec\b/, kind: "test", extensions: "rb" },
  { name: /\bmarkdownlint\b/, kind: "lint", extensions: "md" },
  { name: /\bshellcheck\b/, kind: "lint", extensions: "sh" },
  { name: /\bshfmt\b/, kind: "format", extensions: "sh", alone: "% -w" },
  { name: /\bclang-format\b/, kind: "format", extensions: "c h cc cpp hpp", alone: "% -i" },
  { name: /\b(terraform|tofu) fmt\b/, kind: "format", extensions: "tf" },
  { name: /\bmix format\b/, kind: "format", extensions: "ex exs" },
  { name: /\bdart format\b/, kind: "format", extensions: "dart" },
  { name: /\bswiftformat\b/, kind: "format", extensions: "swift" },
  { name: /\bswiftlint\b/, kind: "lint", extensions: "swift" },
  { name: /\bktlint\b/, kind: "lint", extensions: "kt kts" },
  { name: /\bphp-cs-fixer\b/, kind: "format", extensions: "php", alone: "% fix" },
  { name: /\bzig fmt\b/, kind: "format", extensions: "zig" },
  { name: /\btaplo (fmt|format)\b/, kind: "format", extensions: "toml" },
  { name: /\bsqlfluff (fix|format)\b/, kind: "format", extensions: "sql" },
  { name: /\bsqlfluff lint\b/, kind: "lint", extensions: "sql" },
  { name: /\bstylua\b/, kind: "format", extensions: "lua" },
  { name: /\b(jest|vitest|mocha|(npm|pnpm|yarn|bun)( run)? test)\b/, kind: "test", extensions: WEB },
  { name: /\b(lint|check|typecheck|test|build)\b/, kind: "lint", takesNoFile: true },
];

export const toolOf = (command: string): FileTool | undefined => FILE_TOOLS.find(({ name }) => name.test(command));

export const EXTENSIONS_BY_LANGUAGE: Record<string, string> = {
  python: "py",
  typescript: "ts tsx",
  ts: "ts tsx",
  javascript: "js jsx",
  js: "js jsx",
  rust: "rs",
  go: "go",
  ruby: "rb",
  "c#": "cs",
  "c++": "cc cpp h hpp",
  c: "c h",
  java: "java",
  kotlin: "kt",
  swift: "swift",
  php: "php",
  shell: "sh",
  markdown: "md",
  yaml: "yaml yml",
  json: "json",
  css: "css",
  sql: "sql",
  toml: "toml",
  html: "html",
  lua: "lua",
  dart: "dart",
  elixir: "ex exs",
  scala: "scala",
  vue: "vue",
  svelte: "svelte",
  proto: "proto",
  terraform: "tf",
};
