import { isEqual } from "es-toolkit";
import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton } from "@/lib/ui/staff/button";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { TextField } from "@/lib/ui/staff/fields";
import { itemsOf, removeAt } from "@/lib/ui/staff/lens";
import { Card, Columns } from "@/lib/ui/staff/surfaces";
import type { Draft } from "../letter-grid/draft";
import { flatten, runsOf } from "../letter-grid/geometry";
import { GridCard } from "../letter-grid/grid-editor";
import { WordsPanel } from "../letter-grid/words-editor";
import { byStart, nameOf, refitted } from "./clues";
import type { Config } from "./config";
import { ImportCrosswords } from "./import-editor";

export { PuzzleSettingsCard as Settings } from "../puzzles/settings-editor";

/** Clues are renumbered only when words move, so that an imported puzzle keeps its own numbers. */
function redrawn(old: Config, draft: Draft): Config {
  const wordsMoved = !isEqual(runsOf(old), runsOf(draft));
  return { ...old, ...draft, clues: wordsMoved ? refitted(old.clues, draft) : old.clues };
}

function Clues({ game }: Pick<EditorProps<Config>, "game">): ReactNode {
  const clues = game.at("clues");
  const letters = flatten(game.value.grid);
  const runs = runsOf(game.value);
  const [runAt, clueAt] = [byStart(runs), byStart(clues.value)];
  if (runs.length + clues.value.length === 0) return null;

  return (
    <Card
      title="Clues"
      actions={
        runs.some((run) => clueAt(run)?.length !== run.cells.length) && (
          <Button onClick={() => clues.update((old) => refitted(old, game.value))}>
            Fit the clues to the grid
          </Button>
        )
      }
    >
      <Columns>
        {itemsOf(clues).map((clue, index) => {
          const cells = clueAt(clue.value) === clue.value ? runAt(clue.value)?.cells : undefined;
          const answer = cells?.map((cell) => letters[cell] || "_").join("");
          return (
            <div key={index} className="flex items-start gap-1 wrap-anywhere">
              <TextField
                label={`${nameOf(clue.value)}: ${answer ?? "no word"}`}
                field={{ ...clue.at("text"), path: clue.path }}
              />
              {!cells && (
                <IconButton
                  label={`Remove the clue for ${nameOf(clue.value)}`}
                  icon={Trash2}
                  onClick={() => removeAt(clues, index)}
                />
              )}
            </div>
          );
        })}
      </Columns>
    </Card>
  );
}

export function Content(props: EditorProps<Config>): ReactNode {
  const { game, language, generate } = props;
  const clueAt = byStart(game.value.clues);
  return (
    <>
      <ImportCrosswords {...props} />
      <WordsPanel game={game} generate={generate} clueOf={(run) => clueAt(run)?.text} />
      <GridCard
        rebus
        draft={game.value}
        path={game.path}
        onChange={(change) => game.update((old) => redrawn(old, change(old)))}
        language={language}
        marks={["voids", "circles", "barsAbove", "barsBefore", "givens"]}
      />
      <Clues game={game} />
      <Card
        title="Heading"
        description="Shown above the grid, and in print. All of it is optional."
      >
        <Columns>
          <TextField optional label="Title" field={game.at("title")} />
          <TextField optional label="Author" field={game.at("author")} />
          <TextField optional label="Copyright" field={game.at("copyright")} />
          <TextField optional label="Notes" rows={2} field={game.at("notes")} />
        </Columns>
      </Card>
    </>
  );
}
