import type { ReactNode } from "react";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { SliderField, SwitchField } from "@/lib/ui/staff/fields";
import { Card, Columns, Notice } from "@/lib/ui/staff/surfaces";
import { QuestionList } from "../questions/list-editor";
import { inSeconds, RaceSettingsCard } from "../questions/race-editor";
import { balanceOf } from "./balance";
import { type Config, RANGES } from "./config";

const VERDICTS = {
  speed: "A race of speed: most players will finish, and the fastest win.",
  mix: "A mix of speed and right answers.",
  count: "A count of right answers: the questions outlast the clock.",
};

function BalanceLine({ quiz }: { quiz: Config }): ReactNode {
  const balance = balanceOf(quiz);
  if (!balance)
    return <Notice tone="warning">The game cannot start: no question is in play.</Notice>;
  return (
    <Notice>
      <strong>
        {balance.questions} {balance.questions === 1 ? "question" : "questions"} in{" "}
        {quiz.totalSeconds} s, {Number(balance.secondsPerQuestion.toFixed(1))} s each.
      </strong>{" "}
      {VERDICTS[balance.verdict]} Blind tapping would earn about {balance.blindScore}.
    </Notice>
  );
}

export function Settings({ game }: EditorProps<Config>): ReactNode {
  const penalty = {
    ...game.at("wrongPenalty"),
    set: (wrongPenalty = 0) =>
      game.update((quiz) => ({ ...quiz, wrongPenalty, skip: quiz.skip || wrongPenalty > 0 })),
  };
  return (
    <>
      <BalanceLine quiz={game.value} />
      <RaceSettingsCard
        game={game}
        skipLockedBy={
          penalty.value > 0
            ? "Always on while wrong answers cost points, so that nobody is forced to guess."
            : undefined
        }
      />
      <Card title="Scoring">
        <Columns>
          <SliderField
            label="Points per right answer"
            field={game.at("pointsPerCorrect")}
            range={RANGES.pointsPerCorrect}
          />
          <SliderField
            label="Penalty per wrong answer"
            hint="A score never goes below 0."
            field={penalty}
            range={RANGES.wrongPenalty}
          />
          <SliderField
            label="Bonus per second left"
            hint="For those who get through every question."
            field={game.at("bonusPerSecond")}
            range={RANGES.bonusPerSecond}
          />
          <SliderField
            label="Right answers needed for the bonus"
            hint="Stops blind tapping from earning it."
            field={game.at("bonusNeedsPercent")}
            range={RANGES.bonusNeedsPercent}
            show={(percent) => `${percent}%`}
          />
        </Columns>
      </Card>
      <Card title="Feedback">
        <Columns>
          <SliderField
            label="Feedback time"
            hint="The clock stops while it shows."
            field={game.at("feedbackSeconds")}
            range={RANGES.feedbackSeconds}
            show={inSeconds}
          />
          <SwitchField
            label="Reveal the right answer"
            hint="After a wrong one. When off, the browser never learns it. Default: on."
            field={game.at("revealCorrect")}
          />
        </Columns>
      </Card>
    </>
  );
}

export function Content({ game }: EditorProps<Config>): ReactNode {
  return (
    <>
      {game.value.questions.length > 0 && <BalanceLine quiz={game.value} />}
      <QuestionList questions={game.at("questions")} needsKey adopt={(question) => question} />
    </>
  );
}
