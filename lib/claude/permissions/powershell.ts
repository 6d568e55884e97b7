// Rules for the PowerShell tool, from the documentation: each command of a line counts alone, by its cmdlet's name.

const CMDLETS = {
  "remove-item": "rm ri del erase rd rmdir",
  "get-childitem": "gci ls dir",
  "get-content": "gc cat type",
  "copy-item": "cp cpi copy",
  "move-item": "mv mi move",
  "rename-item": "ren rni",
  "new-item": "ni",
  "set-location": "cd sl chdir",
  "select-string": "sls",
  "write-output": "echo write",
  "invoke-expression": "iex",
  "invoke-webrequest": "iwr",
  "invoke-restmethod": "irm",
  "start-process": "start saps",
  "stop-process": "kill spps",
};
const ALIASES = new Map(
  Object.entries(CMDLETS).flatMap(([cmdlet, aliases]) => aliases.split(" ").map((alias) => [alias, cmdlet] as const)),
);

const COMMENT = /<#[^]*?(?:#>|$)|#[^\n]*/.source;
const WORD = /(?:'[^']*'?|"(?:`[^]|[^"`])*"?|`[^]|>&\d|[^\s;|&(){}'"`])+/.source;
const TOKEN = new RegExp(`${COMMENT}|(${WORD})|([;|&(){}\\n])`, "g");
const NO_COMMAND = /^(\$|@$|(if|else|elseif|foreach|for|while|do|try|catch|finally)$)/;

/** In lower case, and with the cmdlet in place of an alias. It serves a rule's pattern too. */
export function canonical(command: string): string {
  return command.toLowerCase().replace(/^[^\s:]+/, (name) => ALIASES.get(name) ?? name);
}

/** The words of each command in a line. */
export function powerShellCommands(line: string): string[][] {
  const commands: string[][] = [[]];
  for (const [, word, separator] of line.replace(/`\r?\n/g, " ").matchAll(TOKEN)) {
    if (separator || (word === "=" && commands.at(-1)?.length === 1)) commands.push([]);
    else if (word) commands.at(-1)?.push(word);
  }
  return commands
    .map((words) => canonical(words.join(" ")).split(" "))
    .filter(([name]) => name && !NO_COMMAND.test(name));
}
