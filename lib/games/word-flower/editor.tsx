import { capitalize } from "es-toolkit";
import { type ReactNode, useState } from "react";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { SelectField, TextField } from "@/lib/ui/staff/fields";
import { Card, Columns } from "@/lib/ui/staff/surfaces";
import { PuzzleSettingsCard } from "../puzzles/settings-editor";
import { WordsField } from "../words/list-editor";
import { SourcePanel } from "../words/source-editor";
import type { Config } from "./config";
import { levelOf, LEVELS } from "./levels";

const OWN_LETTERS = "own-letters";

const CHOICES = [
  ...Object.entries(LEVELS).map(([level, { min, max }]) => ({
    value: level,
    label: `${capitalize(level)}: new letters with ${min} to ${max} words`,
  })),
  { value: OWN_LETTERS, label: "Keep my letters, and find their words" },
];

export function Settings({ game }: EditorProps<Config>): ReactNode {
  return <PuzzleSettingsCard game={game} />;
}

export function Content({ game, language, generate }: EditorProps<Config>): ReactNode {
  const { centre, letters, words } = game.value;
  const [choice, setChoice] = useState<string | undefined>(
    words.length ? levelOf(words.length) : "medium",
  );
  const order = choice === OWN_LETTERS ? { letters: centre + letters } : { difficulty: choice };
  return (
    <>
      <SourcePanel {...{ generate, language, order }} replaces={words.length > 0}>
        <SelectField
          label="Kind of puzzle"
          field={{ value: choice, set: setChoice, path: "difficulty" }}
          choices={CHOICES}
        />
      </SourcePanel>
      <Card title="The flower">
        <Columns>
          <TextField
            label="Centre letter"
            hint="Every word uses it."
            autoComplete="off"
            field={game.at("centre")}
          />
          <TextField label="Other six letters" autoComplete="off" field={game.at("letters")} />
        </Columns>
        <WordsField
          label="Words"
          hint="One to a line. Only these count, and solving the puzzle means finding them all."
          field={game.at("words")}
        />
      </Card>
    </>
  );
}
