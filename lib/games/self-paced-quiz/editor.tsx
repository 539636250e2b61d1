import type { ReactNode } from "react";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { SliderField, TextField } from "@/lib/ui/staff/fields";
import { PuzzleSettingsCard } from "../puzzles/settings-editor";
import { QuestionList } from "../questions/list-editor";
import { BONUS_NEEDS_PERCENT, type Config } from "./config";

export function Settings({ game }: EditorProps<Config>): ReactNode {
  return (
    <PuzzleSettingsCard game={game} pointsPer="right answer">
      {game.value.targetMinutes > 0 && (
        <SliderField
          label="Right answers needed for the bonus"
          hint="At 0%, blind tapping earns it too: raise it if scores win prizes."
          field={game.at("bonusNeedsPercent")}
          range={BONUS_NEEDS_PERCENT}
          show={(percent) => `${percent}%`}
        />
      )}
    </PuzzleSettingsCard>
  );
}

export function Content({ game }: EditorProps<Config>): ReactNode {
  return (
    <QuestionList
      questions={game.at("questions")}
      needsKey
      adopt={(question) => question}
      questionExtras={(question) => (
        <TextField
          label="Explanation"
          hint={
            game.value.contest
              ? "A contest shows it only in the archive."
              : "Shown once the question is answered."
          }
          optional
          rows={2}
          field={question.at("explanation")}
        />
      )}
    />
  );
}
