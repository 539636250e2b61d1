import { type ReactNode, useState } from "react";
import type { Labelled } from "./field";
import { type Bound, TextField } from "./fields";

interface Props extends Labelled {
  field: Bound<string[]>;
  rows?: number;
  placeholder?: string;
}

const linesOf = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** One item to a line, as a column pastes from a spreadsheet. Items stay text, so leading zeros survive. */
export function ListField({ field, rows = 6, ...rest }: Props): ReactNode {
  const [text, setText] = useState(() => field.value?.join("\n") ?? "");
  function set(typed = ""): void {
    setText(typed);
    field.set(linesOf(typed));
  }
  return (
    <TextField monospace rows={rows} field={{ value: text, path: field.path, set }} {...rest} />
  );
}
