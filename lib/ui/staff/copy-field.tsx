import { Check, Copy } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Button } from "./button";
import { Field, INPUT, type Labelled } from "./field";

export function CopyField({
  value,
  children,
  ...labelled
}: Labelled & { value: string; children?: ReactNode }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  async function copy(): Promise<void> {
    // Over plain HTTP there is no clipboard, and the selection is left for the person to copy.
    input.current?.select();
    if (!navigator.clipboard) return;
    await navigator.clipboard.writeText(value);
    setCopied(value);
  }

  return (
    <Field {...labelled} path="copy">
      {(control) => (
        <div className="flex gap-2">
          <input
            ref={input}
            readOnly
            value={value}
            className={`${INPUT} bg-canvas! font-mono text-[0.8125rem]`}
            {...control}
          />
          <Button icon={copied === value ? Check : Copy} onClick={copy}>
            {copied === value ? "Copied" : "Copy"}
          </Button>
          {children}
        </div>
      )}
    </Field>
  );
}
