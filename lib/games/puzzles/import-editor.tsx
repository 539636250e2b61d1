import { FileUp } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import type { GameConfig } from "@/lib/engine/game";
import { Button } from "@/lib/ui/staff/button";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { SelectField } from "@/lib/ui/staff/fields";
import { ImportDialog } from "@/lib/ui/staff/import/dialog";
import { Badge, Card } from "@/lib/ui/staff/surfaces";

const MOST_SHOWN = 60;

const RHYTHMS = [
  { value: "1", label: "Every day", unit: "Day" },
  { value: "7", label: "Every week", unit: "Week" },
];

/** How a kind's puzzles are told apart and shown. */
interface Portrayal<Item> {
  /** Equal for two copies of a puzzle. */
  identify(item: Item): string;
  describe(item: Item): { title: string; detail: string; picture: ReactNode };
}

/** For each key, the position of the first like it. */
export function firstsOf(keys: string[]): number[] {
  const firsts = new Map(keys.map((key, index) => [key, index] as const).reverse());
  return keys.map((key) => firsts.get(key)!);
}

function Gallery<Item>({
  items,
  unit,
  identify,
  describe,
}: Portrayal<Item> & { items: Item[]; unit: string }): ReactNode {
  const firsts = firstsOf(items.map(identify));
  const repeats = firsts.filter((first, index) => first < index).length;
  const shown = items
    .map((item, index) => ({ item, index, first: firsts[index]! }))
    .filter(({ index, first }) => index < MOST_SHOWN || first < index)
    .slice(0, 2 * MOST_SHOWN);
  return (
    <>
      {repeats > 0 && (
        <Badge tone="warning">
          {repeats} {repeats === 1 ? "puzzle repeats" : "puzzles repeat"} an earlier one
        </Badge>
      )}
      <ol className="grid grid-cols-1 gap-2 @md:grid-cols-2">
        {shown.map(({ item, index, first }) => {
          const { title, detail, picture } = describe(item);
          return (
            <li key={index} className="flex items-center gap-3 rounded-xl border border-line p-2">
              <div className="size-20 shrink-0">{picture}</div>
              <div className="min-w-0">
                {items.length > 1 && (
                  <p className="text-xs font-semibold text-brand">
                    {unit} {index + 1}
                  </p>
                )}
                <p className="truncate font-bold">
                  <bdi>{title}</bdi>
                </p>
                <p className="text-muted">{detail}</p>
                {first < index && (
                  <Badge tone="warning">
                    Same as {unit.toLowerCase()} {first + 1}
                  </Badge>
                )}
              </div>
            </li>
          );
        })}
      </ol>
      {items.length > shown.length && (
        <p className="text-center text-muted">
          And {(items.length - shown.length).toLocaleString("en")} more.
        </p>
      )}
    </>
  );
}

interface Props<Config, Item>
  extends
    Portrayal<Item>,
    Pick<EditorProps<Config>, "game" | "fillRounds" | "objectionToRounds">,
    Pick<ComponentProps<typeof ImportDialog>, "as" | "title" | "hint" | "pasteExample"> {
  /** This round's game, with the puzzle in place of its own. */
  withPuzzle(item: Item): Config;
}

/** Takes one puzzle into this round, or several into dated rounds that start with this one. */
export function ImportCard<Config extends GameConfig, Item>({
  game,
  fillRounds,
  objectionToRounds,
  withPuzzle,
  identify,
  describe,
  ...dialog
}: Props<Config, Item>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const [everyDays = "1", setEveryDays] = useState<string>();
  const [done, setDone] = useState<string>();
  const { unit } = RHYTHMS.find(({ value }) => value === everyDays)!;

  function take(items: Item[]): void {
    const games = items.map(withPuzzle);
    if (games.length === 1) game.set(games[0]!);
    else fillRounds(games, Number(everyDays));
    setDone(
      games.length === 1
        ? "The puzzle is imported."
        : `${games.length} puzzles are imported. The Rounds tab has their dates.`,
    );
  }

  const preview = (items: Item[]): ReactNode => (
    <div className="flex flex-col items-start gap-3 p-1 *:not-[span]:w-full">
      {items.length > 1 && (
        <SelectField
          label="A new puzzle"
          hint="The first replaces this round's. The others get rounds after it, with its settings."
          choices={RHYTHMS}
          field={{ path: "rhythm", value: everyDays, set: setEveryDays }}
        />
      )}
      <Gallery {...{ items, unit, identify, describe }} />
    </div>
  );

  return (
    <Card
      title={dialog.title}
      description={
        <span role="status">{done ?? "One for this round, or many for a round each."}</span>
      }
      actions={
        <Button icon={FileUp} aria-label={dialog.title} onClick={() => setOpen(true)}>
          Import
        </Button>
      }
    >
      {isOpen && (
        <ImportDialog<Item>
          {...dialog}
          multiple
          preview={preview}
          objection={(items) => objectionToRounds(items.map(withPuzzle))}
          submit={(count) => (count > 1 ? `Fill ${count} rounds` : "Use this puzzle")}
          onImport={take}
          onClose={() => setOpen(false)}
        />
      )}
    </Card>
  );
}
