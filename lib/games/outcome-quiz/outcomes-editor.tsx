import { omit } from "es-toolkit";
import { ArrowUp, Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { newId } from "@/lib/engine/fields";
import { Button, IconButton } from "@/lib/ui/staff/button";
import { useProblems } from "@/lib/ui/staff/field";
import { NumberField, TextField } from "@/lib/ui/staff/fields";
import { ImageField } from "@/lib/ui/staff/image-field";
import { append, type Lens, moveItem } from "@/lib/ui/staff/lens";
import { Card, Columns, Notice } from "@/lib/ui/staff/surfaces";
import { type Config, MAX_OUTCOMES, MAX_TOTAL } from "./config";
import { totalsOf } from "./reach";

const withoutOutcome = (quiz: Config, id: string): Config => ({
  ...quiz,
  outcomes: quiz.outcomes.filter((outcome) => outcome.id !== id),
  questions: quiz.questions.map((question) => ({
    ...question,
    options: question.options.map((option) => ({
      ...option,
      points: option.points && omit(option.points, [id]),
      fits: option.fits?.filter((other) => other !== id),
    })),
  })),
});

const BOUND = { optional: true, min: -MAX_TOTAL, max: MAX_TOTAL, placeholder: "No limit" };

function OutcomeFields({ game, index }: { game: Lens<Config>; index: number }): ReactNode {
  const outcome = game.at("outcomes").at(index);
  const warning = useProblems(outcome.path).find((problem) => problem.warning);
  return (
    <div
      role="group"
      aria-label={`Outcome ${index + 1}`}
      className="flex flex-col gap-2 border-t border-line pt-4"
    >
      <div className="flex flex-wrap items-start gap-1">
        <div className="flex-1 basis-48">
          {" "}
          <TextField
            label="Title"
            hideLabel
            placeholder={`Title of outcome ${index + 1}`}
            field={outcome.at("title")}
          />
        </div>
        <ImageField label="Image of the outcome" hideLabel field={outcome.at("image")} />
        <IconButton
          label="Move up"
          icon={ArrowUp}
          disabled={index === 0}
          onClick={() => moveItem(game.at("outcomes"), index, index - 1)}
        />
        <IconButton
          label="Delete outcome"
          icon={Trash2}
          onClick={() => game.update((quiz) => withoutOutcome(quiz, outcome.value.id))}
        />
      </div>
      <TextField
        label="Text"
        hideLabel
        placeholder="What this result says about the player"
        optional
        rows={2}
        field={outcome.at("text")}
      />
      <TextField
        label="Link"
        hideLabel
        type="url"
        placeholder="A link to find out more (optional)"
        optional
        field={outcome.at("link")}
      />
      {game.value.rule === "range" && (
        <Columns>
          <NumberField label="From a total of" {...BOUND} field={outcome.at("min")} />
          <NumberField label="Up to and including" {...BOUND} field={outcome.at("max")} />
        </Columns>
      )}
      {warning && <Notice tone="warning">{warning.message}</Notice>}
    </div>
  );
}

function advice(quiz: Config): string {
  if (quiz.rule !== "range") return "A tie goes to the outcome listed first.";
  const { least, most } = totalsOf(quiz);
  return `With these questions, totals run from ${least} to ${most}.`;
}

export function Outcomes({ game }: { game: Lens<Config> }): ReactNode {
  const outcomes = game.at("outcomes");
  return (
    <Card title="Outcomes" description={`Each player gets one. ${advice(game.value)}`}>
      {outcomes.value.map(({ id }, index) => (
        <OutcomeFields key={id} game={game} index={index} />
      ))}
      <Button
        icon={Plus}
        look={outcomes.value.length ? "secondary" : "primary"}
        className="self-start"
        disabled={outcomes.value.length >= MAX_OUTCOMES}
        onClick={() => append(outcomes, { id: newId(), title: "" })}
      >
        Add outcome
      </Button>
    </Card>
  );
}
