import { Download } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { CodeBlock } from "@/components/ui/code-block";
import { Dialog } from "@/components/ui/dialog";
import { download } from "@/components/ui/download";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { exportSuite, RUNNER_FILE, SCRIPT_NAME, testScript, type Suite } from "@/lib/check/tests/export-script";
import { simulateInSandbox } from "@/lib/sandbox/client";
import { publicPath } from "@/lib/sandbox/public-path";
import { usePlayground } from "@/components/store/playground";

async function loadRunner(signal: AbortSignal): Promise<string> {
  const response = await fetch(publicPath(RUNNER_FILE), { signal });
  if (!response.ok) throw new Error(`Part of the script could not be loaded (HTTP ${response.status}).`);
  return response.text();
}

export default function ExportTestsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [workspace] = useState(usePlayground.getState().saved);
  const [done, setDone] = useState(0);
  const [ready, setReady] = useState<{ suite: Suite; runner: string }>();
  const [error, setError] = useState<string>();

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    Promise.all([
      exportSuite(workspace, (tested, scenario) => simulateInSandbox(tested, scenario, { signal }), setDone),
      loadRunner(signal),
    ]).then(
      ([suite, runner]) => setReady({ suite, runner }),
      (reason: Error) => signal.aborted || setError(reason.message),
    );
    return () => controller.abort();
  }, [workspace]);

  const skipped = ready?.suite.tests.filter(({ skip }) => skip) ?? [];
  return (
    <Dialog
      title="Run these tests on your machine"
      description="One file that needs only Node 20 or newer. Export the hooks first, then run it in your project or in CI."
      onClose={onClose}
      footer={
        <Button
          variant="primary"
          icon={Download}
          disabled={!ready}
          onClick={() => ready && download(SCRIPT_NAME, testScript(ready.suite, ready.runner))}
        >
          Download {SCRIPT_NAME}
        </Button>
      }
    >
      <div className="flex flex-col gap-3">
        <CodeBlock title="Command" code={`node ${SCRIPT_NAME}`} />
        <ul className="list-disc pl-5 text-muted">
          <li>It starts your real hooks, with your permissions, on your real files and git repository.</li>
          <li>Claude’s tool calls are never carried out. A session is replayed as the events that it fired.</li>
          <li>HTTP, MCP, prompt and agent hooks, and programs that you scripted, get the same replies as here.</li>
        </ul>
        {error ? (
          <Notice tone="danger">{error}</Notice>
        ) : (
          !ready && <Progress label="Preparing" done={done} total={workspace.tests.length} />
        )}
        {skipped.length > 0 && (
          <Notice tone="warn">
            It skips {skipped.length} of {workspace.tests.length}, and says so when it runs:
            <ul className="list-disc pl-5">
              {skipped.map(({ name, skip }, index) => (
                <li key={index}>
                  “{name}”: {skip}.
                </li>
              ))}
            </ul>
          </Notice>
        )}
      </div>
    </Dialog>
  );
}
