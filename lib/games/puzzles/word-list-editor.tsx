import { type ReactNode, useState } from "react";
import { Field, INPUT, type Labelled } from "@/lib/ui/staff/field";
import { type ListedWord, readWordList, writeWordList } from "./word-list";

interface Props extends Labelled {
  words: ListedWord[];
  onChange(words: ListedWord[]): void;
  withClues?: boolean;
  /** Where the list is kept in the document, if it is, so that its problems show here. */
  path?: string;
  placeholder?: string;
}

/** A list that is typed or pasted as text. */
export function WordListField({
  words,
  onChange,
  withClues = false,
  path = "word-list",
  placeholder,
  ...labelled
}: Props): ReactNode {
  // While the box has focus it keeps the text as typed, with its blank lines and half-written clues.
  const [typed, setTyped] = useState<string>();
  return (
    <Field
      hint={withClues ? "One to a line: the word, a comma, then its clue." : "One word to a line."}
      {...labelled}
      path={path}
      aside={
        <span className="text-muted tabular-nums">
          {words.length} {words.length === 1 ? "word" : "words"}
        </span>
      }
    >
      {(control) => (
        <textarea
          rows={8}
          dir="auto"
          className={INPUT}
          placeholder={placeholder}
          value={typed ?? writeWordList(words)}
          onChange={({ target }) => {
            setTyped(target.value);
            onChange(readWordList(target.value, withClues));
          }}
          onBlur={() => setTyped(undefined)}
          {...control}
        />
      )}
    </Field>
  );
}
