import type { ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import type { Caveat } from "@/lib/machine/types";

/** The program, with its subcommand if it has one: `npm test`, but only `prettier`. */
function commandOf([program = "", second = ""]: string[]): string {
  return /^[a-z][a-z:-]*$/.test(second) ? `${program} ${second}` : program;
}

function scriptReply({ program, url }: Caveat): void {
  const { change, showBottomTab } = usePlayground.getState();
  change((workspace) => {
    const environment = { ...workspace.environment };
    if (program) environment.programs = [...environment.programs, { command: commandOf(program), exitCode: 0 }];
    if (url) environment.httpReplies = { ...environment.httpReplies, [url]: { status: 200 } };
    return { ...workspace, environment };
  });
  showBottomTab("environment");
}

export function ScriptReplyButton({ caveat }: { caveat: Caveat }): ReactNode {
  return (
    <Button size="sm" onClick={() => scriptReply(caveat)}>
      Script its reply
    </Button>
  );
}
