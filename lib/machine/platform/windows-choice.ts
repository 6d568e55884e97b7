/** What differs from one Windows machine to the next. */
export interface WindowsChoice {
  /** Git for Windows is installed. Without it, hooks and Claude's commands run in PowerShell. */
  gitBash?: boolean;
  /** Claude runs its commands with the PowerShell tool, even though it has Bash too. */
  powerShellTool?: boolean;
  /** `python3` is the Microsoft Store's stub, as python.org's installer leaves it. */
  storeStub?: boolean;
  /** How jq ends its lines, if it is installed. */
  jq?: "crlf" | "lf" | "absent";
}

const USUAL: Required<WindowsChoice> = { gitBash: true, powerShellTool: false, storeStub: true, jq: "crlf" };

export function windowsSwitches(choice: WindowsChoice = {}): Required<WindowsChoice> {
  const { gitBash = USUAL.gitBash, powerShellTool = USUAL.powerShellTool } = choice;
  const { storeStub = USUAL.storeStub, jq = USUAL.jq } = choice;
  return { gitBash, powerShellTool: powerShellTool || !gitBash, storeStub, jq };
}
