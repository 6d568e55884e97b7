import { useEffect, useRef, type ReactNode, type RefObject } from "react";
import { Checkbox } from "@/components/ui/fields";
import { Segmented } from "@/components/ui/segmented";
import { groupBy } from "@/lib/claude/group-by";
import type { OutsideRequest } from "@/lib/claude/session/trace";
import type { McpReply } from "@/lib/claude/environment";
import { CheckedInput, NumberInput, SecondsInput, TextBox } from "./inputs";
import { AddButton, Rows, Section } from "./section";
import { useOutsideCalls } from "./use-outside-calls";
import { unusedName, useSetting, type Save } from "./use-setting";

const SERVER_STATES = [
  { value: "answers", label: "Answers" },
  { value: "refused", label: "Is down" },
  { value: "unresolved", label: "Not found" },
] as const;

interface McpRow {
  server: string;
  tool: string;
  reply: McpReply;
}

/** The panel opens on the section that the last run needed, unless that run also called a program. */
function useShownIfAsked(...kinds: OutsideRequest["kind"][]): RefObject<HTMLElement | null> {
  const section = useRef<HTMLElement>(null);
  const { programs, requests } = useOutsideCalls();
  const asked = useRef(programs.length === 0 && kinds.some((kind) => kind === requests[0]?.kind));
  useEffect(() => {
    if (asked.current) section.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return section;
}

export function HttpSection(): ReactNode {
  const [replies, save] = useSetting("httpReplies");
  const section = useShownIfAsked("http");
  const called = useOutsideCalls().requests.flatMap((request) => (request.kind === "http" ? request.url : []));
  const suggestion = called.find((url) => !Object.hasOwn(replies, url)) ?? unusedName("/hook", Object.keys(replies));
  const problem = (url: string, taken: string[]): string | undefined => {
    if (!/^(https?:\/)?\//.test(url)) return "Write a URL, or a path that starts with /.";
    return taken.includes(url) ? "That URL already has a reply." : undefined;
  };

  return (
    <Section
      ref={section}
      title="HTTP replies"
      hint="For `http` hooks, `curl`, `wget`, `fetch` and `urllib`. Nothing is sent. Without a reply, an `http` hook gets an empty 200 and a script cannot connect."
      action={
        <AddButton aria-label="Add an HTTP reply" onClick={() => save({ ...replies, [suggestion]: { status: 200 } })} />
      }
    >
      <Rows
        items={Object.entries(replies)}
        nameOf={([url]) => url}
        onChange={(rows, field) => save(Object.fromEntries(rows), field)}
      >
        {([url, reply], update, others) => (
          <>
            <CheckedInput
              label="URL or path"
              className="grow basis-44"
              value={url}
              problem={(text) =>
                problem(
                  text.trim(),
                  others.map(([other]) => other),
                )
              }
              onChange={(text) => update([text.trim(), reply], "url")}
            />
            <Segmented
              label="The server"
              className="mt-5"
              options={SERVER_STATES}
              value={reply.failure ?? "answers"}
              onChange={(state) => update([url, { ...reply, failure: state === "answers" ? undefined : state }])}
            />
            {!reply.failure && (
              <NumberInput
                label="Status"
                range={[200, 599]}
                value={reply.status ?? 200}
                onChange={(status) => update([url, { ...reply, status }], "status")}
              />
            )}
            <SecondsInput
              value={reply.delaySeconds}
              onChange={(delaySeconds) => update([url, { ...reply, delaySeconds }], "seconds")}
            />
            {!reply.failure && (
              <TextBox
                label="Body"
                className="grow-3 basis-64"
                value={reply.body}
                onChange={(body) => update([url, { ...reply, body }], "body")}
              />
            )}
          </>
        )}
      </Rows>
    </Section>
  );
}

export function ModelSection(): ReactNode {
  const [replies, save] = useSetting("modelReplies");
  const section = useShownIfAsked("prompt", "agent");
  const suggestion = replies.length === 0 ? '{"ok": false, "reason": "The work is not finished."}' : '{"ok": true}';
  return (
    <Section
      ref={section}
      title="Model replies"
      hint="No model is called. Prompt and agent hooks get these in order, the last repeating, or else `ok: true`."
      action={<AddButton aria-label="Add a model reply" onClick={() => save([...replies, suggestion])} />}
    >
      <Rows items={replies} nameOf={(_, index) => `model reply ${index + 1}`} onChange={save}>
        {(reply, update) => (
          <TextBox label="The model answers" value={reply} onChange={(text) => update(text, "text")} />
        )}
      </Rows>
    </Section>
  );
}

function mcpProblem({ server, tool }: McpRow, others: McpRow[]): string | undefined {
  if ([server, tool].some((name) => name === "" || name === "__proto__")) return "Give it a name.";
  return others.some((other) => other.server === server && other.tool === tool)
    ? "That tool already has a reply."
    : undefined;
}

export function McpSection(): ReactNode {
  const [replies, saveReplies] = useSetting("mcpReplies");
  const section = useShownIfAsked("mcp_tool");
  const rows = Object.entries(replies).flatMap(([server, tools]) =>
    Object.entries(tools).map(([tool, reply]) => ({ server, tool, reply })),
  );
  const save: Save<McpRow[]> = (changed, field) => {
    const servers = [...groupBy(changed, ({ server }) => server)];
    saveReplies(
      Object.fromEntries(
        servers.map(([server, tools]) => [server, Object.fromEntries(tools.map(({ tool, reply }) => [tool, reply]))]),
      ),
      field,
    );
  };
  const called = useOutsideCalls().requests.flatMap((request) =>
    request.kind === "mcp_tool" ? { server: request.server, tool: request.tool, reply: {} } : [],
  );
  const suggestion = called.find((row) => !mcpProblem(row, rows)) ?? {
    server: unusedName("server", Object.keys(replies)),
    tool: "check",
    reply: {},
  };

  return (
    <Section
      ref={section}
      title="MCP replies"
      hint="For `mcp_tool` hooks and for Claude's own calls. To a hook, a tool without a reply is not connected."
      action={<AddButton aria-label="Add an MCP reply" onClick={() => save([...rows, suggestion])} />}
    >
      <Rows items={rows} nameOf={({ server, tool }) => `${tool} on ${server}`} onChange={save}>
        {(row, update, others) => {
          const answer = (changes: McpReply, field?: string): void =>
            update({ ...row, reply: { ...row.reply, ...changes } }, field);
          const name = (key: "server" | "tool", label: string): ReactNode => (
            <CheckedInput
              label={label}
              className="grow basis-24"
              value={row[key]}
              problem={(text) => mcpProblem({ ...row, [key]: text.trim() }, others)}
              onChange={(text) => update({ ...row, [key]: text.trim() }, key)}
            />
          );
          return (
            <>
              {name("server", "Server")}
              {name("tool", "Tool")}
              <Checkbox
                label="Is an error"
                className="mt-5.5"
                checked={row.reply.isError ?? false}
                onChange={({ target }) => answer({ isError: target.checked })}
              />
              <div className="flex grow-3 basis-80 items-start gap-2">
                <TextBox label="Text" value={row.reply.text} onChange={(text) => answer({ text }, "text")} />
                <TextBox
                  label="First asks the user"
                  placeholder="Nothing"
                  value={row.reply.elicit}
                  onChange={(elicit) => answer({ elicit }, "elicit")}
                />
              </div>
            </>
          );
        }}
      </Rows>
    </Section>
  );
}
