import { useState, type ReactNode } from "react";
import { Input } from "./fields";

interface NumberBoxProps {
  /** Only where no label element names it. */
  label?: string;
  value: number;
  most: number;
  fractions?: boolean;
  onChange: (value: number) => void;
}

/** Keeps what is typed, such as nothing or "1.", until the focus leaves. An empty box stands for 0. */
export function NumberBox({ label, value, most, fractions, onChange }: NumberBoxProps): ReactNode {
  const [typed, setTyped] = useState<string>();

  function type(text: string): void {
    const digits = text.replace(fractions ? /[^\d.]/g : /\D/g, "");
    const number = Number(`0${digits}`);
    if (Number.isNaN(number)) return;
    setTyped(number > most ? undefined : digits);
    onChange(Math.min(number, most));
  }

  return (
    <Input
      mono
      aria-label={label}
      inputMode={fractions ? "decimal" : "numeric"}
      placeholder="0"
      className="w-16"
      value={typed ?? value}
      onChange={({ target }) => type(target.value)}
      onFocus={({ target }) => target.select()}
      onBlur={() => setTyped(undefined)}
    />
  );
}
