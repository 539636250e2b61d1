import { ArrowDown, ArrowUp, Plus, Trash2, X } from "lucide-react";
import type { ReactNode } from "react";
import { newId } from "@/lib/engine/fields";
import { Button, IconButton } from "@/lib/ui/staff/button";
import { SwitchField, TextField } from "@/lib/ui/staff/fields";
import { ImageField } from "@/lib/ui/staff/image-field";
import { append, itemsOf, type Lens, moveItem, removeAt } from "@/lib/ui/staff/lens";
import { Badge, Card } from "@/lib/ui/staff/surfaces";
import { MAX_OPTIONS, type Option, type Question } from "./config";
import { whyLeftOut } from "./in-play";

/** How one kind of quiz differs from the others in the editor. */
export interface Extras<Item extends Question> {
  /** Whether options are marked right or wrong. */
  needsKey: boolean;
  maxOptions?: number;
  questionExtras?(question: Lens<Item>): ReactNode;
  optionExtras?(option: Lens<Item["options"][number]>): ReactNode;
}

export const blankOption = (): Option => ({ id: newId(), text: "" });

interface Props<Item extends Question> extends Extras<Item> {
  questions: Lens<Item[]>;
  index: number;
  autoFocus: boolean;
}

export function QuestionEditor<Item extends Question>({
  questions,
  index,
  autoFocus,
  needsKey,
  maxOptions = MAX_OPTIONS,
  questionExtras,
  optionExtras,
}: Props<Item>): ReactNode {
  const item = questions.at(index) as Lens<Item>;
  const question = item as Lens<Question>;
  const options = question.at("options");
  const leftOut = whyLeftOut(question.value, needsKey);
  return (
    <div role="group" aria-label={`Question ${index + 1}`}>
      <Card
        title={
          <>
            Question {index + 1} {leftOut && <Badge tone="warning">Left out: {leftOut}</Badge>}
          </>
        }
        actions={
          <>
            <SwitchField
              label="In play"
              hideLabel
              field={{
                value: !question.value.disabled,
                set: (on) => question.at("disabled").set(on ? undefined : true),
              }}
            />
            <IconButton
              label="Move up"
              icon={ArrowUp}
              disabled={index === 0}
              onClick={() => moveItem(questions, index, index - 1)}
            />
            <IconButton
              label="Move down"
              icon={ArrowDown}
              disabled={index === questions.value.length - 1}
              onClick={() => moveItem(questions, index, index + 1)}
            />
            <IconButton
              label="Delete question"
              icon={Trash2}
              onClick={() => removeAt(questions, index)}
            />
          </>
        }
      >
        <div className="flex items-start gap-1">
          <TextField
            label="Question"
            hideLabel
            placeholder="Write the question"
            autoFocus={autoFocus}
            field={question.at("text")}
          />
          <ImageField label="Image of the question" hideLabel field={question.at("image")} />
        </div>
        <div className="flex flex-col gap-2">
          {itemsOf(options).map((option, position) => (
            <div key={option.value.id} className="flex flex-col gap-1">
              <div className="flex items-start gap-1">
                {needsKey && (
                  <input
                    type="checkbox"
                    aria-label={`Option ${position + 1} is right`}
                    title="Mark as right"
                    className="my-1.5 me-1.5 size-6 shrink-0 cursor-pointer accent-emerald-700"
                    checked={option.value.correct ?? false}
                    onChange={({ target }) => option.at("correct").set(target.checked || undefined)}
                  />
                )}
                <TextField
                  label={`Option ${position + 1}`}
                  hideLabel
                  placeholder={`Option ${position + 1}`}
                  field={option.at("text")}
                />
                <ImageField
                  label={`Image of option ${position + 1}`}
                  hideLabel
                  field={option.at("image")}
                />
                <IconButton
                  label={`Remove option ${position + 1}`}
                  icon={X}
                  onClick={() => removeAt(options, position)}
                />
              </div>
              {optionExtras?.(option)}
            </div>
          ))}
          <div className="flex flex-wrap items-center justify-between gap-2">
            <Button
              look="quiet"
              icon={Plus}
              disabled={options.value.length >= maxOptions}
              onClick={() => append(options, blankOption())}
            >
              Add option
            </Button>
            {needsKey && (
              <span className="text-[0.8125rem] text-muted">Tick every right option.</span>
            )}
          </div>
        </div>
        {questionExtras?.(item)}
      </Card>
    </div>
  );
}
