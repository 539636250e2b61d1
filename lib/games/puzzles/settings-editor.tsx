import type { ReactNode } from "react";
import { SliderField, SwitchField } from "@/lib/ui/staff/fields";
import type { Lens } from "@/lib/ui/staff/lens";
import { Card, Columns } from "@/lib/ui/staff/surfaces";
import { PUZZLE_RANGES, type PuzzleSettings } from "./settings";

interface Props {
  game: Lens<PuzzleSettings>;
  /** What earns the points: "word", "cell", "right answer". */
  pointsPer?: string;
  /** The kind's own scoring fields. */
  children?: ReactNode;
}

/** Shows those of the shared settings that the game has. */
export function PuzzleSettingsCard({ game, pointsPer = "word", children }: Props): ReactNode {
  const { points, revealPenalty, targetMinutes, contest } = game.value;
  return (
    <>
      {points !== undefined && (
        <Card title="Scoring">
          <Columns>
            <SliderField
              label={`Points per ${pointsPer}`}
              field={game.at("points")}
              range={PUZZLE_RANGES.points}
            />
            {revealPenalty !== undefined && !contest && (
              <SliderField
                label="Penalty per revealed letter"
                hint="A score never goes below 0."
                field={game.at("revealPenalty")}
                range={PUZZLE_RANGES.revealPenalty}
              />
            )}
            <SliderField
              label="Target time"
              hint="Solving it sooner earns the bonus. Players may take longer."
              field={game.at("targetMinutes")}
              range={PUZZLE_RANGES.targetMinutes}
              show={(minutes) => (minutes ? `${minutes} min` : "Off")}
            />
            {targetMinutes !== 0 && (
              <SliderField
                label="Bonus per minute left"
                hint="Whole minutes count."
                field={game.at("bonusPerMinute")}
                range={PUZZLE_RANGES.bonusPerMinute}
              />
            )}
            {children}
          </Columns>
        </Card>
      )}
      {contest !== undefined && (
        <Card title="Contest">
          <SwitchField
            label="Contest mode"
            hint="One attempt, with no help, no pause and no sign of what is right. Results wait for the round's end, so the round needs one. Default: off."
            field={game.at("contest")}
          />
        </Card>
      )}
    </>
  );
}
