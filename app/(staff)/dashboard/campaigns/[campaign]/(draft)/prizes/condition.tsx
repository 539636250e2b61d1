import type { ReactNode } from "react";
import type { PrizeDocument } from "@/lib/campaigns/document/prize";
import { type Choice, NumberField, SelectField } from "@/lib/ui/staff/fields";
import { type Lens, withDefault } from "@/lib/ui/staff/lens";

type When = PrizeDocument["when"];
type Way = keyof When;

const WAYS: Choice<Way>[] = [
  { value: "minCorrect", label: "Right answers" },
  { value: "minScore", label: "Score" },
  { value: "outcome", label: "Outcome" },
  { value: "solved", label: "Solving the puzzle" },
  { value: "ranks", label: "Final rank" },
  { value: "draw", label: "Prize draw" },
];

const DEMANDS = WAYS.filter(({ value }) => ["minCorrect", "minScore", "solved"].includes(value));

/** How a prize is won, and the figures that go with that way. */
export function ConditionFields({
  when,
  outcomes,
}: {
  when: Lens<When>;
  outcomes: Choice[];
}): ReactNode {
  const { minCorrect, minScore, outcome, ranks, draw } = when.value;
  const usedOf = (ways: Choice<Way>[]): Way | undefined =>
    ways.findLast(({ value }) => when.value[value] !== undefined)?.value;
  const starts: Required<When> = {
    minCorrect: 1,
    minScore: 100,
    outcome: outcomes[0]?.value ?? "none",
    solved: true,
    ranks: [1, 1],
    draw: 1,
  };
  const begin = (way?: Way): When => (way ? { [way]: starts[way] } : {});
  const places = withDefault(when.at("ranks"), starts.ranks);
  return (
    <>
      <SelectField
        label="Won by"
        choices={WAYS}
        field={{ path: "way", value: usedOf(WAYS), set: (way) => when.set(begin(way)) }}
      />
      {draw !== undefined && (
        <>
          <NumberField label="Winners" min={1} max={1_000_000} field={when.at("draw")} />
          <SelectField
            label="An entry needs"
            none="A finished attempt"
            choices={DEMANDS}
            field={{
              path: "demand",
              value: usedOf(DEMANDS),
              set: (way) => when.set({ draw, ...begin(way) }),
            }}
          />
        </>
      )}
      {minCorrect !== undefined && (
        <NumberField label="Minimum right answers" min={0} field={when.at("minCorrect")} />
      )}
      {minScore !== undefined && (
        <NumberField label="Minimum score" min={0} field={when.at("minScore")} />
      )}
      {outcome !== undefined && (
        <SelectField label="Winning outcome" choices={outcomes} field={when.at("outcome")} />
      )}
      {ranks && (
        <div className="flex gap-2">
          <NumberField label="From place" min={1} field={places.at(0)} />
          <NumberField label="To place" min={1} field={places.at(1)} />
        </div>
      )}
    </>
  );
}
