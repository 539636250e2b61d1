import type { ReactNode } from "react";
import { SelectField, SliderField, SwitchField } from "@/lib/ui/staff/fields";
import type { Lens } from "@/lib/ui/staff/lens";
import { Card, Columns } from "@/lib/ui/staff/surfaces";
import { RACE_RANGES, type RaceSettings } from "./race-config";

export const inSeconds = (seconds: number): string => `${seconds} s`;

interface Props {
  game: Lens<RaceSettings>;
  /** Why skipping cannot be switched off. */
  skipLockedBy?: string;
  /** Every question is asked in list order, so there is no draw to set up. */
  asksAll?: boolean;
}

export function RaceSettingsCard({ game, skipLockedBy, asksAll }: Props): ReactNode {
  return (
    <Card title="Clock and questions">
      <Columns>
        <SliderField
          label="Total time"
          hint="One clock for the whole game."
          field={game.at("totalSeconds")}
          range={RACE_RANGES.totalSeconds}
          show={inSeconds}
        />
        <SliderField
          label="Time warning"
          hint="The clock changes colour for this long, and for at most a third of the game."
          field={game.at("warningSeconds")}
          range={RACE_RANGES.warningSeconds}
          show={inSeconds}
        />
        {!asksAll && (
          <>
            <SliderField
              label="Questions per game"
              hint="Drawn from the questions in play."
              field={game.at("questionsPerGame")}
              range={RACE_RANGES.questionsPerGame}
              show={(count) => (count ? String(count) : "All questions")}
            />
            <SelectField
              label="Order"
              hint="Options always keep your order. Default: random."
              field={game.at("order")}
              choices={[
                { value: "random", label: "Random for each player" },
                { value: "fixed", label: "Fixed, from the top of the list" },
              ]}
            />
          </>
        )}
        <SwitchField
          label="Allow skipping"
          hint={skipLockedBy ?? "A skipped question counts nothing. Default: off."}
          field={game.at("skip")}
          disabled={Boolean(skipLockedBy)}
        />
        <SwitchField
          label="Sound"
          hint="Short tones as the game goes. Default: on."
          field={game.at("sound")}
        />
      </Columns>
    </Card>
  );
}
