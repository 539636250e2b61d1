import { FileUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/lib/ui/staff/button";
import { Field, INPUT, type Labelled } from "@/lib/ui/staff/field";
import { ImportWords } from "./import-words-editor";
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
  const [importing, setImporting] = useState(false);
  return (
    <>
      <Field
        hint={
          withClues ? "One to a line: the word, a comma, then its clue." : "One word to a line."
        }
        {...labelled}
        path={path}
        aside={
          <span className="flex shrink-0 items-center gap-2 text-muted tabular-nums">
            {words.length} {words.length === 1 ? "word" : "words"}
            <Button
              icon={FileUp}
              aria-label="Import words"
              className="text-ink"
              onClick={() => setImporting(true)}
            >
              Import
            </Button>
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
      {importing && (
        <ImportWords {...{ words, withClues, onChange }} onClose={() => setImporting(false)} />
      )}
    </>
  );
}
