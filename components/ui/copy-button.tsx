"use client";
import { Check, Copy } from "lucide-react";
import { useEffect, useState, type ReactNode } from "react";
import { Button, type ButtonProps } from "./button";
import { toast } from "./toast";

interface CopyButtonProps extends ButtonProps {
  text: string | (() => string | Promise<string>);
}

export function CopyButton({ text, children = "Copy", ...rest }: CopyButtonProps): ReactNode {
  const [copied, setCopied] = useState(false);

  useEffect(() => {
    if (!copied) return;
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    const value = typeof text === "string" ? text : await text();
    try {
      await navigator.clipboard.writeText(value);
      setCopied(true);
    } catch {
      toast("The browser did not allow copying. Select the text and copy it by hand.");
    }
  }

  return (
    <Button icon={copied ? Check : Copy} onClick={copy} {...rest}>
      {children}
      <span aria-live="polite" className="sr-only">
        {copied && "Copied"}
      </span>
    </Button>
  );
}
