import { partition } from "es-toolkit";
import { type ReactNode, useState } from "react";
import type { Language } from "@/lib/texts/catalogue";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { Field, INPUT } from "@/lib/ui/staff/field";
import { ChecksField, NumberField } from "@/lib/ui/staff/fields";
import type { Lens } from "@/lib/ui/staff/lens";
import { Card, Columns } from "@/lib/ui/staff/surfaces";
import { GeneratePanel } from "../puzzles/generate-editor";
import { lettersOf } from "../puzzles/letters";
import { MAX_SIDE } from "../puzzles/moves";
import { PuzzleSettingsCard } from "../puzzles/settings-editor";
import { Warnings, WordsField } from "../words/list-editor";
import { AnswerKey } from "./answers-editor";
import { type Config, MIN_SIDE } from "./config";
import { type Direction, DIRECTIONS } from "./lines";

const DIRECTION_LABELS: Record<Direction, string> = {
  forward: "Forwards",
  down: "Down",
  "down-forward": "Diagonally down",
  "up-forward": "Diagonally up",
  back: "Backwards",
  up: "Up",
  "down-back": "Back and down",
  "up-back": "Back and up",
};

export function Settings({ game }: EditorProps<Config>): ReactNode {
  return <PuzzleSettingsCard game={game} />;
}

function GridField({ grid, language }: { grid: Lens<string[][]>; language: Language }): ReactNode {
  // While the box has focus it keeps the text as typed, so that the caret does not jump.
  const [typed, setTyped] = useState<string>();

  function read(text: string): void {
    setTyped(text);
    grid.set(
      text
        .split("\n")
        .map((line) => lettersOf(line, language))
        .filter((row) => row.length),
    );
  }

  return (
    <Field
      label="Letters"
      hint="A row to a line. Change any letter, or paste a grid of your own."
      path={grid.path}
    >
      {(control) => (
        <textarea
          rows={Math.max(MIN_SIDE, grid.value.length + 1)}
          dir="auto"
          wrap="off"
          spellCheck={false}
          className={`${INPUT} font-mono`}
          value={typed ?? grid.value.map((row) => row.join(" ")).join("\n")}
          onChange={({ target }) => read(target.value)}
          onBlur={() => setTyped(undefined)}
          {...control}
        />
      )}
    </Field>
  );
}

export function Content({ game, language, generate }: EditorProps<Config>): ReactNode {
  const [size, setSize] = useState<number>();
  const { words, unplaced, directions, grid } = game.value;
  // Words that found no room stay in the box, for the next try.
  const listed = {
    value: [...words, ...unplaced],
    path: game.at("words").path,
    set: (all: string[]) =>
      game.update((old) => {
        const [stillUnplaced, others] = partition(all, (word) => old.unplaced.includes(word));
        return { ...old, words: others, unplaced: stillUnplaced };
      }),
  };
  return (
    <>
      <GeneratePanel
        generate={generate}
        order={{ words: listed.value.map((word) => ({ word })), size, directions }}
        replaces={grid.length > 0}
        disabled={!listed.value.length}
      >
        <WordsField
          label="Words"
          hint="One to a line. Spaces and hyphens are left out of the grid."
          field={listed}
        />
        <Warnings path={game.at("unplaced").path} />
        <ChecksField
          label="Directions"
          hint="The first two suit children."
          field={game.at("directions")}
          choices={DIRECTIONS.map((value) => ({ value, label: DIRECTION_LABELS[value] }))}
        />
        <NumberField
          label="Rows and columns"
          hint="Up to 13 is comfortable on a phone."
          placeholder="To fit the words"
          optional
          min={MIN_SIDE}
          max={MAX_SIDE}
          field={{ value: size, set: setSize, path: "size" }}
        />
      </GeneratePanel>
      <Card title="The grid">
        <Columns>
          <GridField grid={game.at("grid")} language={language} />
          <AnswerKey game={game.value} language={language} />
        </Columns>
      </Card>
    </>
  );
}
