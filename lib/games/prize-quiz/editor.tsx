import { sumBy } from "es-toolkit";
import type { ReactNode } from "react";
import { minutesAndSeconds } from "@/lib/texts/duration";
import { Button } from "@/lib/ui/staff/button";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { NumberField } from "@/lib/ui/staff/fields";
import type { Lens } from "@/lib/ui/staff/lens";
import { Card, Columns, Notice } from "@/lib/ui/staff/surfaces";
import { SECONDS } from "../questions/config";
import { positionsInPlay } from "../questions/in-play";
import { QuestionList } from "../questions/list-editor";
import { changeAll, SetForAll } from "../questions/set-all-editor";
import { type Config, MAX_ORDER, type TimedQuestion } from "./config";

function Overview({ questions }: Config): ReactNode {
  const inPlay = positionsInPlay(questions, true).map((position) => questions[position]!);
  if (inPlay.length === 0)
    return <Notice tone="warning">The game cannot start: no question is in play.</Notice>;
  return (
    <Notice>
      <strong>
        {inPlay.length} {inPlay.length === 1 ? "question" : "questions"}, at most{" "}
        {minutesAndSeconds(sumBy(inPlay, ({ seconds }) => seconds))} in all.
      </strong>{" "}
      Players never learn which answers were right. Your prizes set how many they need, and the
      round sets the retries.
    </Notice>
  );
}

export function Settings({ game }: EditorProps<Config>): ReactNode {
  const questions = game.at("questions");
  return (
    <>
      <Overview {...game.value} />
      <Card
        title="Time and order"
        description="Each question has its own, under Questions. These buttons set them for all."
      >
        <SetForAll
          label="Seconds for every question"
          range={SECONDS}
          onSet={(seconds) => changeAll(questions, () => ({ seconds }))}
        />
        <div className="flex flex-wrap gap-2">
          <Button onClick={() => changeAll(questions, (position) => ({ order: position + 1 }))}>
            Ask in list order
          </Button>
          <Button onClick={() => changeAll(questions, () => ({ order: undefined }))}>
            Shuffle all
          </Button>
        </div>
      </Card>
    </>
  );
}

const timeAndOrder = (question: Lens<TimedQuestion>): ReactNode => (
  <Columns>
    <NumberField
      label="Seconds"
      min={SECONDS.min}
      max={SECONDS.max}
      field={question.at("seconds")}
    />
    <NumberField
      label="Order"
      placeholder="Shuffled, after those with a number"
      optional
      min={0}
      max={MAX_ORDER}
      field={question.at("order")}
    />
  </Columns>
);

export function Content({ game }: EditorProps<Config>): ReactNode {
  return (
    <QuestionList
      questions={game.at("questions")}
      needsKey
      adopt={(question, seconds = SECONDS.default) => ({ ...question, seconds })}
      questionExtras={timeAndOrder}
    />
  );
}
