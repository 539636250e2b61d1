import { type ReactNode, useState } from "react";
import { Button } from "@/lib/ui/staff/button";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { NumberField } from "@/lib/ui/staff/fields";
import { ImageField } from "@/lib/ui/staff/image-field";
import { Card, Columns, Notice } from "@/lib/ui/staff/surfaces";
import { PuzzleSettingsCard } from "../puzzles/settings-editor";
import { type Config, MAX_PIECES, RANGES } from "./config";
import { Outlines } from "./outlines-board";
import { type Size, sizesFor } from "./sizes";

/** A piece that is longer than this many times its width looks drawn out. */
const MOST_STRETCH = 1.6;

export function Settings({ game }: EditorProps<Config>): ReactNode {
  return (
    <>
      <Notice>A jigsaw has no points. Those who finish it are ranked by their time.</Notice>
      <PuzzleSettingsCard game={game} />
    </>
  );
}

function SizeCard({
  game,
  aspect,
}: Pick<EditorProps<Config>, "game"> & { aspect?: number }): ReactNode {
  const { columns, rows } = game.value;
  // Choosing a size starts the boxes afresh, so that a refused number does not linger in them.
  const [timesResized, setTimesResized] = useState(0);
  const resize = (size: Size): void => {
    game.update((jigsaw) => ({ ...jigsaw, ...size }));
    setTimesResized(timesResized + 1);
  };
  const most = (side: keyof Size, other: number): number =>
    Math.min(RANGES[side].max, Math.floor(MAX_PIECES / other));
  const cellAspect = aspect ? (aspect * rows) / columns : 1;
  return (
    <Card
      title={`${columns * rows} pieces`}
      description={`From 4 to ${MAX_PIECES}. Up to about 35 suit a phone and a few minutes.`}
    >
      {aspect && (
        <div
          role="group"
          aria-label="Sizes that suit the picture"
          className="flex flex-wrap gap-1.5"
        >
          {sizesFor(aspect).map((size) => {
            const isCurrent = size.columns === columns && size.rows === rows;
            return (
              <Button
                key={size.columns * size.rows}
                look={isCurrent ? "primary" : "secondary"}
                aria-pressed={isCurrent}
                onClick={() => resize(size)}
              >
                {size.columns * size.rows}
              </Button>
            );
          })}
        </div>
      )}
      <Columns key={timesResized}>
        <NumberField
          label="Columns"
          field={game.at("columns")}
          min={RANGES.columns.min}
          max={most("columns", rows)}
        />
        <NumberField
          label="Rows"
          field={game.at("rows")}
          min={RANGES.rows.min}
          max={most("rows", columns)}
        />
      </Columns>
      {Math.max(cellAspect, 1 / cellAspect) > MOST_STRETCH && (
        <Notice tone="warning">
          These pieces are long and thin. One of the sizes above would suit the picture better.
        </Notice>
      )}
    </Card>
  );
}

export function Content({ game }: EditorProps<Config>): ReactNode {
  const { image, columns, rows, contest } = game.value;
  const [aspect, setAspect] = useState<number>();
  return (
    <>
      <Card>
        <ImageField
          label="Picture"
          hint={
            contest
              ? "In a contest all pieces have one shape, so pieces of a plain colour cannot be told apart. Choose a picture with detail everywhere, which players have not seen."
              : "One with detail in every corner works best."
          }
          field={game.at("image")}
        />
        {image && (
          <div className="relative self-center">
            <img
              src={image}
              alt="The picture, cut into its pieces"
              className="max-h-96 rounded-lg"
              onLoad={({ currentTarget: { naturalWidth, naturalHeight } }) =>
                setAspect(naturalWidth / naturalHeight)
              }
            />
            <Outlines
              columns={columns}
              rows={rows}
              contest={contest}
              className="absolute inset-0 size-full stroke-white"
            />
          </div>
        )}
      </Card>
      <SizeCard game={game} aspect={image ? aspect : undefined} />
    </>
  );
}
