import { Command, InvalidArgumentError, Option } from "commander";
import { PLATFORM_NAMES } from "@/lib/machine/platform/names";
import { version } from "@/package.json";
import { startAhead } from "./confined/child";
import type { ExitCode } from "./exit";

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

const examples = (...lines: string[]): string => `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;

const platformOption = (...more: string[]): Option =>
  new Option("--platform <name>", "the virtual machine's system (default: the saved one, or linux)").choices([
    ...PLATFORM_NAMES,
    ...more,
  ]);

const realOption = (): Option =>
  new Option("--real", "start your hooks on this machine; Claude's calls are never carried out").conflicts("platform");

function portNumber(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError("Give a number from 0 to 65535.");
  return Number(text);
}

/** Each command's code is loaded only when it is run. Serving the site, with no command, is `bin/hookline.mjs`'s own. */
export function createProgram(finish: (code: ExitCode) => void): Command {
  const program = new Command("hookline")
    .description("Write, check and test Claude Code hooks. With no command, it serves the playground on 127.0.0.1.")
    .usage("[--port N] | <command> [options]")
    .version(version, "-V, --version")
    .option("-p, --port <N>", "with no command: the port (default: $PORT, or else 3000; 0 picks a free one)")
    .enablePositionalOptions()
    .showHelpAfterError("Try --help.")
    .exitOverride()
    .addHelpText(
      "after",
      `${examples("hookline add protect-files", "hookline check --fix", "hookline run --bash 'git push -f'", "hookline replay --since 2026-03-01")}

Exit codes: 0 all is well, 1 a failed test or a problem that keeps a hook from working, 2 wrong use.`,
    );

  const command = (usage: string, description: string): Command =>
    program
      .command(usage)
      .description(description)
      .argument("[DIR]", "the project (default: the one around the working folder)")
      .option("--json", "print the result as JSON");

  command("open", "open the playground on this project and its history")
    .option("-p, --port <N>", "the port (default: 3000, or a free one if that is taken)", portNumber)
    .option("--no-browser", "only print the link")
    .addHelpText("after", examples("hookline open", "hookline open ../app --port 8080 --no-browser"))
    .action(async (folder, options) => finish(await (await import("./commands/open")).open(folder, options)));

  command("check", "list the problems in the hooks")
    .option("--fix", "apply the safe fixes")
    .addOption(platformOption())
    .addHelpText(
      "after",
      examples("hookline check", "hookline check --fix", "hookline check ../app --platform macos --json"),
    )
    .hook("preAction", startAhead)
    .action(async (folder, options) => finish(await (await import("./commands/check")).check(folder, options)));

  command("test", "run the tests saved in .claude/hookline.json")
    .addOption(realOption())
    .addOption(platformOption("all"))
    .option("--require-tests", "fail if no test ran")
    .addHelpText(
      "after",
      examples(
        "hookline test",
        "hookline test --platform macos",
        "hookline test --platform all",
        "hookline test --real",
      ),
    )
    .action(async (folder, options) => finish(await (await import("./commands/test")).test(folder, options)));

  command("run", "try one payload from stdin: the verdict, who sees what, and why")
    .option("--bash <command>", "in place of a payload: Claude is about to run this command")
    .addOption(realOption())
    .addOption(platformOption())
    .addHelpText(
      "after",
      examples("hookline run --bash 'git push -f'", `echo '{"hook_event_name": "Stop"}' | hookline run --real`),
    )
    .action(async (folder, options) => finish(await (await import("./commands/run")).run(folder, options)));

  command("add [RECIPE-OR-LINK]", "install a recipe or a shared link, with its tests")
    .option("--set <NAME=value>", "a value of the recipe; repeat it for each item of a list", collect)
    .option("--list", "name the recipes and their values")
    .option("--dry-run", "show the diff, and write nothing")
    .option("-y, --yes", "add a link's hooks without being asked")
    .addHelpText(
      "after",
      examples(
        "hookline add protect-main --dry-run",
        "hookline add protect-files --set SECRET=.env --set 'SECRET=*.pem'",
        "hookline add 'https://example.com/#v=1&add=…'",
      ),
    )
    .action(async (what, folder, options) => finish(await (await import("./commands/add")).add(what, folder, options)));

  command("replay", "try the hooks on your past sessions")
    .option("--from <path>", "a transcript or a folder of them; may be repeated (default: this project's own)", collect)
    .option("--since <date>", "leave out what came before this day, as in 2026-03-01")
    .addOption(platformOption())
    .addHelpText(
      "after",
      examples("hookline replay", "hookline replay --from ~/.claude/projects --since 2026-03-01 --json"),
    )
    .action(async (folder, options) => finish(await (await import("./commands/replay")).replay(folder, options)));

  command("share", "print a link that holds the hooks and their tests")
    .option("--site <url>", "where the reader's playground is", "http://127.0.0.1:3000/")
    .option("--title <text>", "the heading of the summary that the link opens on")
    .option("--note <text>", "a few words for the reader")
    .option("--badge", "print it as a Markdown badge for a README")
    .option("--add", "skip the summary, and add to the reader's current workspace")
    .option("--allow-secrets", "share even what looks like a secret")
    .addHelpText("after", examples("hookline share", "hookline share --site https://example.com/hookline/ --add"))
    .action(async (folder, options) => finish(await (await import("./commands/share")).share(folder, options)));

  return program;
}
