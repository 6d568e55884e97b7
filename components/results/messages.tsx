import { Bot, SquareTerminal, type LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Message } from "@/lib/claude/session/trace";
import { OutputText } from "./output-text";

const TONES = { plain: "", warning: "text-warn", error: "text-danger" };

export function MessageText({ message: { to, text, tone, undelivered } }: { message: Message }): ReactNode {
  return (
    <div>
      {to === "subagent" && <p className="text-xs text-muted">To the subagent:</p>}
      <OutputText text={text} className={undelivered ? "text-muted line-through" : TONES[tone]} />
      {undelivered && <p className="text-xs text-muted">Never delivered: no request to the model followed.</p>}
    </div>
  );
}

function Reader({ title, icon: Icon, messages }: { title: string; icon: LucideIcon; messages: Message[] }): ReactNode {
  return (
    <section aria-label={title} className="flex flex-col gap-1 px-3 py-2">
      <h3 className="eyebrow flex items-center gap-1.5">
        <Icon aria-hidden className="size-3.5" />
        {title}
      </h3>
      {messages.length === 0 && <p className="text-muted">Nothing from a hook.</p>}
      {messages.map((message, index) => (
        <MessageText key={index} message={message} />
      ))}
    </section>
  );
}

export function WhoSeesWhat({ messages }: { messages: Message[] }): ReactNode {
  return (
    <div className="divide-y rounded-lg border">
      <Reader title="Claude sees" icon={Bot} messages={messages.filter(({ to }) => to !== "user")} />
      <Reader title="You see" icon={SquareTerminal} messages={messages.filter(({ to }) => to === "user")} />
    </div>
  );
}
