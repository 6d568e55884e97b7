import { Download } from "lucide-react";
import { useState, type ReactNode } from "react";
import { usePlayground } from "@/components/store/playground";
import { Button } from "@/components/ui/button";
import { CodeBlock } from "@/components/ui/code-block";
import { Dialog } from "@/components/ui/dialog";
import { download } from "@/components/ui/download";
import { Field, Input } from "@/components/ui/fields";
import { Code } from "@/components/ui/rich-text";
import { baseName } from "@/lib/machine/paths";
import { isPackageSource, USUAL_SOURCE, WORKFLOW_PATH, workflowFor } from "@/lib/workspace/export/workflow";

export function WorkflowView({ switcher, onClose }: { switcher: ReactNode; onClose: () => void }): ReactNode {
  const [typed, setTyped] = useState(USUAL_SOURCE);
  const hasTests = usePlayground(({ saved }) => saved.tests.length > 0);
  const workflow = isPackageSource(typed.trim()) ? workflowFor(typed.trim(), hasTests) : undefined;
  return (
    <Dialog
      size="lg"
      title="Export"
      onClose={onClose}
      footer={
        <Button
          variant="primary"
          icon={Download}
          disabled={!workflow}
          onClick={() => workflow && download(baseName(WORKFLOW_PATH), workflow)}
        >
          Download {baseName(WORKFLOW_PATH)}
        </Button>
      }
    >
      <div className="flex flex-col gap-4">
        {switcher}
        <div className="grid items-start gap-x-6 gap-y-4 md:grid-cols-[4fr_8fr]">
          <div className="flex flex-col gap-3">
            <p>
              On every pull request, GitHub Actions lists the problems on their lines, and runs the tests in{" "}
              <Code>.claude/hookline.json</Code>. The hooks run on the virtual machine.
            </p>
            <Field
              label="Install Hookline from"
              hint="Its git URL, or a tarball from npm pack that you commit or host. The package of that name on the npm registry is not Hookline."
              error={workflow ? undefined : "Give a URL that starts with git+, or a path or URL that ends in .tgz."}
            >
              <Input mono value={typed} onChange={({ target }) => setTyped(target.value)} />
            </Field>
          </div>
          {workflow && <CodeBlock title={WORKFLOW_PATH} code={workflow} />}
        </div>
      </div>
    </Dialog>
  );
}
