import { type ReactNode, useEffect, useState } from "react";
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

interface Lists {
  edited?: ListedWord[];
  /** Has the clues of the words that could not be placed. */
  lastOrdered?: ListedWord[];
}

/** A list is no part of the document, so it waits here while staff look at another tab or round. */
const listsByGrid = new WeakMap<string[][], Lists>();

/** Builds a grid from a list, which starts as the words of the grid that there is. */
export function WordsPanel({
  game: { value: game, path },
  generate,
  clueOf,
  children,
}: Props): ReactNode {
  const [lists, setLists] = useState<Lists>(listsByGrid.get(game.grid) ?? {});
  useEffect(() => void listsByGrid.set(game.grid, lists), [game.grid, lists]);
  const [size, setSize] = useState<number>();

  const letters = flatten(game.grid);
  const words = lists.edited ?? [
    ...runsOf(game)
      .filter(({ cells }) => cells.every((cell) => letters[cell]))
      .map((run) => ({ word: spell(run.cells, letters), clue: clueOf?.(run) })),
    ...(game.unplaced ?? []).map(
      (word) => lists.lastOrdered?.find((item) => item.word === word) ?? { word },
    ),
  ];

  const generateAndFollow: typeof generate = async (order) => {
    const outcome = await generate(order);
    if (!outcome.impossible) setLists({ lastOrdered: words });
    return outcome;
  };

  return (
    <GeneratePanel
      generate={generateAndFollow}
      order={{ words, size }}
      replaces={game.grid.length > 0}
      disabled={words.length < 2}
      description="The list is saved when you generate."
    >
      {children}
      <WordListField
        label={clueOf ? "Words and clues" : "Words"}
        placeholder={clueOf ? "Saturn, Planet with bright rings" : "Saturn"}
        withClues={Boolean(clueOf)}
        words={words}
        onChange={(edited) => setLists({ ...lists, edited })}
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
