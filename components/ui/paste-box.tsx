import { useRef, type ComponentProps, type ReactNode } from "react";
import { TextArea } from "./fields";

interface PasteBoxProps extends Omit<ComponentProps<"textarea">, "value" | "onChange"> {
  text: string;
  onChange: (text: string) => void;
}

const asShown = (text: string): string => text.replace(/\r\n?/g, "\n");

/** A textarea turns every line end into LF. This one hands on the line ends that were pasted. */
export function PasteBox({ text, onChange, ...rest }: PasteBoxProps): ReactNode {
  const pasted = useRef("");
  return (
    <TextArea
      mono
      wrap="off"
      value={asShown(text)}
      onPaste={(event) => (pasted.current = event.clipboardData.getData("text/plain"))}
      onChange={({ target: { value } }) => {
        if (value === asShown(pasted.current)) onChange(pasted.current);
        else onChange(text.includes("\r\n") ? value.replaceAll("\n", "\r\n") : value);
      }}
      {...rest}
    />
  );
}
