import { omit } from "es-toolkit";
import type { ReactNode } from "react";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { ChecksField, NumberField, SelectField } from "@/lib/ui/staff/fields";
import { type Lens, withDefault } from "@/lib/ui/staff/lens";
import { Card } from "@/lib/ui/staff/surfaces";
import { QuestionList } from "../questions/list-editor";
import { RaceSettingsCard } from "../questions/race-editor";
import { type Config, MAX_WEIGHT, type WeightedOption } from "./config";
import { Outcomes } from "./outcomes-editor";
import { outcomeName } from "./problems";
import { pointsFor } from "./tally";

const RULE_HINTS: Record<Config["rule"], string> = {
  points: "Options give points to outcomes, and the most points win.",
  range: "Options have values, and their total falls into one outcome's band.",
  eliminate:
    "Each option lists the outcomes that it fits, and the others drop out. Every question is asked, in list order.",
};

export function Settings({ game }: EditorProps<Config>): ReactNode {
  const { rule } = game.value;
  return (
    <>
      <Card title="Result">
        <SelectField
          label="Rule"
          hint={`${RULE_HINTS[rule]} Default: most points.`}
          field={game.at("rule")}
          choices={[
            { value: "points", label: "Most points" },
            { value: "range", label: "Total in a band" },
            { value: "eliminate", label: "Elimination" },
          ]}
        />
      </Card>
      <RaceSettingsCard game={game} asksAll={rule === "eliminate"} />
    </>
  );
}

const WEIGHT = { optional: true, min: -MAX_WEIGHT, max: MAX_WEIGHT, placeholder: "0" };

function Weights({ quiz, option }: { quiz: Config; option: Lens<WeightedOption> }): ReactNode {
  const choices = quiz.outcomes.map((outcome, position) => ({
    value: outcome.id,
    label: outcomeName(outcome, position),
  }));
  if (quiz.rule === "eliminate")
    return <ChecksField label="Fits" field={option.at("fits")} choices={choices} />;

  const points = withDefault(option.at("points"), {});
  return (
    <div className="grid grid-cols-[repeat(auto-fill,minmax(6.5rem,1fr))] items-end gap-2">
      {quiz.rule === "range" ? (
        <NumberField label="Value" {...WEIGHT} field={option.at("value")} />
      ) : (
        choices.map(({ value: id, label }) => (
          <NumberField
            key={id}
            label={label}
            {...WEIGHT}
            field={{
              value: pointsFor(option.value, id) || undefined,
              path: `${points.path}.${id}`,
              set: (given) =>
                points.update((old) => (given ? { ...old, [id]: given } : omit(old, [id]))),
            }}
          />
        ))
      )}
    </div>
  );
}

export function Content({ game }: EditorProps<Config>): ReactNode {
  return (
    <>
      <Outcomes game={game} />
      <QuestionList
        questions={game.at("questions")}
        needsKey={false}
        adopt={(question) => question}
        optionExtras={(option) => (
          <div
            role="group"
            aria-label={`What "${option.value.text}" counts for`}
            className="ms-2 mb-2 border-s-2 border-line ps-3 text-[0.8125rem]"
          >
            <Weights quiz={game.value} option={option} />
          </div>
        )}
      />
    </>
  );
}
