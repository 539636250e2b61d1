import { type ReactNode, useState } from "react";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { SelectField } from "@/lib/ui/staff/fields";
import { CluelessGridCard } from "../letter-grid/clueless-editor";
import { WordsPanel } from "../letter-grid/words-editor";
import { GeneratePanel } from "../puzzles/generate-editor";
import { hasDictionary } from "../words/has-dictionary";
import type { Config } from "./config";
import { DEFAULT_SIZE, SIZES } from "./sizes";

export { PuzzleSettingsCard as Settings } from "../puzzles/settings-editor";

const SOURCES = SIZES.map((size) => ({
  value: String(size),
  label: `The English dictionary, in ${size} × ${size}`,
}));

export function Content(editor: EditorProps<Config>): ReactNode {
  const { game, language, generate } = editor;
  const [size, setSize] = useState<string | undefined>(
    String(SIZES.find((side) => side === game.value.grid.length) ?? DEFAULT_SIZE),
  );
  const source = hasDictionary(language) && (
    <SelectField
      label="Take the words from"
      none="A list of my own"
      choices={SOURCES}
      field={{ path: "source", value: size, set: setSize }}
    />
  );
  return (
    <>
      {size && source ? (
        <GeneratePanel
          generate={generate}
          order={{ size: Number(size) }}
          replaces={game.value.grid.length > 0}
        >
          {source}
        </GeneratePanel>
      ) : (
        <WordsPanel game={game} generate={generate}>
          {source}
        </WordsPanel>
      )}
      <CluelessGridCard {...editor} />
    </>
  );
}
