import type { ReactNode } from "react";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { TextField } from "@/lib/ui/staff/fields";
import { Card } from "@/lib/ui/staff/surfaces";
import { GivensCard, SourceCards } from "../number-grid/editor";
import { lettersOf } from "../puzzles/letters";
import type { Config } from "./config";
import { letterSigns } from "./word";

export { Settings } from "../number-grid/editor";

export function Content(props: EditorProps<Config>): ReactNode {
  const { game, language } = props;
  const { word } = game.value;
  return (
    <>
      <Card title="Word">
        <TextField
          label="Word"
          hideLabel
          hint="As many different letters as the grid has rows. Generate keeps a word of that length, and otherwise picks one."
          field={game.at("word")}
        />
      </Card>
      <SourceCards
        {...props}
        wordsFor={(size) => (lettersOf(word, language).length === size ? [{ word }] : [])}
      />
      <GivensCard {...props} signs={letterSigns(game.value, language)} />
    </>
  );
}
