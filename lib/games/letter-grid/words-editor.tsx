import { type ReactNode, useState } from "react";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { NumberField } from "@/lib/ui/staff/fields";
import { GeneratePanel } from "../puzzles/generate-editor";
import { MAX_SIDE } from "../puzzles/moves";
import type { ListedWord } from "../puzzles/word-list";
import { WordListField } from "../puzzles/word-list-editor";
import { Warnings } from "../words/list-editor";
import type { GridConfig } from "./config";
import { flatten, type Run, runsOf, spell } from "./geometry";

interface Props extends Pick<EditorProps<GridConfig>, "generate"> {
  game: { value: GridConfig; path: string };
  /** Given by a kind that has clues. */
  clueOf?(run: Run): string | undefined;
  /** A choice of another way to generate. */
  children?: ReactNode;
}

/** Builds a grid from a list, which starts as the words of the grid that there is. */
export function WordsPanel({ game: { value: game, path }, generate, clueOf, children }: Props): ReactNode {
  const [edited, setEdited] = useState<ListedWord[]>();
  const [lastOrdered, setLastOrdered] = useState<ListedWord[]>([]);
  const [size, setSize] = useState<number>();

  const letters = flatten(game.grid);
  const words = edited ?? [
    ...runsOf(game)
      .filter(({ cells }) => cells.every((cell) => letters[cell]))
      .map((run) => ({ word: spell(run.cells, letters), clue: clueOf?.(run) })),
    ...(game.unplaced ?? []).map(
      (word) => lastOrdered.find((item) => item.word === word) ?? { word },
    ),
  ];

  const generateAndFollow: typeof generate = async (order) => {
    const outcome = await generate(order);
    if (!outcome.impossible) {
      setLastOrdered(words);
      setEdited(undefined);
    }
    return outcome;
  };

  return (
    <GeneratePanel
      generate={generateAndFollow}
      order={{ words, size }}
      replaces={game.grid.length > 0}
      disabled={words.length < 2}
    >
      {children}
      <WordListField
        label={clueOf ? "Words and clues" : "Words"}
        placeholder={clueOf ? "Saturn, Planet with bright rings" : "Saturn"}
        withClues={Boolean(clueOf)}
        words={words}
        onChange={setEdited}
      />
      <NumberField
        optional
        label="Most rows or columns"
        hint="Leave it empty to fit every word. Up to 15 shows whole on a phone."
        min={2}
        max={MAX_SIDE}
        field={{ path: "size", value: size, set: setSize }}
      />
      <Warnings path={`${path}.unplaced`} />
    </GeneratePanel>
  );
}
