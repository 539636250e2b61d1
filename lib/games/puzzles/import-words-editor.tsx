import { type ReactNode, useState } from "react";
import { SwitchField } from "@/lib/ui/staff/fields";
import { ImportDialog } from "@/lib/ui/staff/import/dialog";
import { Badge } from "@/lib/ui/staff/surfaces";
import { firstsOf } from "./import-editor";
import type { ListedWord } from "./word-list";

const MOST_SHOWN = 200;

interface Props {
  /** The list as it stands. */
  words: ListedWord[];
  withClues: boolean;
  onChange(words: ListedWord[]): void;
  onClose(): void;
}

export function ImportWords({ words, withClues, onChange, onClose }: Props): ReactNode {
  const [keeps = false, setKeeps] = useState<boolean>();
  const kept = keeps ? words : [];

  function preview(items: ListedWord[]): ReactNode {
    const firsts = firstsOf([...kept, ...items].map(({ word }) => word.toUpperCase()));
    const isRepeat = (index: number): boolean => firsts[kept.length + index]! < kept.length + index;
    const repeats = items.filter((_, index) => isRepeat(index)).length;
    const notes = [
      repeats > 0 && `Repeated words: ${repeats.toLocaleString("en")}.`,
      !withClues && items.some(({ clue }) => clue) && "This game has no use for the clues.",
      items.length > MOST_SHOWN && `The first ${MOST_SHOWN} are shown.`,
    ];
    return (
      <div className="flex flex-col gap-2 p-1">
        {words.length > 0 && (
          <SwitchField
            label="Keep the words that are in the list"
            field={{ value: keeps, set: setKeeps }}
          />
        )}
        <p className="text-muted empty:hidden">{notes.filter(Boolean).join(" ")}</p>
        <ul className="divide-y divide-line">
          {items.slice(0, MOST_SHOWN).map(({ word, clue }, index) => (
            <li key={index} className="flex flex-wrap items-baseline gap-x-3 py-1.5 wrap-anywhere">
              <bdi className="font-bold">{word}</bdi>
              {withClues && <bdi className="text-muted">{clue}</bdi>}
              {isRepeat(index) && <Badge tone="warning">Repeated</Badge>}
            </li>
          ))}
        </ul>
      </div>
    );
  }

  return (
    <ImportDialog<ListedWord>
      as="words"
      title="Import words"
      hint={`A spreadsheet or text, with a word ${withClues ? "and its clue " : ""}on each row`}
      pasteExample={withClues ? "Saturn, Planet with bright rings" : "Saturn"}
      preview={preview}
      submit={(count) =>
        `${keeps ? "Add" : "Use"} ${count.toLocaleString("en")} ${count === 1 ? "word" : "words"}`
      }
      onImport={(items) => onChange([...kept, ...items])}
      onClose={onClose}
    />
  );
}
