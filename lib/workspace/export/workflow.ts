export const WORKFLOW_PATH = ".github/workflows/hooks.yml";
export const USUAL_SOURCE = "./tools/hookline.tgz";

/** Never a bare name, which npm would look up in the registry. No character here means anything to YAML or a shell. */
const SOURCE = /^(?=[\w@:/.+#%=-]+$)(git\+(https|ssh):\/\/.+|github:.+\/.+|(\.{0,2}\/|https:\/\/).+\.(tgz|tar\.gz))$/;

export const isPackageSource = (source: string): boolean => SOURCE.test(source);

/** `source` must pass `isPackageSource`. Where there are tests, losing them fails the job. */
export function workflowFor(source: string, hasTests: boolean): string {
  return `name: Hooks
on: pull_request
permissions:
  contents: read
jobs:
  hooks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with: { persist-credentials: false }
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - name: Install Hookline
        run: |
          npm install --prefix "$RUNNER_TEMP/hookline" '${source}'
          echo "$RUNNER_TEMP/hookline/node_modules/.bin" >> "$GITHUB_PATH"
      - run: hookline check
      - run: hookline test${hasTests ? " --require-tests" : ""}
        if: \${{ !cancelled() }}
`;
}
