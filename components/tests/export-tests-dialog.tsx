import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { CodeBlock } from "@/components/ui/code-block";
import { Dialog } from "@/components/ui/dialog";
import { download } from "@/components/ui/download";
import { LoadFailed } from "@/components/ui/on-demand";
import { Code } from "@/components/ui/rich-text";
import { useLoaded } from "@/components/ui/use-loaded";
import { exportSuite, RUNNER_FILE, SCRIPT_NAME, testScript } from "@/lib/check/tests/export-script";
import { publicPath } from "@/lib/sandbox/public-path";
import { usePlayground } from "@/components/store/playground";

async function loadRunner(): Promise<string> {
  const response = await fetch(publicPath(RUNNER_FILE));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.text();
}

export default function ExportTestsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { value: runner, failed, retry } = useLoaded(loadRunner);
  const save = (code: string): void =>
    download(SCRIPT_NAME, testScript(exportSuite(usePlayground.getState().saved), code));
  return (
    <Dialog
      title="Run these tests on your machine"
      description="One file that needs only Node 20 or newer. Export the hooks first, then run it in your project or in CI."
      onClose={onClose}
      footer={
        <Button variant="primary" icon={Download} disabled={!runner} onClick={() => runner && save(runner)}>
          Download {SCRIPT_NAME}
        </Button>
      }
    >
      <div className="flex flex-col gap-3">
        <CodeBlock title="Command" code={`node ${SCRIPT_NAME}`} />
        <ul className="list-disc pl-5 text-muted">
          <li>It starts your real hooks, with your permissions, from the project’s, local or user settings.</li>
          <li>
            Claude’s tool calls are never carried out. A test that needs other files or another git state runs in a
            temporary copy of the project.
          </li>
          <li>HTTP, MCP, prompt and agent hooks, and programs that you scripted, get the same replies as here.</li>
          <li>
            With the command installed, <Code>hookline test --real</Code> does the same, and needs no download.
          </li>
        </ul>
        {failed && <LoadFailed what="Part of the script" retry={retry} />}
      </div>
    </Dialog>
  );
}
