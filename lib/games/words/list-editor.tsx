import type { ReactNode } from "react";
import { type Labelled, useProblems } from "@/lib/ui/staff/field";
import { Notice } from "@/lib/ui/staff/surfaces";
import { WordListField } from "../puzzles/word-list-editor";

interface Props extends Labelled {
  field: { value: string[]; set(words: string[]): void; path?: string };
  placeholder?: string;
}

/** A list of words without clues. */
export function WordsField({ field, ...labelled }: Props): ReactNode {
  return (
    <WordListField
      {...labelled}
      path={field.path}
      words={field.value.map((word) => ({ word }))}
      onChange={(listed) => field.set(listed.map(({ word }) => word))}
    />
  );
}

/** A field shows only what stops a launch. */
export function Warnings({ path }: { path: string }): ReactNode {
  return useProblems(path)
    .filter(({ warning }) => warning)
    .map(({ message }) => (
      <Notice key={message} tone="warning">
        {message}
      </Notice>
    ));
}
